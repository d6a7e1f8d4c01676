// The demo's portal, and the manual's recipe for a contest, run from the manual's own text.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { DEMO, DIST, ROOT } from '../../tools/paths.mjs';
import { clickTool, openRules } from './controls.mjs';
import { frameOf, recipe } from './frames.mjs';
import { dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { documentWith, pageSweep, pageTest, server } from './harness.mjs';

const WON = wonGame('little-napoleon');
const lessLast = (record) => ({ ...record, moves: record.moves.slice(0, -1) });

const press = (game, selector) => game.click(`napoleon-solitaire >>> ${selector}`);

async function playLastMove(game, record) {
  await game.evaluate((record) => window.board.load(record), lessLast(record));
  await playByClicks(game, record.moves.slice(-1));
}

/** Runs the manual's server in a project that has this build installed, and returns its address. */
async function startJudge(code) {
  const project = mkdtempSync(join(tmpdir(), 'napoleon-judge-'));
  const installed = join(project, 'node_modules/napoleon-solitaire');
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
  cpSync(join(DIST, 'esm'), join(installed, 'dist/esm'), { recursive: true });
  writeFileSync(join(project, 'server.mjs'), code);
  const child = spawn(process.execPath, ['server.mjs'], {
    cwd: project,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  after(() => {
    child.kill();
    rmSync(project, { recursive: true });
  });
  for await (const address of createInterface(child.stdout)) return address;
  throw new Error('The server ended before it listened.');
}

const judge = await startJudge(recipe('createServer'));

async function post(body, address = judge) {
  const response = await fetch(address, { method: 'POST', body, duplex: 'half' });
  return { status: response.status, ...(await response.json()) };
}

/** Runs in the page: each request waits for the test to answer it, and so does the wait before the next. */
function holdRequests() {
  window.sent = [];
  window.fetch = (_, { body }) => new Promise((answer, fail) => window.sent.push({ body, answer, fail }));
  const { setTimeout } = window;
  window.setTimeout = (run, ms, ...args) =>
    run.name === 'sendWin' ? (window.retry = () => run(...args)) : setTimeout(run, ms, ...args);
}

pageSweep('the contest page, as printed, sends its win until the server has it, and says so', async ({ visit }) => {
  const address = server.add(documentWith(recipe("fetch('/wins'")), { path: '/dist/contest.html' });
  const page = await dealt(await visit(address, { prepare: (page) => page.evaluateOnNewDocument(holdRequests) }));
  const { variant, seed } = await gameOf(page);
  assert.deepEqual([variant, seed], [WON.variant, WON.seed]);
  const answer = (status) => page.evaluate((status) => window.sent.pop().answer(new Response('', { status })), status);
  const says = (words) => page.waitForSelector(`#entry::-p-text(${words})`, { visible: true });

  await playLastMove(page, WON);
  await answer(502);
  await says('sent again');
  await page.evaluate(() => (window.retry(), window.sent.pop().fail(new TypeError('Offline'))));
  await says('sent again');

  await page.reload();
  await dealt(page);
  assert.deepEqual(await post(await page.evaluate(() => window.sent[0].body)), {
    status: 200,
    moves: WON.moves.length,
  });
  await answer(200);
  await page.waitForFunction(() => !localStorage.length);
  await playLastMove(page, WON);
  await answer(400);
  await says('did not accept');
  await playLastMove(page, WON);
  await answer(200);
  await says('is entered');
});

test('the contest’s seed may be a number, in the record and on the server', async () => {
  const code = recipe('createServer').replace("seed: '1'", 'seed: 1');
  assert.notEqual(code, recipe('createServer'));
  assert.equal((await post(JSON.stringify(WON), await startJudge(code))).status, 200);
  assert.equal((await post(JSON.stringify({ ...WON, seed: 1 }))).status, 200);
});

test('the server refuses whatever is not a win of the contest’s deal', async () => {
  const cases = [
    [lessLast(WON), /not won/],
    [wonGame('napoleons-shoulder'), /Not the contest deal/],
    [{ ...WON, seed: '2', moves: [] }, /Not the contest deal/],
    [{ ...WON, moves: [DRAW, { from: 'stock', to: 'f1' }] }, /move 2/],
    [null, /Invalid record/],
  ];
  for (const [record, fault] of cases) {
    const { status, error } = await post(JSON.stringify(record));
    assert.equal(status, 400);
    assert.match(error, fault);
  }
  assert.equal((await post('{"format":')).status, 400);
  assert.equal((await fetch(judge)).status, 405);
});

test('the server limits the body, and goes on serving', async () => {
  const win = JSON.stringify(WON);
  assert.equal((await post(win.padEnd(256 * 1024 + 1))).status, 413);
  assert.equal((await post(new Blob([win]).stream())).status, 411);
  assert.equal((await post(win.padEnd(256 * 1024))).status, 200);
});

const SDK = `<script>
  window.calls = [];
  window.sdk = {
    gameplayStart: () => calls.push('start'),
    gameplayStop: () => calls.push('stop'),
    advertBreak: () => new Promise((end, fail) => {
      calls.push('break');
      window.advert = { end, fail };
    }),
  };
</script>`;

async function connect(open) {
  const page = await open(`${SDK}
    <iframe src="/dist/embed.html?variant=little&seed=1&deals=any&hold-new" sandbox="allow-scripts" allow="fullscreen *" width="900" height="650" style="border: 0"></iframe>
    <button id="elsewhere">Skip the advert</button>
    <script>${readFileSync(join(DEMO, 'scripts/connect-portal.js'))} connectPortal(document.querySelector('iframe'), sdk);</script>`);
  return { page, game: await dealt(await frameOf(page)) };
}

const command = (page, command) =>
  page.evaluate((command) => frames[0].postMessage({ type: 'solitaire-command', command }, '*'), command);

/** Checks the SDK's calls since the last check. */
async function assertCalls(page, ...expected) {
  await page.waitForFunction((count) => window.calls.length >= count, {}, expected.length);
  assert.deepEqual(await page.evaluate(() => window.calls.splice(0)), expected);
}

pageSweep('gameplay starts with a move, and stops for a dialog, a loss and a win', async ({ open }) => {
  const { page, game } = await connect(open);
  await playByClicks(game, [DRAW, DRAW]);
  await assertCalls(page, 'start');
  await openRules(game);
  await assertCalls(page, 'stop');
  await press(game, '.tool.close');
  await clickTool(game, 'undo');
  await assertCalls(page, 'start');
  await playLastMove(game, games.lost[0]);
  await assertCalls(page, 'stop', 'start', 'stop');
  await playLastMove(game, WON);
  await assertCalls(page, 'start', 'stop');
});

pageSweep('an advert break ends full screen', async ({ open }) => {
  const { page, game } = await connect(open);
  await clickTool(game, 'fullscreen');
  await page.waitForFunction(() => document.fullscreenElement);
  await game.waitForFunction(() => document.fullscreenElement);
  await game.evaluate(() => window.board.shadowRoot.querySelector('.tool.new').click());
  await assertCalls(page, 'break');
  await page.waitForFunction(() => !document.fullscreenElement);
});

pageTest('a deal waits for the advert, the focus comes back, and the host’s pause stays', async ({ open }) => {
  const { page, game } = await connect(open);
  await playByClicks(game, [DRAW]);
  await clickTool(game, 'new');
  await press(game, 'dialog .button:not(.primary)');
  await assertCalls(page, 'start', 'stop', 'break');
  await game.waitForFunction(() => window.board.paused && window.board.muted);
  assert.equal((await gameOf(game)).seed, '1');
  await page.click('#elsewhere');
  await page.evaluate(() => window.advert.fail());
  await game.waitForFunction(() => window.board.game.seed !== '1' && !window.board.paused && !window.board.muted);
  await game.waitForFunction(() => document.hasFocus() && window.board.shadowRoot.activeElement?.matches('.tool.new'));

  const { seed } = await gameOf(game);
  await page.keyboard.press('Enter');
  await assertCalls(page, 'break');
  await command(page, 'pause');
  await page.evaluate(() => window.advert.end());
  await game.waitForFunction((seed) => window.board.game.seed !== seed && !window.board.muted, {}, seed);
  assert.ok(await game.evaluate(() => window.board.paused));
  await command(page, 'resume');
  await game.waitForFunction(() => !window.board.paused);
  await playByClicks(game, [DRAW]);
  await assertCalls(page, 'start');
});

pageSweep('the demo’s portal keeps score, pauses, mutes and shows its advert', async ({ visit }) => {
  const page = await visit(`${server.origin}/demo/portal.html`, { viewport: { width: 1100, height: 1200 } });
  const game = await dealt(await frameOf(page));
  assert.deepEqual(await game.evaluate(() => [window.origin, document.fullscreenEnabled]), ['null', true]);

  await page.waitForSelector('#pause:enabled');
  await page.click('#pause');
  await page.click('#mute');
  await game.waitForFunction(() => window.board.paused && window.board.muted);
  await page.click('#pause');
  await game.waitForFunction(() => !window.board.paused);

  await playLastMove(game, WON);
  await page.waitForFunction(() => document.querySelector('#wins').textContent === '1');
  const textsOf = (selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
  assert.deepEqual(await textsOf('dd'), [String(WON.moves.length), '104', '1']);

  await press(game, '.tool.new');
  await page.waitForSelector('#advert-break[open]');
  assert.deepEqual(await textsOf('#sdk-calls li'), ['advertBreak()', 'gameplayStop()', 'gameplayStart()']);
  assert.equal((await gameOf(game)).status, 'won');
  await page.click('#advert-break button');
  await page.waitForFunction(() => document.querySelector('#moves').textContent === '0');
  await playByClicks(game, [DRAW]);
  assert.ok(await game.evaluate(() => window.board.muted), 'the break leaves the portal’s mute as it was');

  await page.waitForFunction(() => document.querySelector('#moves').textContent === '1');
  const { seed } = await gameOf(game);
  // The save crosses to the page by messages of its own, after the move's.
  await page.waitForFunction(
    (seed) => JSON.parse(localStorage['napoleon-portal']).games.some((kept) => kept.seed === seed && kept.moves),
    {},
    seed,
  );
  await page.reload();
  const again = await gameOf(await dealt(await frameOf(page)));
  assert.deepEqual([again.seed, again.moves], [seed, 1], 'the page keeps the save');
});

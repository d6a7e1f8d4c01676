// The manual's contest page and its server, run from the manual's own text.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../tools/paths.mjs';
import { recipe } from './frames.mjs';
import { dealt, DRAW, gameOf, playByClicks, wonGame } from './game.mjs';
import { documentWith, pageSweep, pageTest, server } from './harness.mjs';
import { projectWith } from './installed.mjs';

const { deal, formatMoves } = await import(pathToFileURL(join(DIST, 'esm/engine.js')));
const { pickEndgame, solve } = await import(pathToFileURL(join(DIST, 'esm/solver.js')));

const WON = wonGame('little-napoleon');
const PAGE = recipe("fetch('/wins'");
const SERVER = recipe('createServer');
const NOON = '2027-03-04T12:00';

function edited(code, pattern, replacement) {
  const result = code.replace(pattern, replacement);
  assert.notEqual(result, code, `the recipe has ${pattern}`);
  return result;
}

/** Runs the manual's server. `stored()` gives the wins that it has written down. */
async function startJudge(files = { 'server.mjs': SERVER }) {
  const cwd = projectWith(files);
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, ['server.mjs'], { cwd, env: { PORT: '0' }, stdio });
  after(() => child.kill());
  const file = join(cwd, 'wins.jsonl');
  const stored = () => readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
  for await (const address of createInterface(child.stdout)) return { address, file, stored };
  throw new Error('The server ended before it listened.');
}

/** The same server, with the check of one of the manual's two daily files. */
function startDailyJudge(file) {
  const withoutContest = edited(SERVER, /^const CONTEST.*\n/m, '');
  return startJudge({
    'server.mjs': edited(withoutContest, /^function checkWin.*?^}/ms, `import { checkWin } from './${file}';`),
    'daily.mjs': `${recipe('DAYS_LATE')}\nDate.now = () => Date.parse('${NOON}Z');`,
    'endgame.mjs': recipe('sawSolution'),
  });
}

const judge = await startJudge();

async function post(body, { address } = judge) {
  const response = await fetch(address, { method: 'POST', body, duplex: 'half' });
  return { status: response.status, ...(await response.json()) };
}

/** What a web server may do with a win in place of forwarding it. */
const FAULTS = {
  down: (response) => response.writeHead(502).end('{}'),
  cut: (response) => response.destroy(),
  signIn: (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>'),
  silent() {},
};

/** The host's web server. While `fault` is set, no win reaches the judge. `sent` has every record that came. */
async function startSite(pages, { address } = judge) {
  const site = { fault: FAULTS.down, sent: [] };
  const listener = createServer(async (request, response) => {
    const { url } = request;
    if (url in pages) return response.writeHead(200, { 'content-type': 'text/html' }).end(documentWith(pages[url]));
    if (url !== '/wins') return response.writeHead(302, { location: `${server.origin}/dist${url}` }).end();
    const body = await text(request);
    site.sent.push(JSON.parse(body));
    listener.emit('win');
    if (site.fault) return site.fault(response);
    const answer = await fetch(address, { method: 'POST', body });
    response.writeHead(answer.status).end(await answer.text());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  after(() => listener.close().closeAllConnections());
  site.origin = `http://127.0.0.1:${listener.address().port}`;
  site.nextTry = () => once(listener, 'win');
  site.ids = () => [...new Set(site.sent.map(({ id }) => id))].sort();
  return site;
}

/** Runs in the page: it is noon on a fixed day, a win is tried again soon, and `giveUp()` ends the wait for an answer. */
function controlTime(noon) {
  const { setTimeout, Date: RealDate } = window;
  window.setTimeout = (run, ms, ...args) => setTimeout(run, ms === 5000 ? 100 : ms, ...args);
  window.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length ? args : [noon]));
    }
    static now = () => RealDate.parse(noon);
  };
  AbortSignal.timeout = () => {
    const controller = new AbortController();
    window.giveUp = () => controller.abort();
    return controller.signal;
  };
}

function contestTest(run) {
  return ({ visit, allowErrors }) => {
    allowErrors(/Failed to load resource/);
    const prepare = (page) => page.evaluateOnNewDocument(controlTime, NOON);
    return run(async (address) => dealt(await visit(address, { prepare })));
  };
}

/** Wins the game in play, with its last move by a real click, and returns the id of its record. */
async function win(page, moves = WON.moves) {
  await page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves.slice(0, -1));
  await playByClicks(page, moves.slice(-1));
  assert.equal((await gameOf(page)).status, 'won');
  return page.evaluate(() => window.board.save().id);
}

async function winAgain(page) {
  await page.evaluate(() => window.board.restart());
  return win(page);
}

async function winAnother(page, request, moves) {
  await page.evaluate((request) => window.board.newGame(request), request);
  return win(page, moves ?? winningMoves(await gameOf(page)));
}

const winningMoves = ({ variant, seed }) => solve(deal(variant, seed), { maxNodes: 1_000_000 }).moves;
const keptWins = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':win:')).length);
const notesOf = (page) => page.$$eval('#entries p', (notes) => notes.map((note) => note.textContent));

async function assertNotes(page, words, count) {
  const allSay = (words) => [...document.querySelectorAll('#entries p')].every((p) => p.textContent.includes(words));
  await page.waitForFunction(allSay, { polling: 50 }, words);
  assert.equal((await notesOf(page)).length, count);
}

pageTest(
  'with the server down, two wins outlast their page, and both arrive',
  contestTest(async (visit) => {
    const ownJudge = await startJudge();
    const site = await startSite({ '/': PAGE }, ownJudge);
    const first = await visit(site.origin);
    const ids = [await win(first), await winAgain(first)];
    await assertNotes(first, 'on its way', 2);
    await first.close();

    Object.assign(site, { fault: null, sent: [] });
    const page = await visit(site.origin);
    await assertNotes(page, `${WON.moves.length} moves is entered`, 2);
    await page.waitForSelector('#entries p', { visible: true });
    assert.deepEqual(site.ids(), ids.sort());
    assert.deepEqual(ownJudge.stored().at(-1), { moves: WON.moves.length });
    assert.equal(await keptWins(page), 0);
  }),
);

pageSweep(
  'only the contest’s own answer ends the tries, and a refusal is told',
  contestTest(async (visit) => {
    const otherContest = await startJudge({ 'server.mjs': edited(SERVER, "seed: '1'", "seed: '2'") });
    const site = await startSite({ '/': PAGE }, otherContest);
    const page = await visit(site.origin);
    await win(page);
    for (const fault of [FAULTS.cut, FAULTS.signIn, FAULTS.silent]) {
      site.fault = fault;
      await site.nextTry();
      if (fault !== FAULTS.silent) await site.nextTry();
      await assertNotes(page, 'on its way', 1);
      assert.equal(await keptWins(page), 1);
    }
    site.fault = null;
    await page.evaluate(() => window.giveUp());
    await assertNotes(page, 'not accepted', 1);
    assert.equal(await keptWins(page), 0);
  }),
);

pageSweep(
  'each of two tabs keeps its win, and another contest’s page leaves both alone',
  contestTest(async (visit) => {
    const site = await startSite({ '/': PAGE, '/next': edited(PAGE, 'seed="1"', 'seed="2"') });
    const ids = [];
    const tabs = [await visit(site.origin), await visit(site.origin)];
    for (const tab of tabs) {
      await tab.bringToFront();
      ids.push(await winAgain(tab));
    }
    for (const tab of tabs) await tab.close();

    const other = await visit(`${site.origin}/next`);
    assert.deepEqual([await notesOf(other), await keptWins(other)], [[], 2]);
    Object.assign(site, { fault: null, sent: [] });
    await assertNotes(await visit(site.origin), 'is entered', 2);
    assert.deepEqual(site.ids(), ids.sort());
  }),
);

pageSweep(
  'where storage is forbidden, both wins arrive, and no puzzle or other deal is sent',
  contestTest(async (visit) => {
    const forbid = `<script>
      Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No.', 'SecurityError'); } });
    </script>`;
    const site = await startSite({ '/': forbid + PAGE });
    const page = await visit(site.origin);
    const ids = [await win(page), await winAgain(page)];
    await winAnother(
      page,
      { seed: WON.seed, moves: formatMoves({ ...WON, moves: [WON.moves[0]] }) },
      WON.moves.slice(1),
    );
    const shoulder = wonGame('napoleons-shoulder');
    await winAnother(page, { variant: shoulder.variant, seed: shoulder.seed }, shoulder.moves);
    site.fault = null;
    await assertNotes(page, 'is entered', 2);
    assert.deepEqual(site.ids(), ids.sort());
  }),
);

pageTest(
  'a daily page keeps the daily win through an ordinary one, and the daily server takes it',
  contestTest(async (visit) => {
    const dailyJudge = await startDailyJudge('daily.mjs');
    const site = await startSite({ '/': edited(PAGE, 'seed="1"', 'seed="daily"') }, dailyJudge);
    const page = await visit(site.origin);
    const moves = winningMoves(await gameOf(page));
    const id = await win(page, moves);
    await winAnother(page, { seed: WON.seed }, WON.moves);

    await page.reload();
    site.fault = null;
    await assertNotes(page, 'is entered', 1);
    assert.deepEqual(site.ids(), [id]);
    assert.deepEqual(dailyJudge.stored().at(-1), { date: '2027-03-04', moves: moves.length });
  }),
);

pageTest(
  'a daily endgame’s page sends its win, and the endgame’s server takes it',
  contestTest(async (visit) => {
    const endgameJudge = await startDailyJudge('endgame.mjs');
    const site = await startSite({ '/': edited(PAGE, 'seed="1"', 'seed="daily" deals="endgame"') }, endgameJudge);
    site.fault = null;
    const page = await visit(site.origin);
    const { moves } = pickEndgame('little-napoleon', '2027-03-04');
    await win(page, moves);
    await assertNotes(page, 'is entered', 1);
    assert.deepEqual(endgameJudge.stored(), [{ date: '2027-03-04', moves: moves.length, par: moves.length }]);
  }),
);

test('the contest’s seed may be a number, in the record and on the server', async () => {
  const numbered = await startJudge({ 'server.mjs': edited(SERVER, "seed: '1'", 'seed: 1') });
  assert.equal((await post(JSON.stringify(WON), numbered)).status, 200);
  assert.equal((await post(JSON.stringify({ ...WON, seed: 1 }))).status, 200);
});

test('the server refuses whatever is not a win of the contest’s deal', async () => {
  const cases = [
    [{ ...WON, moves: WON.moves.slice(0, -1) }, /not won/],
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
  assert.equal((await fetch(judge.address)).status, 405);
});

test('the server has room for the longest game, limits the body, and goes on serving', async () => {
  const longestMove = { from: 'waste', to: 'waste', count: 13, auto: true, joined: true };
  const longest = JSON.stringify({ ...WON, moves: Array(20_000).fill(longestMove) });
  const win = JSON.stringify(WON);
  assert.equal((await post(win.padEnd(2_000_001))).status, 413);
  assert.equal((await post(new Blob([win]).stream())).status, 411);
  assert.equal((await post(win.padEnd(longest.length))).status, 200);
});

test('a win that the server cannot store is neither accepted nor refused', async () => {
  const ownJudge = await startJudge();
  mkdirSync(ownJudge.file);
  assert.equal((await post(JSON.stringify(WON), ownJudge)).status, 500);
  rmSync(ownJudge.file, { recursive: true });
  assert.equal((await post(JSON.stringify(WON), ownJudge)).status, 200);
  assert.deepEqual(ownJudge.stored(), [{ moves: WON.moves.length }]);
});

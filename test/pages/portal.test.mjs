// The demo's portal.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEMO } from '../../tools/paths.mjs';
import { clickTool, openRules } from './controls.mjs';
import { frameOf } from './frames.mjs';
import { dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { pageSweep, pageTest, server } from './harness.mjs';

const WON = wonGame('little-napoleon');
const lessLast = (record) => ({ ...record, moves: record.moves.slice(0, -1) });

const press = (game, selector) => game.click(`napoleon-solitaire >>> ${selector}`);

async function playLastMove(game, record) {
  await game.evaluate((record) => window.board.load(record), lessLast(record));
  await playByClicks(game, record.moves.slice(-1));
}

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
    (seed) =>
      JSON.parse(localStorage['portal:napoleon-solitaire:save']).games.some((kept) => kept.seed === seed && kept.moves),
    {},
    seed,
  );
  await page.reload();
  const again = await gameOf(await dealt(await frameOf(page)));
  assert.deepEqual([again.seed, again.moves], [seed, 1], 'the page keeps the save');
});

pageSweep('the demo’s portal keeps each of the frame’s keys apart', async ({ visit }) => {
  const page = await visit(`${server.origin}/demo/portal.html`);
  const game = await dealt(await frameOf(page));
  const read = await game.evaluate(async () => {
    const { storage } = window.board;
    await storage.setItem('one', '1');
    await storage.setItem('two', '2');
    return [await storage.getItem('one'), await storage.getItem('three')];
  });
  assert.deepEqual(read, ['1', null]);
});

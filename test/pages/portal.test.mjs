// The demo's portal, with the element in its page and with a frame.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../tools/paths.mjs';
import { frameOf } from './frames.mjs';
import { dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { pageSweep, pageTest, server } from './harness.mjs';

const { formatLayout, replay } = await import(pathToFileURL(join(DIST, 'esm/engine.js')));

const WON = wonGame('little-napoleon');
const upTo = (record, length) => ({ ...record, moves: record.moves.slice(0, length) });
const load = (game, record) => game.evaluate((record) => window.board.load(record), record);
const textsOf = (page, selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));

async function playLastMove(game, record) {
  await load(game, upTo(record, -1));
  await playByClicks(game, record.moves.slice(-1));
}

/** Checks the SDK's calls since the last check. */
async function assertCalls(page, ...expected) {
  await page.waitForFunction(
    (count) => document.querySelectorAll('#sdk-calls li').length >= count,
    {},
    expected.length,
  );
  assert.deepEqual(
    (await textsOf(page, '#sdk-calls li')).reverse(),
    expected.map((call) => `${call}()`),
  );
  await page.$eval('#sdk-calls', (list) => list.replaceChildren());
}

const useTool = async (page, id) => (await page.waitForSelector(`${id}:enabled:not([aria-disabled=true])`)).click();

async function endAdvert({ page, game }, outcome) {
  await page.waitForSelector('#advert-break[open]');
  await game.waitForFunction(() => window.board.awaitsAdvert);
  await page.click(`#advert-break [value=${outcome}]`);
  await game.waitForFunction(() => !window.board.awaitsAdvert);
}

const showsHint = (game) => game.waitForFunction(() => window.board.shadowRoot.querySelector('.hinted'));

/** What shows of the top card of the first pile: our own art, and the rank that the portal's deck writes. */
const showsDeck = (game, isPortals) =>
  game.waitForFunction(
    (isPortals) => {
      const face = window.board.shadowRoot.querySelector('[data-pile=t1] .top .face');
      const isOurs = face.firstChild.checkVisibility();
      return (
        isOurs !== isPortals && (getComputedStyle(face, '::before').content === `"${face.textContent}"`) === isPortals
      );
    },
    {},
    isPortals,
  );

for (const [where, query] of [
  ['in the page', ''],
  ['through the frame', '?frame'],
]) {
  const gameIn = async (page) => dealt(query ? await frameOf(page) : page);

  async function openPortal(visit) {
    const page = await visit(`${server.origin}/demo/portal.html${query}`, { viewport: { width: 1100, height: 1200 } });
    const game = await gameIn(page);
    await load(game, upTo(WON, 0));
    return { page, game };
  }

  pageTest(`${where}, the portal’s toolbar and deck work, and a hint costs an advert`, async ({ visit, requests }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    await showsDeck(game, true);
    await playByClicks(game, [DRAW]);
    await useTool(page, '#undo');
    await page.waitForSelector('#undo[aria-disabled=true]');
    await useTool(page, '#redo');
    await game.waitForFunction(() => window.board.game.moves === 1);

    await useTool(page, '#hint');
    await endAdvert(portal, 'watched');
    await showsHint(game);
    await assertCalls(page, 'gameplayStart', 'gameplayStop', 'rewardedBreak');

    await useTool(page, '#sound');
    await page.waitForSelector('#sound[aria-pressed=true]');
    assert.ok(await game.evaluate(() => window.board.settings.sound));
    await useTool(page, '#large-print');
    await showsDeck(game, false);
    await useTool(page, '[data-view=rules]');
    await game.waitForFunction(() => window.board.openView === 'rules');
    await page.waitForSelector('#undo[aria-disabled=true]');
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(`${server.origin}/demo/`) && !/^(blob|data):/.test(url)),
      [],
    );
  });

  pageSweep(`${where}, a skipped advert earns no hint, and the keys work again after it`, async ({ visit }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    await playByClicks(game, [DRAW]);
    await page.keyboard.press('h');
    await endAdvert(portal, 'skipped');
    await game.waitForFunction(
      () => document.hasFocus() && window.board.shadowRoot.activeElement?.matches('[data-pile]'),
    );
    await page.keyboard.press('d');
    await game.waitForFunction(() => window.board.game.moves === 2);
    assert.equal((await gameOf(game)).hints, 0);
  });

  pageSweep(`${where}, a lost game gets its way back after an advert`, async ({ visit }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    await page.waitForSelector('#rewind[aria-disabled=true]');
    await playLastMove(game, games.lost[0]);
    await useTool(page, '#rewind');
    assert.equal((await gameOf(game)).status, 'lost');
    await endAdvert(portal, 'watched');
    await game.waitForFunction(() => window.board.game.status === 'playing');
    await page.waitForSelector('#rewind[aria-disabled=true]');
    assert.ok((await gameOf(game)).moves < games.lost[0].moves.length);
  });

  pageSweep(`${where}, a position’s help is paid once, and New deal asks first`, async ({ visit }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    await playByClicks(game, [DRAW]);
    await useTool(page, '#hint');
    await endAdvert(portal, 'watched');
    await showsHint(game);
    await useTool(page, '#hint');
    const questions = [];
    page.once('dialog', (dialog) => (questions.push(dialog.message()), dialog.dismiss()));
    await useTool(page, '#new');
    await assertCalls(page, 'gameplayStart', 'gameplayStop', 'rewardedBreak');
    assert.deepEqual([questions, (await gameOf(game)).moves], [['Give this game up?'], 1]);
    await useTool(page, '#undo');
    await page.waitForSelector('#undo[aria-disabled=true]');
    await useTool(page, '#hint');
    await assertCalls(page, 'gameplayStart', 'gameplayStop', 'rewardedBreak');
  });

  pageSweep(`${where}, an endgame has its own tools, and leads to another endgame`, async ({ visit }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    const layout = formatLayout(replay(upTo(WON, -3)));
    await load(game, { format: 2, variant: WON.variant, layout, moves: WON.moves.slice(-3, -2) });
    await useTool(page, '#restart:not([hidden])');
    await game.waitForFunction(() => window.board.game.moves === 0);
    page.once('dialog', (dialog) => dialog.accept());
    await useTool(page, '#solution');
    await endAdvert(portal, 'watched');
    await game.waitForFunction(() => window.board.game.sawSolution);
    await useTool(page, '#new');
    await endAdvert(portal, 'watched');
    await game.waitForFunction((old) => ![old, undefined].includes(window.board.game.layout), {}, layout);
  });

  pageSweep(`${where}, a win is listed, a deal waits for its advert, and a reload keeps both`, async ({ visit }) => {
    const portal = await openPortal(visit);
    const { page, game } = portal;
    await playLastMove(game, WON);
    await assertCalls(page, 'gameplayStart', 'gameplayStop');
    assert.deepEqual(await textsOf(page, 'dd'), [String(WON.moves.length), '104']);

    await useTool(page, '#new');
    await assertCalls(page, 'advertBreak');
    assert.equal((await gameOf(game)).status, 'won');
    await endAdvert(portal, 'skipped');
    await page.waitForFunction(() => document.querySelector('#moves').textContent === '0');
    await playByClicks(game, [DRAW]);
    const { seed } = await gameOf(game);
    // A frame's save crosses to the page by messages of its own, after the move's.
    await page.waitForFunction(
      (key, seed) => JSON.parse(localStorage[key]).games.some((kept) => kept.seed === seed && kept.moves),
      {},
      query ? 'portal:napoleon-solitaire:save' : 'portal',
      seed,
    );
    await page.reload();
    const again = await gameOf(await gameIn(page));
    assert.deepEqual([again.seed, again.moves], [seed, 1]);
    const [name, , moves, hints] = await textsOf(page, '#wins td');
    assert.deepEqual([name, moves, hints], ['little napoleon', String(WON.moves.length), '0']);
  });
}

pageSweep('the portal’s frame is sandboxed, and each of its keys is kept apart', async ({ visit }) => {
  const game = await dealt(await frameOf(await visit(`${server.origin}/demo/portal.html?frame`)));
  const read = await game.evaluate(async () => {
    const { storage } = window.board;
    await storage.setItem('one', '1');
    await storage.setItem('two', '2');
    return [window.origin, await storage.getItem('one'), await storage.getItem('three')];
  });
  assert.deepEqual(read, ['null', '1', null]);
});

pageSweep('the portal hides the game’s toolbar, but not the bar that ends a replay', async ({ visit }) => {
  const page = await dealt(await visit(`${server.origin}/demo/portal.html`));
  const showsToolbar = () => page.$eval('>>> [part~=toolbar]', (bar) => bar.checkVisibility());
  assert.equal(await showsToolbar(), false);
  await playLastMove(page, WON);
  await page.$$eval('>>> [part~=result] button', (all) => all.find((each) => /Watch/.test(each.textContent)).click());
  await page.waitForFunction(() => window.board.shadowRoot.querySelector('[part~=slider]'));
  assert.equal(await showsToolbar(), true);
});

pageSweep('a blocked advert costs the player nothing', async ({ visit }) => {
  const page = await dealt(await visit(`${server.origin}/demo/portal.html`));
  await page.evaluate(() => (window.standInSdk.rewardedBreak = () => Promise.reject(new Error('Blocked'))));
  await useTool(page, '#hint');
  await showsHint(page);
});

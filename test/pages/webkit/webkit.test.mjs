import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchWebKit } from '../../../tools/browser/webkit.mjs';
import { startServer } from '../../../tools/server.mjs';
import { assertDailySeeds } from '../daily-seeds.mjs';
import {
  assertHints,
  assertPlayable,
  dealt,
  gameOf,
  heard,
  LISTENER,
  playByClicks,
  tagFor,
  wonGame,
} from '../game.mjs';
import { asScript, assertWorkerAnswered, spyOnWorkers } from '../spies.mjs';

const page = await launchWebKit();
const server = await startServer();
after(() => Promise.all([page.close(), server.close()]));

const SCRIPT = '<script src="/dist/napoleon-solitaire.js" defer></script>';

function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
}

function webkitTest(name, tag, run, headers) {
  test(`WebKit: ${name}`, { timeout: 600_000 }, async () => {
    const spies = asScript(collectErrors) + asScript(spyOnWorkers) + LISTENER;
    await page.goto(server.add(`<!doctype html><html lang="en"><body>${spies}${SCRIPT}${tag}`, { headers }));
    await dealt(page);
    await run();
    assert.deepEqual(await page.evaluate(() => window.errors), []);
  });
}

// The shortest game: without a GPU, WebKit is slow to paint.
const RECORD = wonGame('napoleons-shoulder-one-deck');

webkitTest('a game is won by real clicks', tagFor(RECORD), async () => {
  await playByClicks(page, RECORD.moves);
  assert.equal((await gameOf(page)).status, 'won');
  assert.equal((await heard(page, 'win')).length, 1);
});

const UNSEEDED = '<napoleon-solitaire variant="little-napoleon"></napoleon-solitaire>';

webkitTest('the worker picks a deal and gives hints', UNSEEDED, async () => {
  await assertPlayable(page);
  await assertHints(page);
  await assertWorkerAnswered(page);
});

webkitTest(
  'the main thread stands in for a forbidden worker',
  UNSEEDED,
  async () => {
    await assertHints(page);
    assert.equal(await page.evaluate(() => window.workers.answers), 0);
  },
  { 'content-security-policy': "worker-src 'none'" },
);

webkitTest('the daily seed is that of pickSeed, for every game and at a grade', tagFor(RECORD), async () => {
  await assertDailySeeds(page, 'winnable');
  await assertDailySeeds(page, 'hard', ['little-napoleon']);
});

const SAVED = wonGame('little-napoleon');

webkitTest('a game resumes after a reload', tagFor(SAVED, 'storage-key="game"'), async () => {
  await playByClicks(page, SAVED.moves.slice(0, 5));
  const { position } = await gameOf(page);
  await page.reload();
  await dealt(page);
  assert.deepEqual((await gameOf(page)).position, position);
  await playByClicks(page, SAVED.moves.slice(5, 8));
  assert.deepEqual(
    (await heard(page, 'start')).map(({ resumed, moves }) => [resumed, moves]),
    [[true, 5]],
  );
});

webkitTest('it keeps its styles in a frame’s document, and back', `${tagFor(RECORD)}<iframe></iframe>`, async () => {
  const displays = await page.evaluate(() =>
    [frames[0], window].map((view) => {
      view.document.body.prepend(window.board);
      return view.getComputedStyle(window.board).display;
    }),
  );
  assert.deepEqual(displays, ['grid', 'grid']);
  await assertPlayable(page);
});

test('WebKit: embed.html loads its language', async () => {
  await page.goto(`${server.origin}/dist/embed.html?seed=1&lang=de`);
  await dealt(page);
  await page.waitForFunction(() => window.board.shadowRoot.textContent.includes('Züge'));
  await assertPlayable(page);
});

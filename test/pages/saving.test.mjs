import assert from 'node:assert/strict';
import { assertPlayable, dealt, gameOf, heard, LISTENER, playByClicks, tagFor, wonGame } from './game.mjs';
import { documentWith, pageTest, SCRIPT, server } from './harness.mjs';

const RECORD = wonGame('little-napoleon');
const PAGE = LISTENER + SCRIPT + tagFor(RECORD, 'storage-key="game"');

const storedText = (page) => page.evaluate(() => localStorage.getItem('game'));

async function playedAndWon(page) {
  const { played, won } = JSON.parse(await storedText(page)).statistics[RECORD.variant];
  return { played, won };
}

async function playByMethod(page, moves) {
  assert.ok(await page.evaluate((moves) => moves.every((move) => window.board.move(move)), moves));
}

async function reload(page) {
  await page.reload();
  await dealt(page);
}

/** Tabs may live in different processes, and then a write takes a moment to cross. */
async function untilBothSeeTheSame(one, other) {
  while ((await storedText(one)) !== (await storedText(other)));
}

async function switchTab(from, to) {
  await untilBothSeeTheSame(from, to);
  await to.bringToFront();
}

pageTest('a reload resumes the game with its clock, counts and undo history', async ({ open }) => {
  const page = await dealt(await open(PAGE));
  const opening = await gameOf(page);
  await playByClicks(page, RECORD.moves.slice(0, 6));
  await page.evaluate(() => window.board.undo());
  const before = await gameOf(page);

  await reload(page);
  const after = await gameOf(page);
  assert.deepEqual({ ...after, elapsedMs: before.elapsedMs }, before);
  assert.ok(before.elapsedMs > 0 && after.elapsedMs >= before.elapsedMs, 'the clock goes on from where it was');

  await page.evaluate(() => {
    while (window.board.undo());
  });
  assert.deepEqual((await gameOf(page)).position, opening.position);
  assert.deepEqual(
    (await heard(page, 'start')).map(({ resumed }) => resumed),
    [true],
  );
  assert.deepEqual(await playedAndWon(page), { played: 1, won: 0 });
});

pageTest('a won game is not won again by a reload', async ({ open }) => {
  const page = await dealt(await open(PAGE));
  await playByMethod(page, RECORD.moves);
  await reload(page);
  assert.deepEqual(await heard(page, 'win'), []);
  assert.deepEqual(await playedAndWon(page), { played: 1, won: 1 });
});

pageTest('two tabs that play one game to its end count it once', async ({ open, visit }) => {
  const first = await dealt(await open(PAGE));
  await playByClicks(first, RECORD.moves.slice(0, 2));
  const second = await dealt(await visit(first.url()));
  assert.equal((await gameOf(second)).moves, 2);

  await playByMethod(second, RECORD.moves.slice(2, 20));
  // No tab is switched to, as with two windows side by side, so neither takes up the other's moves.
  await untilBothSeeTheSame(second, first);
  await playByMethod(first, RECORD.moves.slice(2));
  await untilBothSeeTheSame(first, second);
  await playByMethod(second, RECORD.moves.slice(20));
  await untilBothSeeTheSame(second, first);

  for (const page of [first, second]) {
    assert.deepEqual(await playedAndWon(page), { played: 1, won: 1 });
    assert.deepEqual(await heard(page, 'error'), []);
  }
});

pageTest('a tab that the player comes back to takes up the moves of the other', async ({ open, visit }) => {
  const behind = await dealt(await open(PAGE));
  await playByClicks(behind, RECORD.moves.slice(0, 2));
  const ahead = await dealt(await visit(behind.url()));
  await playByClicks(ahead, RECORD.moves.slice(2, 5));
  await switchTab(ahead, behind);
  await behind.waitForFunction(() => window.board.game.moves === 5);
  await playByClicks(behind, RECORD.moves.slice(5, 6));
});

pageTest('closing a tab that is behind loses no move of the other', async ({ open, visit }) => {
  const behind = await dealt(await open(PAGE));
  await playByClicks(behind, RECORD.moves.slice(0, 2));
  const ahead = await dealt(await visit(behind.url()));
  await playByClicks(ahead, RECORD.moves.slice(2, 5));
  await switchTab(ahead, behind);
  await behind.close();

  await ahead.bringToFront();
  const reopened = await dealt(await visit(ahead.url()));
  assert.equal((await gameOf(reopened)).moves, 5);
});

const MARKUP = '<img id=injected src=/injected>';
const escaped = MARKUP.replace('<', '&lt;');

async function assertMarkupStaysText(page, requests) {
  await assertPlayable(page);
  const { text, found } = await page.evaluate(() => ({
    text: window.board.shadowRoot.textContent,
    found: [document, window.board.shadowRoot].some((root) => root.querySelector('#injected')),
  }));
  assert.ok(text.includes(MARKUP), 'the seed shows as it was written');
  assert.equal(found, false);
  assert.ok(!requests.some((url) => url.endsWith('/injected')));
}

pageTest('markup in a seed stays text', async ({ open, requests }) => {
  const page = await dealt(await open(SCRIPT + tagFor({ variant: 'little-napoleon', seed: escaped })));
  await assertMarkupStaysText(page, requests);
});

pageTest('markup in a save stays text', async ({ open, requests }) => {
  const page = await dealt(await open(PAGE));
  await playByClicks(page, RECORD.moves.slice(0, 1));
  const url = page.url();
  const save = JSON.parse(await storedText(page));
  Object.assign(save.game.record, { seed: MARKUP, moves: [] });

  // From a page with no board, which cannot write over it.
  await page.goto(server.add(documentWith('')));
  await page.evaluate((text) => localStorage.setItem('game', text), JSON.stringify(save));
  await page.goto(url);
  await assertMarkupStaysText(await dealt(page), requests);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, play } from '../../dist/esm/engine.js';
import { assertPlayable, clickMove, dealt, gameOf, heard, LISTENER, playByClicks, tagFor, wonGame } from './game.mjs';
import { browserName, documentWith, pageTest, SCRIPT, server } from './harness.mjs';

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
const untilAtMove = (page, moves) =>
  page.waitForFunction((moves) => window.board.game.moves === moves, { polling: 20 }, moves);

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

pageTest('after a reload, one undo still takes a whole sequence back', async ({ open }) => {
  const record = wonGame('forty-thieves');
  let position = deal(record.variant, record.seed);
  const pilesWhere = (fits) =>
    position.tableau.flatMap(({ up }, index) => (fits(up.at(-1), up.at(-2)) ? `t${index + 1}` : []));
  const pairs = () => pilesWhere((top, next) => next?.suit === top?.suit && next?.rank === top?.rank + 1);
  const spaces = () => pilesWhere((top) => !top);
  let played = 0;
  while (!pairs().length || spaces().length < 2) position = play(position, record.moves[played++]);

  const page = await dealt(await open(SCRIPT + tagFor(record, 'storage-key="game"')));
  await playByMethod(page, record.moves.slice(0, played));
  await clickMove(page, { from: pairs()[0], to: spaces()[0], count: 2 });
  await reload(page);
  assert.equal((await gameOf(page)).moves, played + 3);
  await page.evaluate(() => window.board.undo());
  assert.deepEqual((await gameOf(page)).position, position);
  await page.evaluate(() => window.board.redo());
  assert.equal((await gameOf(page)).moves, played + 3);
});

pageTest('a won game is not won again by a reload', async ({ open }) => {
  const page = await dealt(await open(PAGE));
  await playByMethod(page, RECORD.moves);
  await reload(page);
  assert.deepEqual(await heard(page, 'win'), []);
  assert.deepEqual(await playedAndWon(page), { played: 1, won: 1 });
});

pageTest('two tabs follow each other as they change, and count their game once', async ({ open, visit }) => {
  const first = await dealt(await open(PAGE));
  await playByClicks(first, RECORD.moves.slice(0, 2));
  const second = await dealt(await visit(first.url()));
  await untilAtMove(second, 2);

  await playByMethod(second, RECORD.moves.slice(2, 42));
  // No tab is switched to, as with two windows side by side.
  await untilAtMove(first, 42);
  await first.bringToFront();
  await playByClicks(first, RECORD.moves.slice(42, 43));
  await playByMethod(first, RECORD.moves.slice(43));
  await untilAtMove(second, RECORD.moves.length);

  assert.deepEqual([(await heard(first, 'win')).length, (await heard(second, 'win')).length], [1, 0]);
  for (const page of [first, second]) {
    assert.deepEqual(await playedAndWon(page), { played: 1, won: 1 });
    assert.deepEqual(await heard(page, 'error'), []);
  }
});

pageTest('closing a tab that is behind loses no move of the other', async ({ open, visit }) => {
  const deaf = `<script>addEventListener('storage', (event) => event.stopImmediatePropagation())</script>`;
  const behind = await dealt(await open(deaf + PAGE));
  await playByClicks(behind, RECORD.moves.slice(0, 2));
  const ahead = await dealt(await open(PAGE));
  await untilAtMove(ahead, 2);
  await playByClicks(ahead, RECORD.moves.slice(2, 5));
  await behind.close({ runBeforeUnload: true });
  await untilAtMove(await dealt(await visit(ahead.url())), 5);
});

// Firefox's automation cannot change the time zone of a page that is open.
const zoneTest = browserName === 'firefox' ? (name) => test.skip(name) : pageTest;

zoneTest('neither summer time nor a journey breaks the daily streak', async ({ open }) => {
  const page = await dealt(await open(PAGE));
  const evenings = [
    ['Europe/Berlin', '2027-03-27T23:59+01:00'],
    // A day of 23 hours, two minutes after the last win; then nearly 47 hours after this one.
    ['Europe/Berlin', '2027-03-28T00:01+01:00'],
    ['Europe/Berlin', '2027-03-29T23:59+02:00'],
    ['Pacific/Kiritimati', '2027-03-30T23:00+14:00'],
    ['Pacific/Kiritimati', '2027-03-31T00:30+14:00'],
    // Ten minutes later, and two dates earlier.
    ['Pacific/Pago_Pago', '2027-03-29T23:40-11:00'],
    ['Pacific/Pago_Pago', '2027-04-01T23:59-11:00'],
  ];
  const found = [];
  for (const [zone, time] of evenings) {
    await page.emulateTimezone(zone);
    const winToday = async (time, record) => {
      const { board } = window;
      const now = Date.parse(time);
      window.Date = class extends Date {
        static now = () => now;
        constructor(value = now) {
          super(value);
        }
      };
      board.deals = 'any';
      await board.newGame({ seed: 'daily' });
      const { daily } = board.game;
      board.load({ ...record, daily, moves: record.moves.slice(0, -1) });
      board.move(record.moves.at(-1));
      return [daily, board.statistics[record.variant].dailyStreak];
    };
    found.push(await page.evaluate(winToday, time, RECORD));
  }
  const streaks = [1, 2, 3, 4, 5, 5, 6];
  assert.deepEqual(
    found,
    evenings.map(([, time], index) => [time.slice(0, 10), streaks[index]]),
  );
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
  Object.assign(save.games[0], { seed: MARKUP, moves: '' });

  // From a page with no board, which cannot write over it.
  await page.goto(server.add(documentWith('')));
  await page.evaluate((text) => localStorage.setItem('game', text), JSON.stringify(save));
  await page.goto(url);
  await assertMarkupStaysText(await dealt(page), requests);
});

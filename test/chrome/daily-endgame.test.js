// The daily endgame, played by touch, where the date changes or the storage is slow.
import { expect, fixture, nextFrame } from '@open-wc/testing';
import { legalMoves, parseLayout } from '../../src/engine/index.ts';
import { pickEndgame } from '../../src/solver/index.ts';
import { button, clickButton, find, findAll, listenTo, notice, openGames, tapPile, textOf } from '../support/board.js';
import { LITTLE } from '../support/games.js';
import { press } from '../support/input.js';
import { Disk, KEY } from '../support/storage.js';
import { sweep } from '../support/sweep.js';
import { fakeClock } from '../support/time.js';

const [YESTERDAY, TODAY, TOMORROW] = ['2027-01-01', '2027-01-02', '2027-01-03'];
const endgames = Object.fromEntries([YESTERDAY, TODAY, TOMORROW].map((day) => [day, pickEndgame(LITTLE, day)]));
const { layout, moves } = endgames[TODAY];
const otherMove = legalMoves(parseLayout(layout, LITTLE)).find(({ from }) => from !== moves[0].from);
const PATIENCE_MS = 3000;

/** Timers stand still here, so this waits by frames, and two more for a notice to find its place. */
async function until(condition) {
  while (!condition()) await nextFrame();
  await nextFrame();
  await nextFrame();
}

async function openPage(disk) {
  const board = listenTo(document.createElement('napoleon-solitaire'));
  const attributes = { variant: LITTLE, seed: 'daily', deals: 'endgame', 'storage-key': KEY, 'one-tap': 'never' };
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  board.storage = disk.forTab();
  (await fixture('<div style="width: 360px"></div>')).append(board);
  await board.updateComplete;
  return board;
}

async function tapMove(board, { from, to, count }) {
  const before = board.game.moves;
  for (const animation of board.shadowRoot.getAnimations()) animation.finish();
  await tapPile(board, from, count);
  await tapPile(board, to);
  expect(board.game.moves).to.equal(before + 1);
}

/** Plays a line to its end, with its last move by touch. */
async function win(board, line) {
  for (const move of line.slice(0, -1)) board.move(move);
  await board.updateComplete;
  await tapMove(board, line.at(-1));
  for (const animation of board.shadowRoot.getAnimations()) animation.finish();
  expect(board.game.status).to.equal('won');
}

/** An earlier visit to the page, which has played so many moves of a day's endgame. */
async function visit(disk, day, count) {
  const now = clock.now;
  clock.setSystemTime(new Date(`${day}T12:00`));
  const board = await openPage(disk);
  await board.ready;
  for (const move of endgames[day].moves.slice(0, count)) board.move(move);
  board.remove();
  clock.setSystemTime(now);
}

async function wonDaysOf(board) {
  await openGames(board);
  const days = findAll(board, '.day.won').map(textOf);
  await press('Escape');
  return days;
}

const newsOf = (board) => findAll(board, '.news span').map(textOf);
const figuresOf = (board) => board.statistics[LITTLE].endgames;

let clock;
let disk;
beforeEach(async () => {
  clock = fakeClock({ now: new Date(`${TODAY}T23:59`), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  disk = new Disk();
  await visit(disk, YESTERDAY);
});

describe('a daily endgame that is won', () => {
  it('shows its solution without a warning, and stays won', async () => {
    const board = await openPage(disk);
    await board.ready;
    await win(board, moves);
    board.restart();
    await board.updateComplete;
    await clickButton(board, 'Solution');
    expect(board.openView).to.equal(null);
    await until(() => find(board, '[part="slider"]'));
    expect(figuresOf(board).dailyWins).to.deep.equal([YESTERDAY, TODAY]);
  });
});

describe('a daily endgame that is begun before midnight', () => {
  async function begin() {
    const board = await openPage(disk);
    await board.ready;
    await tapMove(board, moves[0]);
    return board;
  }

  it('counts for its own day when it is won after, and leads on to the new day’s', async () => {
    const board = await begin();
    await clock.tickAsync(62_000);
    await until(() => notice(board) === 'A new day has a new endgame.');
    await tapMove(board, moves[1]);
    await win(board, moves.slice(2));
    expect(board.heardOf('win')[0]).to.include({ daily: TODAY, layout });
    expect([newsOf(board), await wonDaysOf(board)]).to.deep.equal([['2 days in a row'], ['1', '2']]);

    await clickButton(board, 'Today’s endgame');
    await until(() => board.game.daily === TOMORROW);
    await win(board, endgames[TOMORROW].moves);
    expect([newsOf(board), await wonDaysOf(board)]).to.deep.equal([['3 days in a row'], ['1', '2', '3']]);
    expect(figuresOf(board)).to.include({ played: 3, won: 3, dailyStreak: 3 });
    expect(board.statistics[LITTLE]).to.include({ played: 0, dailyStreak: 0 });
  });

  sweep('keeps its day through “Try again”', async () => {
    const board = await begin();
    await clock.tickAsync(62_000);
    await clickButton(board, 'Try again');
    await win(board, moves);
    expect(figuresOf(board)).to.deep.include({ dailyWins: [YESTERDAY, TODAY], dailyStreak: 2 });
  });

  sweep('is kept where the offer of the new day’s is taken', async () => {
    const board = await begin();
    await clock.tickAsync(62_000);
    await until(() => button(board, 'Today’s endgame'));
    await clickButton(board, 'Today’s endgame');
    await until(() => board.game.daily === TOMORROW);
    expect(board.game).to.include({ layout: endgames[TOMORROW].layout, moves: 0 });
    expect(board.unfinished.map(({ daily }) => daily)).to.deep.equal([TODAY]);
  });

  sweep('is offered when the page is opened again after', async () => {
    (await begin()).remove();
    await clock.tickAsync(62_000);
    const board = await openPage(disk);
    await until(() => button(board, 'Go on with it'));
    expect(board.game.daily).to.equal(TOMORROW);
    await clickButton(board, 'Go on with it');
    await win(board, moves.slice(1));
    expect(figuresOf(board)).to.deep.include({ dailyWins: [YESTERDAY, TODAY], dailyStreak: 2 });
  });
});

describe('a daily endgame whose storage is slow', () => {
  /** The board has stopped waiting for the first read, and picks by itself. */
  async function openUnread() {
    disk.isSlow = true;
    const board = await openPage(disk);
    clock.tick(PATIENCE_MS);
    return board;
  }

  async function answer(board) {
    disk.isSlow = false;
    await disk.answerAll();
    await board.updateComplete;
  }

  for (const [when, wait] of [
    ['during', () => undefined],
    ['after', (board) => board.ready],
  ]) {
    sweep(`goes on with the stored try, if that comes ${when} the pick`, async () => {
      await visit(disk, TODAY, 3);
      const board = await openUnread();
      await wait(board);
      await answer(board);
      await board.ready;
      expect(board.game).to.include({ daily: TODAY, layout, moves: 3 });
      await win(board, moves.slice(3));
      expect(figuresOf(board)).to.include({ played: 2, won: 2, dailyStreak: 2 });
    });
  }

  sweep('shows the stored win, if that comes after the pick', async () => {
    await visit(disk, TODAY);
    const board = await openUnread();
    await board.ready;
    await answer(board);
    await until(() => textOf(find(board, '.par')));
    expect(textOf(find(board, '.par'))).to.equal(`You matched the par of ${moves.length} moves.`);
  });

  for (const [name, storedMoves, firstMove, movesAfter] of [
    ['keeps the first move, if a save with no try comes after it', 0, moves[0], 1],
    ['goes on with a stored try that began alike, if that comes after the first move', 3, moves[0], 3],
    ['keeps the first move, if a stored try that began otherwise comes after it', 3, otherMove, 1],
  ]) {
    (storedMoves ? sweep : it)(name, async () => {
      await visit(disk, TODAY, storedMoves);
      const board = await openUnread();
      await board.ready;
      await tapMove(board, firstMove);
      await until(() => notice(board)?.includes('cannot be saved'));
      await answer(board);
      expect(board.game).to.include({ daily: TODAY, moves: movesAfter });
      // No timer takes the warning away here, so it goes because the game is stored.
      await until(() => !notice(board));
      await clickButton(board, 'Undo');
      await win(board, moves.slice(movesAfter - 1));
      await until(() => disk.save.games.some(({ daily, won }) => daily === TODAY && won));
      board.remove();
      const later = await openPage(disk);
      expect(later.game).to.include({ daily: TODAY, status: 'won' });
      expect(figuresOf(later)).to.deep.equal({ played: 2, won: 2, dailyWins: [YESTERDAY, TODAY], dailyStreak: 2 });
    });
  }

  sweep('is no win where the save that comes after the first move has seen the solution', async () => {
    const earlier = await openPage(disk);
    await earlier.ready;
    await clickButton(earlier, 'Solution');
    await clickButton(earlier, 'Show it');
    await until(() => find(earlier, '.showing'));
    earlier.remove();
    const board = await openUnread();
    await board.ready;
    await tapMove(board, moves[0]);
    await answer(board);
    await win(board, moves.slice(1));
    expect(figuresOf(board)).to.deep.include({ won: 1, dailyWins: [YESTERDAY] });
  });
});

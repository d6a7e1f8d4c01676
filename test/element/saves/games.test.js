import { expect } from '@open-wc/testing';
import {
  button,
  chooseSeed,
  chooseVariant,
  clickButton,
  clickOn,
  clickPile,
  expectShowsState,
  find,
  findAll,
  mount,
  notice,
  openGames,
  setPageHidden,
  textOf,
} from '../../support/board.js';
import { legalMoves, play } from '../../../src/engine/index.ts';
import { DRAW, games, LITTLE, momentWith, ONE_DECK, SHOULDER, upTo, wonGame } from '../../support/games.js';
import { inOtherTab, open, playOn, reopen, stored } from '../../support/saves.js';
import { flush, KEY } from '../../support/storage.js';
import { fakeClock } from '../../support/time.js';

const draws = (count) => Array(count).fill(DRAW);

describe('a stored game', () => {
  it('does not exist without a storage-key', async () => {
    (await mount()).move(DRAW);
    expect(localStorage.length).to.equal(0);
  });

  it('is there after every act, and resumes with its clock and counts', async () => {
    const clock = fakeClock();
    const first = await open();
    for (const act of [() => first.move(DRAW), () => first.move(DRAW), () => first.undo(), () => first.hint()]) {
      clock.tick(1000);
      await act();
      const { moves, elapsedMs, undos, hints } = first.game;
      expect(stored().games[0]).to.include({ moves: '.'.repeat(moves), elapsedMs, undos, hints });
    }
    clock.tick(500);
    const second = await reopen(first);
    expect(second.heard).to.have.length(1);
    expect(second.heardOf('start')[0]).to.include({ resumed: true, moves: 1, undos: 1, hints: 1, elapsedMs: 3500 });
  });

  it('keeps its clock when the page is left during a pause', async () => {
    const clock = fakeClock();
    const board = await open();
    board.move(DRAW);
    clock.tick(2500);
    await Object.assign(board, { paused: true }).updateComplete;
    expect(stored().games[0].elapsedMs).to.equal(2500);
  });

  it('follows a change of key and seed together, and overwrites neither game', async () => {
    const board = await playOn(await open(), draws(1));
    await Object.assign(board, { storageKey: 'other', seed: '2' }).updateComplete;
    await playOn(board, draws(2));
    await Object.assign(board, { storageKey: KEY, seed: '1' }).updateComplete;
    expect([board.game.moves, board.unfinished.length]).to.deep.equal([1, 1]);
    await Object.assign(board, { storageKey: 'other', seed: '2' }).updateComplete;
    expect([board.game.moves, board.unfinished.length]).to.deep.equal([2, 1]);
  });

  it('is where it was left after a change of variant, which asks nothing', async () => {
    const board = await playOn(await open({ deals: 'any' }), draws(3));
    await chooseVariant(board, LITTLE);
    expect([board.game.variant, find(board, 'dialog')]).to.deep.equal([LITTLE, null]);
    await chooseVariant(board, SHOULDER);
    expect(board.heardOf('start').at(-1)).to.include({ seed: '1', moves: 3, resumed: true });
    expect(board.heardOf('before-new').map(({ request }) => request)).to.deep.equal([{ variant: LITTLE }]);
    for (const variant of [ONE_DECK, SHOULDER]) await Object.assign(board, { variant }).updateComplete;
    expect(board.game).to.include({ variant: SHOULDER, moves: 3 });
  });

  it('outlasts a typed seed that the host holds back, and can be taken up from the list', async () => {
    const clock = fakeClock();
    const board = await playOn(await open(), draws(3));
    clock.tick(65_000);
    board.addEventListener('solitaire-before-new', (event) => event.preventDefault());
    await chooseSeed(board, 'x');
    await board.newGame(board.heardOf('before-new')[0].request);
    await playOn(board, draws(1));
    await openGames(board);
    const row = findAll(board, 'dialog .row').at(-1);
    expect(textOf(row)).to.equal('Napoleon’s Shoulder #1 · 3 moves · 1:05');
    await clickOn(row);
    expect([board.game.moves, find(board, 'dialog')]).to.deep.equal([3, null]);
    expectShowsState(board);
  });

  it('meets its 20,001st move with a message, and resumes with all its history', async () => {
    const isReversible = ({ from, to }, now) =>
      legalMoves(play(now, { from, to })).some((back) => back.from === to && back.to === from);
    const { record, move } = momentWith(wonGame(SHOULDER), isReversible);
    const hops = [move, { ...move, from: move.to, to: move.from }];
    const moves = Array.from({ length: 20_000 }, (_, i) => record.moves[i] ?? hops[(i - record.moves.length) % 2]);
    const board = await open({}, { record: { ...record, moves } });
    await clickPile(board, 'stock');
    expect([board.game.moves, board.heard]).to.deep.equal([20_000, []]);
    expect(notice(board)).to.equal('A game has at most 20,000 moves. Undo some, or restart.');
    const again = await reopen(board);
    expect([again.game.position, again.undo(), again.game.moves]).to.deep.equal([board.game.position, true, 19_999]);
  });
});

describe('unfinished', () => {
  it('has a record of each begun game that is not won, the latest first, which load takes up', async () => {
    fakeClock();
    const board = await playOn(await open(), draws(2));
    const first = board.save();
    await Object.assign(board, { seed: 'only looked at' }).updateComplete;
    board.load(wonGame(ONE_DECK));
    await board.newGame({ variant: LITTLE, seed: 'second' });
    await playOn(board, draws(1));
    const second = board.save();
    board.unfinished[0].moves.length = 0;
    expect(board.unfinished).to.deep.equal([second, first]);
    board.load(board.unfinished[1]);
    expect([board.save(), board.unfinished]).to.deep.equal([first, [first, second]]);
  });
});

it('a lost game bears a mark among the unfinished ones, until the player goes back', async () => {
  const board = await open({}, { record: upTo(games.lost[0], -1) });
  const other = await open({ seed: '2' });
  await openGames(other);
  const isMarked = async () => (
    await flush(),
    await other.updateComplete,
    textOf(findAll(other, 'dialog .row').at(-1)).endsWith('· Lost')
  );
  board.move(games.lost[0].moves.at(-1));
  expect(await isMarked()).to.equal(true);
  board.undo();
  expect(await isMarked()).to.equal(false);
});

describe('a board that another tab has passed', () => {
  it('catches up when it is told, gets the focus or shows again', async () => {
    const board = await playOn(await open(), draws(1));
    for (const tell of [
      () => dispatchEvent(new StorageEvent('storage', { key: KEY })),
      () => dispatchEvent(new Event('focus')),
      () => setPageHidden(false),
    ]) {
      await inOtherTab({}, (other) => playOn(other, draws(2)));
      tell();
    }
    expect(board.heardOf('start').map(({ moves }) => moves)).to.deep.equal([0, 3, 5, 7]);
    expect(board.heardOf('move')).to.have.length(1);
  });

  it('catches up before a click on the stock acts', async () => {
    const board = await playOn(await open(), draws(2));
    await inOtherTab({}, (other) => playOn(other, draws(40)));
    expect(board.game.moves).to.equal(2);
    await clickPile(board, 'stock');
    expect([board.game.moves, stored().games[0].moves.length]).to.deep.equal([43, 43]);
    expectShowsState(board);
  });

  for (const [kind, record] of [
    ['going', upTo(wonGame(SHOULDER), 40)],
    ['lost', games.lost[0]],
  ]) {
    it(`asks before New game on an old victory gives up a game that it has not shown (${kind})`, async () => {
      const board = await open({ deals: 'any' }, { record: wonGame(SHOULDER) });
      await inOtherTab({}, (other) => other.load(record));
      button(board, 'New game').click();
      await board.updateComplete;
      await clickButton(board, 'Keep playing');
      expect([board.game.moves, board.unfinished.length]).to.deep.equal([record.moves.length, 1]);
    });
  }

  it('gives up no game that has moved on while the question was open', async () => {
    const board = await playOn(await open({ deals: 'any' }), draws(2));
    await clickButton(board, 'New game');
    await inOtherTab({}, (other) => playOn(other, draws(5)));
    await clickButton(board, 'Give it up');
    expect([board.game.moves, find(board, 'dialog')]).to.deep.equal([7, null]);
  });
});

import { expect } from '@open-wc/testing';
import { formatMoves, replay, status } from '../../src/engine/index.ts';
import { EMPTY_SAVE } from '../../src/game/saves/format.ts';
import { gameOfVariant } from '../../src/game/deals/which-game.ts';
import { readSave } from '../../src/game/saves/read-save.ts';
import { button, clickButton, expectShowsState, find, mount, notice, textOf } from '../support/board.js';
import { DRAW, games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { fakeClock, waitUntil } from '../support/time.js';

const given = upTo(wonGame(LITTLE), 40);
const kept = { id: 'a', variant: LITTLE, seed: '1', moves: '...', elapsedMs: 0, undos: 0, hints: 0, version: 3 };
const puzzleOf = (record, attributes) =>
  mount({ variant: record.variant, seed: record.seed, moves: formatMoves(record), ...attributes });

beforeEach(() => localStorage.clear());

describe('a puzzle', () => {
  it('starts after its moves, where undo stops and Restart returns', async () => {
    const board = await puzzleOf(given);
    expect(board.heard.map(({ name, detail }) => [name, detail.resumed])).to.deep.equal([['start', false]]);
    expectShowsState(board);
    expect([board.undo(), board.unfinished]).to.deep.equal([false, []]);
    board.move(DRAW);
    expect([board.undo(), board.undo()]).to.deep.equal([true, false]);
    board.move(DRAW);
    board.restart();
    expect(board.game).to.deep.include({ moves: 40, undos: 0, position: replay(given) });
    expect(board.undo()).to.equal(false);
  });

  it('keeps its start in a record and in a save, apart from the whole deal', async () => {
    const stored = { 'storage-key': 'site' };
    const board = await puzzleOf(given, stored);
    board.move(DRAW);
    const record = board.save();
    expect(record).to.deep.include({ moves: [...given.moves, DRAW], start: 40 });
    board.remove();
    expect((await mount({ variant: LITTLE, seed: '1', ...stored })).game.moves).to.equal(0);
    expect((await puzzleOf(upTo(given, 39), stored)).game.moves).to.equal(39);
    const loaded = await mount();
    loaded.load(record);
    for (const again of [await puzzleOf(given, stored), loaded]) {
      expect([again.game.moves, again.undo(), again.undo()]).to.deep.equal([41, true, false]);
    }
  });

  it('comes back to its post after another deal, unless that one is under way', async () => {
    let board = await puzzleOf(given, { 'storage-key': 'site' });
    const reload = async () => {
      board.remove();
      board = await puzzleOf(given, { 'storage-key': 'site' });
      return [board.game.seed, board.game.moves];
    };
    await board.newGame({ seed: 'next' });
    board.move(DRAW);
    expect(await reload()).to.deep.equal(['next', 1]);
    await board.newGame({ seed: 'last' });
    expect(await reload()).to.deep.equal(['1', 40]);
  });

  it('is not taken for its variant’s own game on another board', () => {
    const puzzle = { ...kept, id: 'b', start: 2 };
    const host = { variant: SHOULDER, seed: '1', moves: '.' };
    const order = { variant: LITTLE, deals: 'winnable' };
    const save = { ...EMPTY_SAVE, games: [kept, puzzle], shown: [{ ...host, id: 'b' }] };
    expect(gameOfVariant(save, { variant: SHOULDER, seed: '' }, order)).to.equal(kept);
    expect(gameOfVariant(save, host, order)).to.equal(puzzle);
  });

  it('is left out of a save where its start is damaged', () => {
    const games = [undefined, 3, 4, -1, 1.5, '2', { valueOf: 1, toString: 1 }].map((start) => ({ ...kept, start }));
    const { save, fault } = readSave(JSON.stringify({ ...EMPTY_SAVE, games }));
    expect([save.games.map(({ start }) => start), fault?.message]).to.deep.equal([
      [undefined, 3],
      '"games" is damaged.',
    ]);
  });

  it('is won with a record that replays, and stays out of the statistics', async () => {
    const board = await puzzleOf(upTo(wonGame(SHOULDER), -5));
    await clickButton(board, 'Finish');
    const [{ record }] = board.heardOf('win');
    expect(status(replay(record))).to.equal('won');
    expect(board.statistics[SHOULDER]).to.include({ played: 0, won: 0 });
    board.load(record);
    board.restart();
    expect(board.game.moves).to.equal(228);
  });

  it('counts the reader’s own moves, in the bar, on the panel and in what is shared', async () => {
    fakeClock();
    const board = await puzzleOf(upTo(wonGame(SHOULDER), -5));
    expect(textOf(find(board, '[part="moves"] b'))).to.equal('0');
    await clickButton(board, 'Finish');
    expect([textOf(find(board, '[part="moves"] b')), board.game.moves]).to.deep.equal(['5', 233]);
    for (const place of ['[part="result"]', '[aria-live]']) {
      expect(textOf(find(board, place))).to.include('You solved it in 5 moves and 0:00.');
    }
    let shared;
    board.addEventListener('solitaire-share', (event) => (event.preventDefault(), (shared = event.detail.text)));
    // The panel is still on its way in.
    button(board, 'Share').click();
    expect(shared).to.include('I solved a puzzle in Napoleon’s Shoulder (Deal 1) in 5 moves and 0:00.');
  });

  it('offers no way back to before its start', async () => {
    const board = await puzzleOf(upTo(games.lost[0], -1));
    board.move(games.lost[0].moves.at(-1));
    await board.updateComplete;
    await clickButton(board, 'Go back to a winnable position');
    await waitUntil(() => notice(board) === 'No earlier position is known to be winnable.');
    expect([board.game.undos, button(board, 'Go back to a winnable position')]).to.deep.equal([0, undefined]);
  });

  for (const [attributes, message] of [
    [{ seed: '1', moves: 'd 1-f' }, /move 2, "1-f"/],
    [{ seed: '1', moves: 'd <b>' }, /move 2, "<b>"/],
    [{ moves: 'd' }, /named seed/],
    [{ seed: 'daily', moves: 'd' }, /named seed/],
  ]) {
    it(`shows the fault of ${JSON.stringify(attributes)}, and recovers`, async () => {
      const board = await mount(attributes);
      expect([board.game, board.heardOf('error').map(({ code }) => code)]).to.deep.equal([null, ['invalid-moves']]);
      expect(textOf(find(board, '[part="fault"]'))).to.match(message);
      await Object.assign(board, { seed: 1, moves: 'D, 5–F {an ace}' }).updateComplete;
      expect(board.game).to.include({ moves: 2, foundationCards: 1 });
    });
  }
});

import { expect } from '@open-wc/testing';
import { play, replay, status } from '../../src/engine/index.ts';
import { button, clickButton, find, heardNames, mount, mountGame, notice, textOf } from '../support/board.js';
import { DRAW, games, LITTLE, momentWith, SHOULDER, upTo, wonGame } from '../support/games.js';

describe('events', () => {
  it('bubble out of shadow roots with the summary, after the state has changed', async () => {
    const board = await mount();
    board.parentNode.attachShadow({ mode: 'open' }).append(board);
    const heard = [];
    document.addEventListener('solitaire-move', ({ detail }) => heard.push(detail, board.game.moves), { once: true });
    board.move({ from: 't5', to: 'f1' });
    const move = { from: 't5', to: 'f1', count: 1 };
    const summary = {
      variant: SHOULDER,
      seed: '1',
      status: 'playing',
      moves: 1,
      foundationCards: 1,
      undos: 0,
      hints: 0,
    };
    const cards = [{ id: 39, rank: 1, suit: 'spades' }];
    expect(heard).to.deep.equal([
      { ...summary, elapsedMs: heard[0].elapsedMs, move, cards, auto: false, forced: false, redo: false },
      1,
    ]);
  });

  it('follow a move with its forced ace, which one undo takes back and no record lists', async () => {
    const forces = (move, now) =>
      move.from === 'stock' && play(now, move).foundations.flat().length === now.foundations.flat().length + 1;
    const { record, move, position } = momentWith(wonGame(LITTLE), forces);
    const board = await mountGame(record);
    const { moves, foundationCards } = board.game;
    board.move(move);
    expect(
      board.heardOf('move').map((each) => [each.auto, each.forced, each.moves, each.foundationCards]),
    ).to.deep.equal([
      [false, false, moves + 1, foundationCards],
      [true, true, moves + 1, foundationCards + 1],
    ]);
    expect(board.save().moves).to.deep.equal([...record.moves, move]);
    board.undo();
    expect(board.heardOf('undo').map((each) => each.move)).to.deep.equal([move]);
    expect(board.game.position).to.deep.equal(position);
  });

  it('follow a move with auto-foundation’s, which one undo takes back for good, also after a load', async () => {
    const board = await mount({ seed: '1', 'auto-foundation': '' });
    const opening = board.game.position;
    board.move(DRAW);
    expect(board.heardOf('move').map(({ auto, forced, moves }) => [auto, forced, moves])).to.deep.equal([
      [false, false, 1],
      [true, false, 2],
    ]);
    expect(board.save().moves).to.deep.equal([DRAW, { from: 't5', to: 'f1', count: 1, auto: true }]);
    board.load(board.save());
    board.undo();
    await board.updateComplete;
    expect(board.game).to.deep.include({ moves: 0, position: opening });
    board.redo();
    expect(board.heardOf('move')).to.have.length(4);
  });

  it('of a deal or a method come before a pause or a resume that was asked for in the same tick', async () => {
    const board = await mount();
    await Object.assign(board, { paused: true, seed: '2' }).updateComplete;
    board.paused = false;
    board.move(DRAW);
    await Object.assign(board, { paused: true }).updateComplete;
    expect(heardNames(board)).to.deep.equal(['start', 'start', 'pause', 'move', 'resume', 'pause']);
  });

  it('that a listener causes join the end of the queue', async () => {
    const board = await mount({ seed: '1', 'auto-foundation': '' });
    const seen = [];
    board.addEventListener('solitaire-move', () => seen.push(board.game.moves, board.undo(), board.game.moves), {
      once: true,
    });
    board.move(DRAW);
    expect(seen).to.deep.equal([2, true, 0]);
    expect(board.heard.map(({ name, detail }) => `${name} ${detail.moves}`)).to.deep.equal([
      'start 0',
      'move 1',
      'move 2',
      'undo 0',
    ]);
  });

  it('tell of a win once, whatever follows', async () => {
    const won = wonGame(SHOULDER);
    const board = await mountGame(upTo(won, -1));
    board.move(won.moves.at(-1));
    expect([board.undo(), board.redo()]).to.deep.equal([false, false]);
    board.load(board.save());
    await board.updateComplete;
    expect(heardNames(board)).to.deep.equal(['move', 'win', 'start']);
    expect(status(replay(board.heardOf('win')[0].record))).to.equal('won');
    expect(board.heardOf('start')[0]).to.include({ resumed: true, status: 'won' });
    expect(textOf(find(board, '[part="result"]'))).to.include('You won in 233 moves');
  });

  it('tell of a win that Finish makes, and mark its moves', async () => {
    const early = await mountGame(upTo(wonGame(SHOULDER), 150));
    expect(button(early, 'Finish')).to.equal(undefined);
    early.remove();
    const board = await mountGame(upTo(wonGame(SHOULDER), -18), { controls: 'none' });
    const left = 104 - board.game.foundationCards;
    await clickButton(board, 'Finish');
    expect(heardNames(board)).to.deep.equal([...Array(left).fill('move'), 'win']);
    expect(
      board
        .heardOf('move')
        .map(({ status }) => status)
        .lastIndexOf('playing'),
    ).to.equal(left - 2);
    expect(board.save().moves.filter(({ auto }) => auto)).to.have.length(left);
  });

  for (const lost of games.lost) {
    it(`tell each time ${lost.variant} becomes lost, but not on loading`, async () => {
      const board = await mountGame(lost);
      expect(notice(board)).to.equal('The game is lost: no move is left.');
      await clickButton(board, 'Close');
      expect(notice(board)).to.equal(undefined);
      board.undo();
      board.redo();
      await board.updateComplete;
      expect(notice(board)).to.include('lost');
      board.load(lost);
      expect(heardNames(board).filter((name) => name !== 'move')).to.deep.equal(['undo', 'lose', 'start']);
      expect(board.heardOf('lose')[0]).to.include({ reason: 'no-moves', status: 'lost' });
    });
  }
});

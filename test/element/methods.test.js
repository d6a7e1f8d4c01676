import { aTimeout, expect } from '@open-wc/testing';
import { deal, replay, SolitaireError } from '../../src/engine/index.ts';
import { expectShowsState, heardNames, mount, mountGame, setPageHidden } from '../support/board.js';
import { DRAW, games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { fakeClock } from '../support/time.js';

const rejection = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error,
  );

describe('methods', () => {
  it('move, undo and redo at once, and tell whether anything happened', async () => {
    const board = await mount();
    expect([board.undo(), board.redo(), board.move({ from: 't1', to: 'f1' }), board.move(null)]).to.not.include(true);
    expect([board.move({ from: 'stock', to: 'waste' }), board.game.moves]).to.deep.equal([true, 1]);
    expect([board.undo(), board.game.moves, board.game.undos]).to.deep.equal([true, 0, 1]);
    expect([board.redo(), board.game.moves, board.redo()]).to.deep.equal([true, 1, false]);
    board.undo();
    board.move({ from: 't5', to: 'f1' });
    expect(board.redo()).to.equal(false);
  });

  it('undo without limit', async () => {
    const board = await mountGame(upTo(wonGame(LITTLE), -1));
    while (board.undo());
    await board.updateComplete;
    expect(board.game).to.deep.include({ undos: 260, position: deal(LITTLE, '1') });
    expectShowsState(board);
  });

  it('restart with the same cards, no moves, no time, and the same hints', async () => {
    const board = await mountGame({ ...upTo(wonGame(LITTLE), 30), elapsedMs: 5000, undos: 2, hints: 3 });
    board.restart();
    expect(board.game).to.deep.include({ moves: 0, elapsedMs: 0, undos: 0, hints: 3, position: deal(LITTLE, '1') });
    expect(board.heardOf('start')[0].resumed).to.equal(false);
  });

  it('deal the variant in play with a fresh seed by default', async () => {
    const board = await mount({ seed: '1', deals: 'any' });
    await board.newGame({ variant: 'little' });
    const { seed } = board.game;
    await board.newGame();
    expect(board.game.variant).to.equal(LITTLE);
    expect(['1', seed]).to.not.include(board.game.seed);
  });

  it('reject bad arguments to newGame, and keep the game', async () => {
    const board = await mount();
    expect((await rejection(board.newGame({ variant: 'spider' }))).code).to.equal('unknown-variant');
    expect((await rejection(board.newGame({ seed: 'x'.repeat(257) }))).code).to.equal('invalid-seed');
    expect((await rejection(board.newGame('little'))).message).to.include('newGame takes { variant, seed, layout');
    expect(heardNames(board)).to.deep.equal(['start']);
  });

  it('let the latest deal, load or attribute change win', async () => {
    const board = await mount();
    const overtaken = board.newGame();
    expect(board.move(DRAW)).to.equal(false);
    board.seed = 'attribute';
    await overtaken;
    expect(board.game.seed).to.equal('attribute');

    board.seed = 'too early';
    board.load(upTo(wonGame(LITTLE), 3));
    await board.updateComplete;
    await Promise.all([board.newGame(), board.newGame({ seed: 'last' })]);
    expect(board.heardOf('start').map(({ seed }) => seed)).to.deep.equal(['1', 'attribute', '1', 'last']);
  });

  it('work before the element is in a page', async () => {
    const board = document.createElement('napoleon-solitaire');
    expect(board.game).to.equal(null);
    board.load(upTo(wonGame(LITTLE), 3));
    (await mount()).after(board);
    await board.updateComplete;
    expect(board.game).to.include({ variant: LITTLE, moves: 3 });
    expectShowsState(board);
  });

  it('keep the promise of a deal when the element is removed meanwhile', async () => {
    const board = await mount();
    const dealt = board.newGame({ variant: LITTLE });
    board.remove();
    await dealt;
    expect(board.game.variant).to.equal(LITTLE);
  });

  it('save what load takes, whole', async () => {
    const record = { ...upTo(wonGame(LITTLE), 40), elapsedMs: 61_000, undos: 4, hints: 2, id: 'first' };
    const board = await mountGame(record);
    expect(board.save()).to.deep.equal(record);
    expect(board.game.position).to.deep.equal(replay(record));
    expect(() => board.load({ ...record, moves: [DRAW, { from: 'f1', to: 't1' }] })).to.throw(SolitaireError, /move 2/);
    expect(board.save()).to.deep.equal(record);
  });

  it('hand out copies only', async () => {
    const board = await mount();
    const move = { ...DRAW };
    board.addEventListener('solitaire-move', ({ detail }) => (detail.cards[0].rank = detail.move.count = 99));
    board.move(move);
    move.to = 't1';
    board.game.position.waste.pop();
    board.save().moves[0].from = 't2';
    expect(board.game.position).to.deep.equal(replay({ format: 1, variant: SHOULDER, seed: '1', moves: [DRAW] }));
    expect(board.save().moves).to.deep.equal([DRAW]);
  });

  it('keep two boards apart', async () => {
    const [one, other] = [await mount(), await mount()];
    one.move(DRAW);
    expect([one.game.moves, other.game.moves]).to.deep.equal([1, 0]);
  });
});

describe('ready', () => {
  const isSettled = (promise) => Promise.race([promise.then(() => true), aTimeout(0).then(() => false)]);

  it('resolves with the first game, and serves code that comes after its start', async () => {
    const board = await mount({ variant: LITTLE });
    const { ready } = board;
    expect(board.game).to.equal(null);
    await ready;
    expect([board.game.variant, heardNames(board)]).to.deep.equal([LITTLE, ['start']]);
    const dealt = board.newGame();
    expect([board.ready === ready, await isSettled(board.ready)]).to.deep.equal([true, true]);
    await dealt;
  });

  it('waits while a fault shows or the element is in no page, until there is a game', async () => {
    const [faulty, loose] = [
      await mount({ variant: 'chess', seed: '1' }),
      document.createElement('napoleon-solitaire'),
    ];
    const settled = async () => [await isSettled(faulty.ready), await isSettled(loose.ready)];
    expect(await settled()).to.deep.equal([false, false]);
    faulty.variant = LITTLE;
    loose.load(upTo(wonGame(LITTLE), 3));
    expect(await settled()).to.deep.equal([true, true]);
  });
});

describe('the clock', () => {
  it('starts with the first move, and stops while hidden, paused or removed', async () => {
    const board = await mount();
    const clock = fakeClock();
    const gainOver = async (change) => {
      change();
      await board.updateComplete;
      const before = board.game.elapsedMs;
      clock.tick(1000);
      return board.game.elapsedMs - before;
    };
    const holder = board.parentNode;
    const changes = [
      () => {},
      () => board.move(DRAW),
      () => setPageHidden(true),
      () => setPageHidden(false),
      () => (board.paused = true),
      () => (board.paused = false),
      () => board.remove(),
      () => holder.append(board),
    ];
    for (const [index, change] of changes.entries())
      expect(await gainOver(change), `${change}`).to.equal((index % 2) * 1000);
  });

  for (const record of [wonGame(SHOULDER), games.lost[0]]) {
    it(`stops at the end of game ${record.seed}`, async () => {
      const board = await mountGame({ ...upTo(record, -2), elapsedMs: 3_723_000 });
      const clock = fakeClock();
      for (const move of record.moves.slice(-2)) {
        board.move(move);
        clock.tick(2000);
      }
      await board.updateComplete;
      expect(board.game.elapsedMs).to.equal(3_725_000);
      expect(board.shadowRoot.querySelector('[part="clock"] b').textContent).to.equal('1:02:05');
    });
  }
});

import { expect } from '@open-wc/testing';
import { deal, legalMoves, play, status } from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';
import {
  button,
  clickButton,
  find,
  findAll,
  heardNames,
  mount,
  mountGame,
  notice,
  replace,
  spoken,
  textOf,
} from '../support/board.js';
import {
  DRAW,
  games,
  LITTLE,
  momentWith,
  ONE_DECK,
  SHOULDER,
  TYPICAL,
  upTo,
  VARIANTS,
  wonGame,
} from '../support/games.js';
import { sweep } from '../support/sweep.js';
import { fakeClock, waitUntil } from '../support/time.js';

const hopelessSeed = ['1', '2', '3', '4'].find(
  (seed) => solve(deal(ONE_DECK, seed), { maxNodes: 1000 }).result === 'lost',
);

async function followHints(board) {
  const seen = new Set();
  while (board.game.status === 'playing') {
    const key = JSON.stringify(board.game.position);
    expect(seen.has(key), 'a circle').to.equal(false);
    seen.add(key);
    const move = await board.hint();
    if (!move) return;
    expect(board.move(move)).to.equal(true);
  }
}

/** Stands in for the worker, and answers only when the test says so. */
function slowWorker() {
  const worker = { requests: [], postMessage: (request) => worker.requests.push(request), terminate() {} };
  worker.answer = (answer) => worker.onmessage?.({ data: { id: worker.requests.findLast(Boolean).id, answer } });
  replace(window, 'Worker', { value: new Proxy(Worker, { construct: () => worker }) });
  return worker;
}

async function picked(attributes) {
  const board = await mount(attributes);
  await waitUntil(() => board.game);
  return board;
}

describe('deals that the element picks', () => {
  for (const variant of VARIANTS) {
    const test = TYPICAL.includes(variant) ? it : sweep;
    test(`can be won by following hints, in ${variant}, and their seed gives them to anyone`, async () => {
      fakeClock({ now: new Date(2027, 0, 2), toFake: ['Date'] });
      const board = await mount({ variant, seed: 'Daily' });
      expect(board.game.seed).to.match(/^2027-01-02(-\d+)?$/);
      expect(board.game.position).to.deep.equal(deal(variant, board.game.seed));
      await followHints(board);
      const [{ moves, hints }] = board.heardOf('win');
      expect(hints).to.equal(moves);
    });
  }

  it('are winnable even where five in six are not, unless any will do', async () => {
    const clock = fakeClock({ toFake: ['Date'] });
    const verdicts = async (deals) => {
      const board = await picked({ variant: ONE_DECK, deals });
      const found = new Set();
      for (let day = 1; day <= 8; day++) {
        clock.setSystemTime(new Date(2027, 0, day));
        await board.newGame({ seed: 'daily' });
        found.add(solve(board.game.position, { maxNodes: 200_000 }).result);
      }
      return [...found];
    };
    expect(await verdicts('winnable')).to.deep.equal(['won']);
    expect(await verdicts('any')).to.include('lost');
  });

  it('leave a named seed as it is', async () => {
    const board = await mount({ variant: ONE_DECK, seed: hopelessSeed });
    expect([board.game.seed, await board.check()]).to.deep.equal([hopelessSeed, 'lost']);
  });

  it('never leave the board blank without a sign', async () => {
    slowWorker();
    const board = await mount({});
    expect([board.game, board.move(DRAW), await board.hint()]).to.deep.equal([null, false, null]);
    expect(textOf(find(board, '[part="notice"]'))).to.equal('Finding a winnable deal…');
    expect(() => board.save()).to.throw(/no game to save yet/);
  });
});

describe('a hint', () => {
  it('is shown, announced and counted, and says that the solver sees hidden cards', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    await clickButton(board, 'Hint');
    await waitUntil(() => board.game.hints);
    const move = await board.hint();
    await board.updateComplete;
    expect(findAll(board, `[data-pile="${move.from}"] .hinted`)).to.have.length(move.count);
    expect(spoken(board))
      .to.match(/^(Move the|Draw a card).* That leads to a win\.$/)
      .and.equal(notice(board));
    expect(board.game.hints).to.equal(2);
    board.move(move);
    await board.updateComplete;
    expect([find(board, '.hinted'), notice(board)]).to.deep.equal([null, undefined]);

    const other = await mount();
    await other.check();
    await other.updateComplete;
    expect(textOf(find(other, '[part="notice"]')))
      .to.include('can still be won')
      .and.include('sees the face-down cards');
  });

  it('keeps its line beside auto-foundation and through undo, without a second search', async () => {
    const board = await mount({ seed: '1', 'auto-foundation': '' });
    board.move(await board.hint());
    board.undo();
    replace(Worker.prototype, 'postMessage', { value: (request) => expect(request?.kind).to.not.equal('solve') });
    await followHints(board);
    expect(board.game.status).to.equal('won');
  });

  it('is no promise in a hopeless game, and does not circle there either', async () => {
    const board = await mount({ variant: ONE_DECK, seed: hopelessSeed });
    await board.hint();
    await board.updateComplete;
    expect(notice(board)).to.include('no promise');
    await followHints(board);
    await waitUntil(() => board.game.status === 'lost');
  });

  it('is null in a won game, and not counted', async () => {
    const board = await mountGame(wonGame(ONE_DECK));
    expect([await board.hint(), await board.check(), board.game.hints]).to.deep.equal([null, 'winnable', 0]);
  });
});

describe('longer thinking', () => {
  it('shows that it is busy, and says "not sure" rather than "no"', async () => {
    const worker = slowWorker();
    const board = await mount();
    const verdict = board.check();
    await waitUntil(() => notice(board) === 'Thinking…');
    worker.answer({ result: 'unknown' });
    expect(await verdict).to.equal('unknown');
    await board.updateComplete;
    expect(notice(board)).to.match(/^Not sure/);
  });

  it('does not keep a new deal waiting', async () => {
    const worker = slowWorker();
    const board = await mount();
    const hint = board.hint();
    const dealt = board.newGame();
    expect(await hint).to.equal(null);
    expect(worker.requests.map((request) => request?.kind)).to.deep.equal(['solve', 'pick']);
    worker.answer({ seed: 'picked', moves: [] });
    await dealt;
  });

  it('is cancelled by a move, and its answer never shows', async () => {
    const worker = slowWorker();
    const board = await mount();
    const answers = Promise.all([board.hint(), board.check()]);
    board.move(DRAW);
    worker.answer({ result: 'lost' });
    expect(await answers).to.deep.equal([null, 'unknown']);
    await board.updateComplete;
    expect([notice(board), board.game.hints]).to.deep.equal([undefined, 0]);
    expect(worker.requests.map((request) => request?.kind)).to.deep.equal(['solve', undefined]);
  });
});

describe('going back', () => {
  const REWIND = 'Go back to a winnable position';

  it('after a "no" leads to the last position that can be won', async () => {
    const isFatal = (move, now) =>
      now.foundations.flat().length > 25 && solve(play(now, move), { maxNodes: 100_000 }).result === 'lost';
    const { record, move, position: now } = momentWith(wonGame(ONE_DECK), isFatal);
    const board = await mountGame({ ...record, moves: [...record.moves, move] });
    board.move(legalMoves(board.game.position).at(-1));
    expect(await board.check()).to.equal('lost');
    await board.updateComplete;
    await clickButton(board, REWIND);
    await waitUntil(() => notice(board) === 'From here the game can be won.');
    expect(board.game).to.deep.include({ position: now, hints: 2, undos: 2 });
  });

  it('after a loss leads to a position from which hints win', async () => {
    const board = await mountGame(games.lost[1]);
    await clickButton(board, REWIND);
    await waitUntil(() => board.game.status === 'playing');
    await followHints(board);
    expect(board.game.status).to.equal('won');
  });

  it('says so where no position was ever winnable', async () => {
    const board = await mount({ variant: ONE_DECK, seed: hopelessSeed });
    board.move(DRAW);
    await board.check();
    await board.updateComplete;
    await clickButton(board, REWIND);
    await waitUntil(() => notice(board) === 'No earlier position is known to be winnable.');
    expect([board.game.moves, button(board, REWIND)]).to.deep.equal([1, undefined]);
  });
});

describe('a dead end', () => {
  for (const record of games.deadEnd) {
    it(`in ${record.variant} is told once, leaves idle moves legal, and ends with an undo`, async () => {
      const board = await mountGame(upTo(record, -1), { controls: 'none' });
      board.move(record.moves.at(-1));
      await waitUntil(() => board.game.status === 'lost');
      await board.updateComplete;
      expect(notice(board)).to.equal('The game is lost: the moves that are left lead nowhere.');
      expect(status(board.game.position)).to.equal('playing');
      expect(board.move(legalMoves(board.game.position)[0])).to.equal(true);
      expect(board.game).to.include({ status: 'lost', hints: 0 });
      expect(board.heardOf('lose').map(({ reason }) => reason)).to.deep.equal(['dead-end']);
      board.undo();
      expect(board.game.status).to.equal('playing');
    });
  }

  it('that is loaded shows, but fires no event', async () => {
    const board = await mount({ variant: SHOULDER, seed: '1' });
    board.load(games.deadEnd[0]);
    await waitUntil(() => board.game.status === 'lost');
    expect(heardNames(board)).to.deep.equal(['start', 'start']);
  });
});

import { expect } from '@open-wc/testing';
import { resultText } from '../../src/chrome/dialogs/share.ts';
import { deal, legalMoves, play, status } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import { registerLocale } from '../../src/index.ts';
import { advise, pickSeed, solve } from '../../src/solver/index.ts';
import { fatalMoment } from '../support/advice.js';
import {
  button,
  changeSetting,
  choose,
  openGames,
  clickButton,
  clickOn,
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
import { DRAW, games, LITTLE, ONE_DECK, SHOULDER, upTo, VARIANTS, wonGame } from '../support/games.js';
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
    const test = variant === ONE_DECK ? it : sweep;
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

  it('have the host’s grade on the day and the player’s otherwise, and show it', async () => {
    fakeClock({ now: new Date(2027, 0, 2), toFake: ['Date'] });
    const board = await picked({ variant: LITTLE, seed: 'daily', deals: 'Hard' });
    const inBar = async () => (await board.updateComplete, textOf(find(board, '[part="seed"]')));
    expect([await inBar(), board.game.seed]).to.deep.equal([
      'Hard · Deal January 2',
      pickSeed(LITTLE, '2027-01-02', 'hard'),
    ]);
    await openGames(board);
    await choose(board, find(board, '.rows select'), 'easy');
    await clickOn(findAll(board, '.row').find((row) => textOf(row) === 'New game'));
    await waitUntil(() => board.game.grade === 'easy');
    expect(await inBar()).to.equal(`Easy · Deal ${board.game.seed}`);
    const { variant, seed, grade } = board.game;
    expect(resultText({ text: en }, { ...board.game, deal: { variant, seed, grade } })).to.include(
      `(Easy · Deal ${board.game.seed})`,
    );
    await board.newGame({ seed: board.game.seed });
    expect(await inBar()).to.equal(`Deal ${board.game.seed}`);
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
  afterEach(() => localStorage.removeItem('hinted'));

  it('is shown, announced and counted once in a position', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    await clickButton(board, 'Hint');
    await waitUntil(() => board.game.hints);
    const move = await board.hint();
    await board.updateComplete;
    expect(findAll(board, `[data-pile="${move.from}"] .hinted`)).to.have.length(move.count);
    expect(notice(board)).to.match(/^Move the [^.]+\. [^.]+\.$/);
    expect(spoken(board)).to.match(/^Move the [^.]+ from pile \d[^.]+\. [^.]+\.$/);
    expect(board.game.hints).to.equal(1);
    board.move(move);
    await board.updateComplete;
    expect([find(board, '.hinted'), notice(board)]).to.deep.equal([null, undefined]);
  });

  it('says only once that the solver sees the hidden cards, as does a check', async () => {
    for (const ask of ['hint', 'check']) {
      const board = await mount({ seed: '1' });
      const tells = [];
      for (let turn = 0; turn < 3; turn++) {
        await board[turn ? 'hint' : ask]();
        await board.updateComplete;
        tells.push(textOf(find(board, '[part="notice"]')).includes('sees the face-down cards'));
        if (turn) board.move(DRAW);
      }
      expect(tells).to.deep.equal([true, false, false]);
    }
  });

  it('is not counted again after a reload', async () => {
    const attributes = { seed: '1', 'storage-key': 'hinted' };
    for (let visit = 0; visit < 2; visit++) {
      const board = await mount(attributes);
      if (!visit) board.move(DRAW);
      await board.hint();
      expect(board.game).to.include({ moves: 1, hints: 1 });
      board.remove();
    }
  });

  it('says why, in the words of a host that has its own', async () => {
    const board = await mount({ seed: '1' });
    const said = async () => (await board.hint(), await board.updateComplete, notice(board));
    expect(await said()).to.match(/^Move the [^.]+\. (The aim is|That|Then)[^.]+\.$/);
    registerLocale('eo', { hint: ({ to }, outlook) => `${to.kind} ${outlook}` });
    board.lang = 'eo';
    expect(await said()).to.match(/^\w+ won$/);
    board.hints = 'fair';
    expect(await said()).to.match(/^\w+ unknown$/);
  });

  it('that is fair is the coach’s, and tells nothing of a hopeless game until the player wants that', async () => {
    const board = await mount({ variant: ONE_DECK, seed: hopelessSeed, hints: ' Fair ' });
    board.move(DRAW);
    expect(await board.hint()).to.deep.equal(advise(board.game.position).moves[0]);
    await board.updateComplete;
    expect(textOf(find(board, '[part="notice"]')))
      .to.match(/^[^.]+\. [^.]+\.$/)
      .and.not.match(/win|won|solver/);
    await changeSetting(board, 'Hints', 'winning');
    await board.hint();
    await board.updateComplete;
    expect(notice(board)).to.include('cannot be won');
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
  it('shows that it is busy, and says "unlikely" rather than "no"', async () => {
    const worker = slowWorker();
    const board = await mount();
    const verdict = board.check();
    await waitUntil(() => notice(board) === 'Thinking…');
    worker.answer({ result: 'unknown' });
    expect(await verdict).to.equal('unknown');
    await board.updateComplete;
    expect(notice(board)).to.match(/^No win was found, and one is unlikely/);
  });

  it('does not keep a new deal waiting', async () => {
    const worker = slowWorker();
    const board = await mount();
    const hint = board.hint();
    const dealt = board.newGame();
    expect(await hint).to.equal(null);
    expect(worker.requests.map((request) => request?.kind)).to.deep.equal(['advise', 'pick']);
    worker.answer({ seed: 'picked', moves: [] });
    await dealt;
  });

  it('is cancelled by a move, and its answer never shows', async () => {
    const worker = slowWorker();
    const board = await mount();
    const answers = Promise.all([board.hint(), board.check()]);
    board.move(DRAW);
    worker.answer([{ move: DRAW, reason: { code: 'draws' } }]);
    expect(await answers).to.deep.equal([null, 'unknown']);
    await board.updateComplete;
    expect([notice(board), board.game.hints]).to.deep.equal([undefined, 0]);
    expect(worker.requests.map((request) => request?.kind)).to.deep.equal(['advise', 'solve', undefined]);
  });
});

describe('going back', () => {
  const REWIND = 'Go back to a winnable position';

  it('after a "no" leads to the last position that can be won', async () => {
    const { record, move, position: now } = fatalMoment();
    const board = await mountGame({ ...record, moves: [...record.moves, move] });
    board.move(legalMoves(board.game.position).at(-1));
    expect(await board.check()).to.equal('lost');
    await board.updateComplete;
    await clickButton(board, REWIND);
    await waitUntil(() => notice(board)?.startsWith(`The game was lost at move ${record.moves.length + 1}, by`));
    expect(find(board, '.hinted')).to.not.equal(null);
    expect(board.game).to.deep.include({ position: now, hints: 1, undos: 2 });
  });

  sweep('after a loss leads to a position from which hints win', async () => {
    const board = await mountGame(games.lost[1]);
    await clickButton(board, REWIND);
    await waitUntil(() => board.game.status === 'playing');
    await followHints(board);
    expect(board.game.status).to.equal('won');
  });

  it('is offered with what went wrong, which leaves the cards as they are', async () => {
    const { record, move } = fatalMoment();
    const board = await mountGame({ ...record, moves: [...record.moves, move] });
    await followHints(board);
    await waitUntil(() => button(board, 'What went wrong?'));
    const { moves, hints } = board.game;
    await clickButton(board, 'What went wrong?');
    await waitUntil(() => /^The game was lost at move \d+, by moving .+ keeps the win\.$/.test(notice(board)));
    expect(board.game).to.include({ moves, hints: hints + 1, status: 'lost' });
    await clickButton(board, REWIND);
    await waitUntil(() => board.game.moves === record.moves.length);
  });

  it('stays within reach after the notice of a loss is closed, as does what went wrong', async () => {
    const board = await mountGame(games.lost[1]);
    await clickOn(find(board, '.lost .close'));
    const offered = () => [REWIND, 'What went wrong?'].map((name) => !!button(board, name));
    expect(offered()).to.deep.equal([false, false]);
    for (const ask of ['hint', 'check']) {
      await board[ask]();
      await board.updateComplete;
      expect(offered(), ask).to.deep.equal([true, true]);
      expect(board.game.hints).to.equal(ask === 'hint' ? 0 : 1);
      await clickOn(find(board, '[part="notice"] .close'));
    }
  });

  it('with fair hints shows the move that the player has asked for', async () => {
    const { record, move, position } = fatalMoment();
    const board = await mountGame({ ...record, moves: [...record.moves, move] }, { hints: 'fair' });
    await board.check();
    await board.updateComplete;
    await clickButton(board, 'What went wrong?');
    await waitUntil(() => notice(board)?.endsWith('keeps the win.'));
    const named = notice(board);
    await clickButton(board, REWIND);
    await waitUntil(() => board.game.moves === record.moves.length);
    await board.updateComplete;
    expect([notice(board), !!find(board, '.hinted')]).to.deep.equal([named, true]);
    expect(solve(play(position, await board.hint()), { maxNodes: 100_000 }).result).to.equal('won');
  });

  it('is not offered without hints, nor is what went wrong', async () => {
    const board = await mountGame(games.lost[1], { controls: 'new undo' });
    expect(notice(board)).to.match(/^The game is lost/);
    expect([button(board, REWIND), button(board, 'What went wrong?')]).to.deep.equal([undefined, undefined]);
  });

  it('is offered after "unlikely", and then blames no move', async () => {
    const worker = slowWorker();
    const won = wonGame(SHOULDER);
    const board = await mountGame(upTo(won, 1));
    const verdict = board.check();
    worker.answer({ result: 'unknown' });
    await verdict;
    await board.updateComplete;
    await clickButton(board, REWIND);
    worker.answer({ result: 'won', moves: won.moves });
    await waitUntil(() => /^From here the game can be won\. Move the [^.]+\.$/.test(notice(board)));
    expect(board.game.moves).to.equal(0);
    expect(find(board, '.hinted')).to.not.equal(null);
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

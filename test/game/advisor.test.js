import { expect } from '@open-wc/testing';
import { deal } from '../../src/engine/index.ts';
import { Advisor } from '../../src/game/advisor.ts';
import { Game } from '../../src/game/game.ts';
import { Session } from '../../src/game/session.ts';
import { DRAW, games, SHOULDER, upTo, wonGame } from '../support/games.js';
import { fakeClock } from '../support/time.js';

const WON = wonGame(SHOULDER);
const WIN = { result: 'won', moves: WON.moves };

/** An advisor whose questions wait in `asked` until the test calls `answer` or `fail` on one. */
function advising(record = upTo(WON, 0)) {
  const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
  const [asked, advice, changes] = [[], [], []];
  const solver = (kind, question, signal) =>
    new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => resolve(undefined));
      const settling = (settle) => (value) => (settle(value), clock.tickAsync(0));
      asked.push({ kind, question, signal, answer: settling(resolve), fail: settling(reject) });
    });
  const session = new Session((list) => {
    changes.push(...list);
    advisor.follow(list);
  });
  const advisor = new Advisor(session, solver, (each) => advice.push(each));
  session.start(Game.loaded(record), true);
  return { advisor, session, clock, asked, advice, changes };
}

const kinds = (list) => list.map(({ kind }) => kind);

describe('the advisor', () => {
  it('hints along one winning line, through an undo too, from a single search', async () => {
    const { advisor, session, asked, advice } = advising();
    const first = advisor.hint();
    expect(asked[0].question.position).to.equal(session.game.position);
    await asked[0].answer(WIN);
    expect([await first, advisor.hinted]).to.deep.equal([WON.moves[0], WON.moves[0]]);
    expect(advice.at(-1)).to.deep.include({ kind: 'hint', move: WON.moves[0], outlook: 'won' });

    session.move(WON.moves[0]);
    expect(advisor.hinted).to.equal(undefined);
    expect(await advisor.hint()).to.deep.equal(WON.moves[1]);
    session.undo();
    expect(await advisor.hint()).to.deep.equal(WON.moves[0]);
    expect([kinds(asked), session.game.hints]).to.deep.equal([['solve'], 3]);
  });

  for (const result of ['lost', 'unknown']) {
    it(`suggests a move, and promises nothing, where the search says ${result}`, async () => {
      const { advisor, asked, advice } = advising();
      const answers = Promise.all([advisor.check(), advisor.hint()]);
      await asked[0].answer({ result });
      await asked[1].answer(DRAW);
      expect(await answers).to.deep.equal([result, DRAW]);
      expect(kinds(asked)).to.deep.equal(['solve', 'suggest']);
      expect(advice.at(-1)).to.include({ kind: 'hint', outlook: result });
      expect(advisor.isHopeless).to.equal(result === 'lost');
    });
  }

  it('says that it is thinking only after a quarter of a second', async () => {
    const { advisor, clock, asked, advice } = advising();
    const verdict = advisor.check();
    clock.tick(249);
    expect(advice).to.deep.equal([]);
    clock.tick(1);
    await asked[0].answer(WIN);
    expect([await verdict, kinds(advice)]).to.deep.equal(['winnable', ['thinking', 'done-thinking', 'verdict']]);
  });

  it('drops a question when the cards move, and counts no help for it', async () => {
    const { advisor, session, clock, asked, advice } = advising();
    const answers = Promise.all([advisor.hint(), advisor.check()]);
    session.move(DRAW);
    expect(await answers).to.deep.equal([null, 'unknown']);
    expect([asked[0].signal.aborted, session.game.hints, clock.countTimers()]).to.deep.equal([true, 0, 0]);
    expect(kinds(advice)).to.not.include.oneOf(['hint', 'verdict']);
  });

  it('tells of a failure, counts no help for it, and asks again next time', async () => {
    const { advisor, session, asked, advice } = advising();
    const failed = advisor.hint();
    await asked[0].fail(new Error('Out of memory.'));
    expect([await failed, session.game.hints]).to.deep.equal([null, 0]);
    expect(advice[0]).to.deep.equal({ kind: 'failure', message: 'The solver has failed. Out of memory.' });
    const again = advisor.hint();
    await asked[1].answer(WIN);
    expect(await again).to.deep.equal(WON.moves[0]);
  });

  it('keeps the win of a deal that it has picked, so that hints need no search', async () => {
    const { advisor, session, asked } = advising();
    const picked = advisor.winnableGame(SHOULDER, 'first', new AbortController().signal);
    expect(asked[0]).to.deep.include({ kind: 'pick', question: { variant: SHOULDER, seed: 'first' } });
    await asked[0].answer({ seed: WON.seed, moves: WON.moves });
    session.start(await picked);
    expect(session.game.position).to.deep.equal(deal(SHOULDER, WON.seed));
    expect([await advisor.hint(), asked.length]).to.deep.equal([WON.moves[0], 1]);
  });

  for (const [lastWinnable, mayAct, moves, said] of [
    [13, true, 13, 'went-back'],
    [0, true, 0, 'went-back'],
    [-1, true, 40, 'no-way-back'],
    [13, false, 40, 'done-thinking'],
  ]) {
    it(`goes back to move ${moves} of 40 if ${lastWinnable} is the last winnable, and acting is ${mayAct}`, async () => {
      const { advisor, session, asked, advice } = advising(upTo(WON, 40));
      const { game } = session;
      const positions = Array.from({ length: game.turns }, (_, turn) => game.positionAt(turn));
      const done = advisor.rewind(() => mayAct);
      for (const { question, answer } of asked) {
        const turn = positions.indexOf(question.position);
        await answer(turn <= lastWinnable ? { result: 'won', moves: WON.moves.slice(turn) } : { result: 'lost' });
      }
      await done;
      expect([game.moves, game.hints, advice.at(-1).kind]).to.deep.equal([moves, 1, said]);
      expect(asked.length).to.be.below(11);
    });
  }

  it('asks about a dead end only when no move gets on, and declares only a proven one', async () => {
    const [record] = games.deadEnd;
    const { session, asked, changes } = advising(upTo(record, 20));
    expect(asked).to.deep.equal([]);
    session.start(Game.loaded(record), true);
    await asked[0].answer(false);
    expect([kinds(asked), session.game.status]).to.deep.equal([['deadEnd'], 'playing']);
    session.undo();
    session.redo();
    await asked.at(-1).answer(true);
    expect(changes.at(-1)).to.include({ kind: 'lose', reason: 'dead-end', wasLoaded: false });
    expect(session.game.hints).to.equal(0);
  });
});

import { expect } from '@open-wc/testing';
import { deal } from '../../src/engine/index.ts';
import { Advisor } from '../../src/game/advice/advisor.ts';
import { Game } from '../../src/game/play/game.ts';
import { Session } from '../../src/game/play/session.ts';
import { fatalMoment } from '../support/advice.js';
import { DRAW, games, ONE_DECK, SHOULDER, upTo, wonGame } from '../support/games.js';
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
    advisor.noteChanges(list);
  });
  const advisor = new Advisor(session, solver, (each) => advice.push(each));
  session.start(Game.loaded(record), true);
  return { advisor, session, clock, asked, advice, changes };
}

const kinds = (list) => list.map(({ kind }) => kind);

/** The coach's answer, with a reason that tells its moves apart. */
const plan = (...moves) => ({ moves, reasons: moves.map((_, index) => ({ code: `reason ${index}` })) });

describe('the advisor', () => {
  it('hints along one winning line, through an undo too, from a single search', async () => {
    const { advisor, session, asked, advice } = advising();
    const first = Promise.all([advisor.hint(), advisor.hint()]);
    expect(asked[0].question.position).to.equal(session.game.position);
    await asked[0].answer(plan(...WON.moves));
    await asked[1].answer(WIN);
    expect([...(await first), advisor.hinted]).to.deep.equal(Array(3).fill(WON.moves[0]));
    const hint = { move: WON.moves[0], reason: { code: 'reason 0' } };
    expect(advice.at(-1)).to.deep.include({ kind: 'hint', hint, outlook: 'won' });

    session.move(WON.moves[0]);
    expect(advisor.hinted).to.equal(undefined);
    const second = advisor.hint();
    await asked[2]?.answer(plan(...WON.moves.slice(1)));
    expect(await second).to.deep.equal(WON.moves[1]);
    session.undo();
    expect(await advisor.hint()).to.deep.equal(WON.moves[0]);
    expect([kinds(asked).filter((kind) => kind !== 'advise'), session.game.hints]).to.deep.equal([['solve'], 4]);
  });

  for (const result of ['lost', 'unknown']) {
    it(`hints the coach's move, and promises nothing, where the search says ${result}`, async () => {
      const { advisor, asked, advice } = advising();
      const hint = advisor.hint();
      await asked[0].answer(plan(DRAW));
      await asked[1].answer({ result });
      expect([await hint, kinds(asked)]).to.deep.equal([DRAW, ['advise', 'solve']]);
      expect(asked[1].question.maxMs).to.be.below(1000);
      expect(advice.at(-1)).to.include({ kind: 'hint', outlook: result });
    });
  }

  it('hints anew once a longer search has found a win', async () => {
    const { advisor, asked, advice } = advising();
    advisor.hint();
    await asked[0].answer(plan(DRAW));
    await asked[1].answer({ result: 'unknown' });
    advisor.check();
    await asked[2].answer(WIN);
    advisor.hint();
    await asked[3].answer(plan());
    const hint = { move: WON.moves[0], reason: { code: 'hidden' } };
    expect(advice.at(-1)).to.deep.include({ hint, outlook: 'won' });
  });

  it('asks only the coach for a fair hint, even with a win in hand, and drops a hint of the other kind', async () => {
    const { advisor, asked, advice } = advising();
    advisor.hint();
    await asked[0].answer(plan());
    await asked[1].answer(WIN);
    advisor.chooseHints('fair');
    expect(advisor.hinted).to.equal(undefined);
    const hint = advisor.hint();
    await asked[2].answer(plan(DRAW));
    expect([await hint, kinds(asked)]).to.deep.equal([DRAW, ['advise', 'solve', 'advise']]);
    expect(advice.at(-1)).to.include({ kind: 'hint', outlook: undefined });
  });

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
    await asked[1].answer(plan());
    await asked[2].answer(WIN);
    expect(await again).to.deep.equal(WON.moves[0]);
  });

  it('keeps the win of a deal that it has picked, so that hints need no search', async () => {
    const { advisor, session, asked } = advising();
    const picked = advisor.pick({ variant: SHOULDER, seed: 'first' }, new AbortController().signal);
    expect(asked[0]).to.deep.include({ kind: 'pick', question: { variant: SHOULDER, seed: 'first' } });
    await asked[0].answer({ seed: WON.seed, moves: WON.moves });
    session.start(await picked);
    expect(session.game.position).to.deep.equal(deal(SHOULDER, WON.seed));
    const hint = advisor.hint();
    await asked[1].answer(plan(...WON.moves));
    expect([await hint, kinds(asked)]).to.deep.equal([WON.moves[0], ['pick', 'advise']]);
  });

  for (const [mayAct, isFair, said, isShown] of [
    [undefined, false, 'review', false],
    [true, false, 'went-back', true],
    [true, true, 'went-back', false],
    [false, false, 'done-thinking', false],
  ]) {
    it(`reviews a mistake and says ${said}, if going back is ${mayAct} and fair hints are ${isFair}`, async () => {
      const { record, move } = fatalMoment();
      const { advisor, session, asked, advice } = advising({ ...record, moves: [...record.moves, move] });
      advisor.chooseHints(isFair ? 'fair' : 'winning');
      advisor.check();
      await asked.at(-1).answer({ result: 'lost' });
      advisor.review(mayAct === undefined ? undefined : () => mayAct);
      const rest = wonGame(ONE_DECK).moves.slice(record.moves.length);
      await asked.at(-1).answer({ result: 'won', moves: rest });
      expect([advice.at(-1).kind, session.game.hints]).to.deep.equal([said, 2]);
      expect(session.game.moves).to.equal(record.moves.length + (mayAct ? 0 : 1));
      expect(advisor.hinted).to.deep.equal(isShown ? rest[0] : undefined);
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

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
  session.start(Game.loaded(record), 'resume');
  return { advisor, session, clock, asked, advice, changes };
}

/** The player has just made a fatal move, and heard that the game is lost. `rest` wins from just before that move. */
async function afterMistake(hintKind) {
  const { record, move } = fatalMoment();
  const table = advising({ ...record, moves: [...record.moves, move] });
  table.advisor.chooseHints(hintKind);
  table.advisor.check();
  await table.asked.at(-1).answer({ result: 'lost' });
  return { ...table, record, rest: wonGame(ONE_DECK).moves.slice(record.moves.length) };
}

const kinds = (list) => list.map(({ kind }) => kind);

/** The solver's answer with an errand: here always one move. */
const errand = (...moves) => moves.map((move) => ({ move, reason: { code: 'safe' } }));
const [FIRST, SECOND] = WON.moves;

describe('the advisor', () => {
  it('hints along one winning line, through an undo too, from a single search', async () => {
    const { advisor, session, asked, advice } = advising();
    const first = Promise.all([advisor.hint(), advisor.hint()]);
    expect(asked[0].question.position).to.equal(session.game.position);
    await asked[0].answer(errand(FIRST));
    await asked[1].answer(WIN);
    expect([...(await first), advisor.hinted]).to.deep.equal(Array(3).fill(WON.moves[0]));
    const hint = { move: WON.moves[0], reason: { code: 'safe' } };
    expect(advice.at(-1)).to.deep.include({ kind: 'hint', hint, outlook: 'won' });

    session.move(WON.moves[0]);
    expect(advisor.hinted).to.equal(undefined);
    const second = advisor.hint();
    await asked[2].answer(errand(SECOND));
    expect(await second).to.deep.equal(WON.moves[1]);
    session.undo();
    expect(await advisor.hint()).to.deep.equal(WON.moves[0]);
    expect([kinds(asked).filter((kind) => kind !== 'advise'), session.game.hints]).to.deep.equal([['solve'], 2]);
  });

  for (const result of ['lost', 'unknown']) {
    it(`hints the coach's move, and promises nothing, where the search says ${result}`, async () => {
      const { advisor, asked, advice } = advising();
      const hint = advisor.hint();
      await asked[0].answer(errand(DRAW));
      await asked[1].answer({ result });
      expect([await hint, kinds(asked)]).to.deep.equal([DRAW, ['advise', 'solve']]);
      expect(asked[1].question.maxMs).to.be.below(1000);
      expect(advice.at(-1)).to.include({ kind: 'hint', outlook: result });
    });
  }

  it('hints anew once a longer search has found a win', async () => {
    const { advisor, asked, advice } = advising();
    advisor.hint();
    await asked[0].answer(errand(DRAW));
    await asked[1].answer({ result: 'unknown' });
    advisor.check();
    await asked[2].answer(WIN);
    advisor.hint();
    await asked[3].answer(errand(FIRST));
    const [hint] = errand(FIRST);
    expect(advice.at(-1)).to.deep.include({ hint, outlook: 'won' });
  });

  it('asks only the coach for a fair hint, even with a win in hand, and drops a hint of the other kind', async () => {
    const { advisor, asked, advice } = advising();
    advisor.hint();
    await asked[0].answer(errand(FIRST));
    await asked[1].answer(WIN);
    advisor.chooseHints('fair');
    expect(advisor.hinted).to.equal(undefined);
    const hint = advisor.hint();
    await asked[2].answer(errand(DRAW));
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
    await asked[1].answer(errand(FIRST));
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
    await asked[1].answer(errand(FIRST));
    expect([await hint, kinds(asked)]).to.deep.equal([WON.moves[0], ['pick', 'advise']]);
  });

  for (const [kind, requests, said, isShown] of [
    ['winning', ['review'], 'review', false],
    ['winning', ['rewind'], 'went-back', true],
    ['fair', ['rewind'], 'went-back', false],
    ['fair', ['review', 'rewind'], 'went-back', true],
  ]) {
    it(`${isShown ? 'hints' : 'does not hint'} the better move after ${requests.join(' and ')}, with ${kind} hints`, async () => {
      const { advisor, session, asked, advice, record, rest } = await afterMistake(kind);
      const [first, second] = requests.map((request) => () => advisor[request](() => true));
      first();
      await asked.at(-1).answer({ result: 'won', moves: rest });
      await second?.();
      expect([advice.at(-1).kind, session.game.hints]).to.deep.equal([said, 1]);
      expect(session.game.moves).to.equal(record.moves.length + (said === 'went-back' ? 0 : 1));
      expect(advisor.hinted).to.deep.equal(isShown ? rest[0] : undefined);
      if (second) expect(await advisor.hint()).to.deep.equal(rest[0]);
    });
  }

  it('does not go back if the player may no longer act when the position is found', async () => {
    const { advisor, session, asked, advice, record, rest } = await afterMistake('winning');
    advisor.rewind(() => false);
    await asked.at(-1).answer({ result: 'won', moves: rest });
    expect([advice.at(-1).kind, session.game.moves]).to.deep.equal(['done-thinking', record.moves.length + 1]);
  });

  for (const isDeadEnd of [true, false]) {
    it(`counts no empty hint, and calls it a dead end only with a proof (${isDeadEnd})`, async () => {
      const { advisor, session, asked, advice } = advising();
      advisor.chooseHints('fair');
      const hint = advisor.hint();
      await asked[0].answer(errand());
      await asked[1].answer(isDeadEnd);
      expect([await hint, kinds(asked), session.game.hints]).to.deep.equal([null, ['advise', 'deadEnd'], 0]);
      expect(advice.at(-1)).to.include({ kind: 'no-hint', isDeadEnd });
    });
  }

  it('counts a position once, however the player comes back to it', async () => {
    const { advisor, session, asked } = advising();
    advisor.chooseHints('fair');
    async function countAfterHint() {
      advisor.hint();
      await asked.at(-1).answer(errand(DRAW));
      return session.game.hints;
    }
    expect([await countAfterHint(), await countAfterHint()]).to.deep.equal([1, 1]);
    session.move(DRAW);
    expect(await countAfterHint()).to.equal(2);
    session.undo();
    expect(await countAfterHint()).to.equal(2);
    session.move(DRAW);
    expect(await countAfterHint()).to.equal(2);
    session.start(session.game.restarted());
    expect(await countAfterHint()).to.equal(2);
  });

  it('asks about a dead end only when no move gets on, and declares only a proven one', async () => {
    const [record] = games.deadEnd;
    const { session, asked, changes } = advising(upTo(record, 20));
    expect(asked).to.deep.equal([]);
    session.start(Game.loaded(record), 'resume');
    await asked[0].answer(false);
    expect([kinds(asked), session.game.status]).to.deep.equal([['deadEnd'], 'playing']);
    session.undo();
    session.redo();
    await asked.at(-1).answer(true);
    expect(changes.at(-1)).to.include({ kind: 'lose', reason: 'dead-end', wasLoaded: false });
    expect(session.game.hints).to.equal(0);
  });
});

import { expect } from '@open-wc/testing';
import { legalMoves, play } from '../../src/engine/index.ts';
import { Advisor } from '../../src/game/advice/advisor.ts';
import { Game } from '../../src/game/play/game.ts';
import { Session } from '../../src/game/play/session.ts';
import { reasonFor } from '../../src/solver/coach/reason.ts';
import { advise, solve } from '../../src/solver/index.ts';
import { fatalMoment, steadySolver } from '../support/advice.js';
import { DRAW, momentWith, ONE_DECK, SHOULDER, upTo, VARIANTS, wonGame } from '../support/games.js';
import { sweep } from '../support/sweep.js';

function table({ solver = steadySolver, isFair = false, autoFoundation = false } = {}) {
  const hints = [];
  const session = Object.assign(new Session((changes) => advisor.noteChanges(changes)), { autoFoundation });
  const advisor = new Advisor(session, solver, (advice) => {
    if (advice.kind === 'failure') throw new Error(advice.message);
    if (advice.kind === 'hint') hints.push(advice);
  });
  advisor.chooseHints(isFair ? 'fair' : 'winning');
  return { session, advisor, hints };
}

/** Plays each hint until there is none, and fails if a position comes twice. */
async function followHints({ session, advisor }) {
  const met = new Set();
  for (let move; session.game.status === 'playing' && (move = await advisor.hint());) {
    expect(met.size, 'a circle').to.be.below(met.add(JSON.stringify(session.game.position)).size);
    expect(session.move(move)).to.equal(true);
  }
  return session.game.status;
}

const withCoach = (movesFor) => async (kind, question) => {
  if (kind !== 'advise') return steadySolver(kind, question);
  const moves = movesFor(question.position);
  return { moves, reasons: moves.map(() => ({ code: 'draws' })) };
};

async function picked(variant, seed, options) {
  const playing = table(options);
  playing.session.start(await playing.advisor.pick({ variant, seed }, new AbortController().signal));
  return playing;
}

describe('following hints', () => {
  for (const variant of VARIANTS) {
    for (const seed of [0, 1, 2, 3]) {
      const autoFoundation = seed % 2 === 1;
      const isQuick = variant === ONE_DECK && seed < 2;
      (isQuick ? it : sweep)(`wins ${variant} from seed ${seed}, auto-foundation ${autoFoundation}`, async () => {
        const playing = await picked(variant, `hints-${seed}`, { autoFoundation });
        expect(await followHints(playing)).to.equal('won');
        expect(playing.hints.filter(({ outlook }) => outlook !== 'won')).to.deep.equal([]);
        const coached = playing.hints.filter(({ hint }) => hint.reason.code !== 'hidden');
        expect(coached.length).to.be.above(playing.hints.length / 2);
      });
    }
  }

  it('never circles, even with a coach that would take back whatever was just moved', async () => {
    let offers = 0;
    const playing = table({
      solver: withCoach((position) => {
        const { game } = playing.session;
        const before = JSON.stringify(game.positionAt(game.turns - 1));
        const back = legalMoves(position).find((move) => JSON.stringify(play(position, move)) === before);
        offers++;
        return back && position.stock.length ? [back, DRAW] : [];
      }),
    });
    playing.session.start(Game.loaded(upTo(wonGame(SHOULDER), 0)));
    expect(await followHints(playing)).to.equal('won');
    // It had its say only after a move that cannot be taken back.
    const isFinal = ({ hint: { move } }) => move.from[0] !== 't' || move.to[0] !== 't';
    expect(offers).to.equal(playing.hints.filter(isFinal).length).and.be.below(playing.hints.length);
  });

  it('comes to an end with fair hints, which are the coach’s and ask for no search', async () => {
    const solver = (kind, question) => (expect(kind).to.not.equal('solve'), steadySolver(kind, question));
    const playing = await picked(ONE_DECK, 'fair', { solver, isFair: true });
    await followHints(playing);
    const [{ position, hint }] = playing.hints;
    const { moves, reason } = advise(position);
    expect(hint).to.deep.equal({ move: moves[0], reason });
    expect(playing.hints.filter(({ outlook, hint }) => outlook || hint?.reason.code === 'hidden')).to.deep.equal([]);
  });
});

describe('where the coach’s move loses', () => {
  async function hintAt(record, plan) {
    const win = { result: 'won', moves: wonGame(ONE_DECK).moves.slice(record.moves.length) };
    const solver = (kind, question) =>
      kind === 'solve' && question.position === session.game.position ? win : withCoach(() => plan)(kind, question);
    const { session, advisor, hints } = table({ solver });
    session.start(Game.loaded(record));
    expect(await advisor.hint())
      .to.deep.equal(win.moves[0])
      .and.not.deep.equal(plan[0]);
    return hints[0].hint;
  }

  it('the hint is the solver’s, and says that it rests on the hidden cards', async () => {
    const isFatal = (move, now) => now.stock.length && solve(play(now, move), { maxNodes: 3000 }).result === 'lost';
    const { record, move } = momentWith(wonGame(ONE_DECK), isFatal);
    expect((await hintAt(record, [move, DRAW])).reason).to.deep.equal({ code: 'hidden' });
  });

  it('it has the reason of the solver’s line once every card is seen', async () => {
    const { record, move, position } = fatalMoment();
    expect(position.stock).to.deep.equal([]);
    const line = wonGame(ONE_DECK).moves.slice(record.moves.length);
    expect((await hintAt(record, [move])).reason).to.deep.equal(reasonFor(position, line));
  });
});

import { expect } from '@open-wc/testing';
import { deal, formatLayout, legalMoves, play } from '../../src/engine/index.ts';
import { cardsIn } from '../../src/engine/position.ts';
import { Advisor } from '../../src/game/advice/advisor.ts';
import { Game } from '../../src/game/play/game.ts';
import { Session } from '../../src/game/play/session.ts';
import { advise, solve } from '../../src/solver/index.ts';
import { ask } from '../solver/support.js';
import { fatalMoment, steadySolver, STUCK } from '../support/advice.js';
import { DRAW, LITTLE, ONE_DECK, SHOULDER, upTo, VARIANTS, wonGame } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';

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

/**
 * Checks a game that was played by hints alone. An aim must be reached by the first move that cannot be taken back, a
 * card that is to follow must be the next to move, and no tableau move may stand just before a draw.
 */
function expectAimsReached({ session, hints }, { least = 6 } = {}) {
  const { played } = session.game;
  const isFinal = ({ move, turned }) => turned || move.from[0] !== 't' || move.to[0] !== 't';
  const aims = hints.flatMap(({ position, hint: { move, reason } }, turn) => {
    const steps = played.slice(turn).flat();
    const final = steps.find(isFinal);
    const isItsCard = ({ cards: [card] }) => card.rank === reason.card.rank && card.suit === reason.card.suit;
    const goesUpFromItsPile = (step) =>
      step.move.to[0] === 'f' && isItsCard(step) && cardsIn(position, reason.pile).includes(step.cards[0]);
    if (move.from !== 'stock') expect(final.move.from, `a needless move ${turn}`).to.not.equal('stock');
    const isReached = {
      frees: () => goesUpFromItsPile(final),
      'plays-up': () => [...played[turn], ...(played[turn + 1] ?? [])].slice(1).some(goesUpFromItsPile),
      'clears-waste': () => final.move.from === 'waste' && isItsCard(final),
      'turns-up': () => !!final.turned && final.move.from === reason.pile,
    }[reason.code];
    return isReached ? [{ turn, code: reason.code, isReached: isReached() }] : [];
  });
  expect(aims.length).to.be.at.least(least);
  expect(aims.filter(({ isReached }) => !isReached)).to.deep.equal([]);
}

const withCoach = (movesFor) => async (kind, question) => {
  if (kind !== 'advise') return steadySolver(kind, question);
  return movesFor(question.position).map((move) => ({ move, reason: { code: 'draws' } }));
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
      const isQuick = (variant === ONE_DECK && seed < 2) || (variant === LITTLE && seed === 0);
      (isQuick ? it : logicSweep)(
        `wins ${variant} and reaches each aim, from seed ${seed}, auto-foundation ${autoFoundation}`,
        async () => {
          const playing = await picked(variant, `hints-${seed}`, { autoFoundation });
          expect(await followHints(playing)).to.equal('won');
          expect(playing.hints.filter(({ outlook }) => outlook !== 'won')).to.deep.equal([]);
          expectAimsReached(playing);
        },
      );
    }
  }

  it('wins Shoulder yaqcam-4 in few moves, and reaches each aim', async () => {
    const playing = table();
    playing.session.start(Game.loaded({ format: 1, variant: SHOULDER, seed: 'yaqcam-4', moves: [] }));
    const { moves } = solve(playing.session.game.position, { maxNodes: 60_000 });
    expect(await followHints(playing)).to.equal('won');
    expect(playing.hints.length / moves.length).to.be.below(1.35);
    expectAimsReached(playing);
  });

  for (const record of STUCK) {
    it(`frees the waste card in ${record.variant} by fair hints, however bad that looks`, async () => {
      const { session, advisor } = table({ isFair: true });
      session.start(Game.loaded(record));
      const { waste } = session.game.position;
      const { moves } = advise(session.game.position);
      expect(moves.length).to.be.within(2, 3);
      for (const move of moves) {
        expect(await advisor.hint()).to.deep.equal(move);
        session.move(move);
      }
      expect(session.game.position.waste).to.have.length(waste.length - 1);
    });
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
    // The coach had its say only at the end of an errand.
    const endsErrand = ({ hint: { move, reason } }) =>
      (move.from[0] !== 't' || move.to[0] !== 't') && reason.code !== 'plays-up';
    expect(offers).to.equal(playing.hints.filter(endsErrand).length).and.be.below(playing.hints.length);
  });

  it('comes to an end with fair hints, which are the coach’s and ask for no search', async () => {
    const solver = (kind, question) => (expect(kind).to.not.equal('solve'), steadySolver(kind, question));
    const playing = await picked(ONE_DECK, 'fair', { solver, isFair: true });
    await followHints(playing);
    expectAimsReached(playing);
    const [{ position, hint }] = playing.hints;
    const { moves, reason } = advise(position);
    expect(hint).to.deep.equal({ move: moves[0], reason });
    expect(playing.hints.filter(({ outlook, hint }) => outlook || hint?.reason.code === 'hidden')).to.deep.equal([]);
  });
});

describe('following hints in a puzzle that hides nothing', () => {
  const parOf = (position) => ask('shortest', { position }).length;
  const puzzleOf = (variant, layout) => Game.ofDeal({ variant, seed: '', layout, given: '' });

  function counting() {
    const asked = [];
    return { asked, solver: (kind, question) => (asked.push(kind), steadySolver(kind, question)) };
  }

  for (const variant of VARIANTS) {
    for (const seed of [0, 1]) {
      const autoFoundation = seed === 1;
      const isQuick = (variant === SHOULDER && seed === 0) || (variant === LITTLE && seed === 1);
      (isQuick ? it : logicSweep)(
        `ends at par in ${variant}, from seed ${seed}, auto-foundation ${autoFoundation}`,
        async () => {
          const { layout, moves } = ask('pickEndgame', { variant, seed: `hints-${seed}` });
          const playing = table({ autoFoundation });
          playing.session.start(puzzleOf(variant, layout));
          expect(await followHints(playing)).to.equal('won');
          expect(playing.session.game.ownMoves).to.equal(moves.length);
          expect(playing.hints.filter(({ hint }) => hint.reason.code === 'hidden')).to.deep.equal([]);
          expectAimsReached(playing, { least: 1 });
        },
      );
    }
  }

  it('leads a player who has strayed along the shortest line that is left, with one more search', async () => {
    const { asked, solver } = counting();
    const playing = table({ solver });
    const { session, advisor } = playing;
    const { layout, moves } = ask('pickEndgame', { variant: LITTLE, seed: 'hints-0' });
    session.start(puzzleOf(LITTLE, layout));
    session.move(await advisor.hint());
    await advisor.hint();
    const { position } = session.game;
    const costsMoves = (move) => ask('shortest', { position: play(position, move) })?.length >= parOf(position);
    session.move(legalMoves(position).find(costsMoves));
    const best = session.game.ownMoves + parOf(session.game.position);
    expect(await followHints(playing)).to.equal('won');
    expect(session.game.ownMoves).to.equal(best).and.be.above(moves.length);
    expect(asked.filter((kind) => kind === 'shortest')).to.have.length(2);
  });

  logicSweep('ends at par after given moves', async () => {
    const { seed, moves } = wonGame(SHOULDER);
    const start = moves.findLastIndex(({ from }) => from === 'stock') + 1;
    const playing = table();
    playing.session.start(Game.loaded({ format: 1, variant: SHOULDER, seed, moves: moves.slice(0, start), start }));
    const par = parOf(playing.session.game.position);
    expect(await followHints(playing)).to.equal('won');
    expect(playing.session.game.ownMoves).to.equal(par);
  });

  logicSweep('ends at par where too many cards are out for a proof', async () => {
    const dealt = deal(SHOULDER, '1');
    const playing = table();
    playing.session.start(puzzleOf(SHOULDER, formatLayout({ ...dealt, stock: [], waste: dealt.stock })));
    const par = parOf(playing.session.game.position);
    expect(await followHints(playing)).to.equal('won');
    expect(playing.session.game.ownMoves).to.equal(par);
  });

  it('leaves fair hints to the coach', async () => {
    const { asked, solver } = counting();
    const { session, advisor, hints } = table({ solver, isFair: true });
    session.start(puzzleOf(LITTLE, ask('pickEndgame', { variant: LITTLE, seed: 'hints-0' }).layout));
    await advisor.hint();
    expect([asked.filter((kind) => kind !== 'deadEnd'), hints[0].outlook]).to.deep.equal([['advise'], undefined]);
  });
});

describe('where the coach’s move loses', () => {
  async function hintAt(record, plan) {
    const win = { result: 'won', moves: wonGame(ONE_DECK).moves.slice(record.moves.length) };
    const solver = (kind, question) =>
      kind === 'solve' && question.position === session.game.position ? win : withCoach(() => plan)(kind, question);
    const { session, advisor, hints } = table({ solver });
    session.start(Game.loaded(record));
    expect(await advisor.hint()).to.not.deep.equal(plan[0]);
    expect(solve(play(session.game.position, advisor.hinted), { maxNodes: 100_000 }).result).to.equal('won');
    return { hint: hints[0].hint, win };
  }

  it('the hint is the solver’s, with the reason of its line', async () => {
    const { record, move, position } = fatalMoment();
    const { hint, win } = await hintAt(record, [move]);
    expect(hint).to.deep.equal(ask('explain', { position, moves: win.moves })[0]);
  });

  it('a draw of the solver’s does not claim that no move looks better', async () => {
    const won = wonGame(ONE_DECK);
    const turn = won.moves.findIndex(({ from }) => from === 'stock');
    expect((await hintAt(upTo(won, turn), [])).hint).to.deep.equal({ move: DRAW, reason: { code: 'hidden' } });
  });
});

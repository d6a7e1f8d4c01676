import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { IllegalMoveError, legalMoves, play, replay, SolitaireError, variants } from '../../src/engine/index.ts';
import { pileIds } from '../../src/engine/position.ts';
import { Game } from '../../src/game/play/game.ts';
import { Session } from '../../src/game/play/session.ts';
import { mount } from '../support/board.js';
import { allCards, LITTLE, upTo, VARIANTS, wonGame } from '../support/games.js';

const check = (property, numRuns) => fc.assert(property, { seed: 1805, numRuns });

/** A session after random legal moves, and every position that it went through. */
const playedSession = fc
  .tuple(fc.constantFrom(...VARIANTS), fc.nat(), fc.boolean(), fc.array(fc.nat(), { maxLength: 200, size: 'max' }))
  .map(([variant, seed, autoFoundation, choices]) => {
    const session = Object.assign(new Session(), { autoFoundation });
    session.start(Game.dealt(variant, `${seed}`));
    const positions = [structuredClone(session.game.position)];
    for (const choice of choices) {
      const moves = legalMoves(session.game.position);
      if (session.move(moves[choice % moves.length])) positions.push(structuredClone(session.game.position));
    }
    return { session, game: session.game, positions };
  });

function deepFreeze(value) {
  if (typeof value === 'object') Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

const json = JSON.stringify;

describe('in any game', () => {
  it('no card is lost or doubled', () => {
    const holds = ({ game, positions }) => {
      const pack = json([...Array(variants[game.variant].decks * 52).keys()]);
      return positions.every(
        (each) =>
          json(
            allCards(each)
              .map(({ id }) => id)
              .sort((a, b) => a - b),
          ) === pack,
      );
    };
    check(fc.property(playedSession, holds), 40);
  });

  it('play takes exactly what legalMoves lists, and never changes its input', () => {
    const holds = ({ positions }) => {
      const now = deepFreeze(positions.at(-1));
      const piles = pileIds(now);
      const tried = piles.flatMap((from) =>
        piles.flatMap((to) => [1, 2, 3, 4, 5, 6].map((count) => ({ from, to, count }))),
      );
      const taken = tried.filter((move) => {
        try {
          return play(now, move);
        } catch (error) {
          if (error instanceof IllegalMoveError) return false;
          throw error;
        }
      });
      expect(taken).to.have.deep.members(legalMoves(now).filter(({ count }) => count <= 6));
    };
    check(fc.property(playedSession, holds), 40);
  });

  it('undo restores each position, also after a load, and redo leads back', () => {
    const holds = ({ session, game, positions }) => {
      fc.pre(game.status !== 'won');
      session.start(Game.loaded(game.record()));
      const back = [session.game.position];
      while (session.undo()) back.unshift(session.game.position);
      expect(json(back)).to.equal(json(positions));
      while (session.redo());
      expect(session.game.record().moves).to.deep.equal(game.record().moves);
    };
    check(fc.property(playedSession, holds), 40);
  });

  it('the record replays to the same position', () => {
    const holds = ({ game }) => json(replay(JSON.parse(json(game.record())))) === json(game.position);
    check(fc.property(playedSession, holds), 40);
  });
});

describe('arbitrary JSON', () => {
  const valid = upTo(wonGame(LITTLE), 5);
  const key = (...names) => fc.constantFrom(...names);
  const rubbish = fc.oneof(
    fc.jsonValue(),
    fc
      .tuple(key('format', 'variant', 'seed', 'moves', 'elapsedMs', 'undos', 'hints', 'id'), fc.jsonValue())
      .map(([name, value]) => ({ ...valid, [name]: value })),
    fc
      .tuple(key('from', 'to', 'count', 'auto'), fc.jsonValue())
      .map(([name, value]) => ({ ...valid, moves: [{ ...valid.moves[0], [name]: value }] })),
    fc.constant({ ...valid, moves: [{ from: { toString: 1 }, to: [] }] }),
  );
  const failsClearly = (attempt) => {
    try {
      attempt();
      return false;
    } catch (error) {
      expect(error).to.be.instanceOf(SolitaireError);
      expect(error.message).to.match(/^[A-Z].{10,250}\.$/su);
      return true;
    }
  };

  it('gets only our own errors from replay', () => {
    check(
      fc.property(rubbish, (value) => void failsClearly(() => replay(value))),
      1500,
    );
  });

  it('gets only our own errors from load, which then changes nothing', async () => {
    const board = await mount();
    const holds = (value) => {
      const before = board.save();
      if (failsClearly(() => board.load(value))) expect(board.save()).to.deep.equal(before);
    };
    check(fc.property(rubbish, holds), 500);
  });
});

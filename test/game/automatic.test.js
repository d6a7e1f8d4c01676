import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { unshuffledPack } from '../../src/engine/cards.ts';
import { legalMoves, play, status, variants } from '../../src/engine/index.ts';
import { sourceIds } from '../../src/engine/position.ts';
import { foundationMove } from '../../src/engine/rules.ts';
import { finishingMoves, harmlessMove } from '../../src/game/play/automatic.ts';
import { Game } from '../../src/game/play/game.ts';
import { Prospects } from '../../src/game/advice/prospects.ts';
import { Session } from '../../src/game/play/session.ts';
import { canWin, keyOf } from '../solver/support.js';
import { games, LITTLE, ONE_DECK, position, SHOULDER, VARIANTS } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';

const goesUp = (variant, card, foundations) => !!harmlessMove(position(variant, { piles: [card], foundations }));

/** The last few cards of `suits` foundations, dealt at random to `piles` piles and now and then to the stock or the waste. */
function randomEnding(variant, seed, piles, suits, depth) {
  const random = alea(`${variant} ${seed}`);
  const below = (count) => Math.floor(random() * count);
  const { decks, faceDownRows } = variants[variant];
  const pack = unshuffledPack(decks);
  const foundations = Array.from({ length: decks * 4 }, (_, index) => pack.slice(index * 13, index * 13 + 13));
  const left = Array.from({ length: suits }, () => foundations[below(decks * 4)].splice(13 - depth - below(3))).flat();
  const [stock, waste, ...dealt] = Array.from({ length: 2 + piles }, () => []);
  for (let index = 0; left.length; index++) {
    const place = index >= piles && !below(8) ? [stock, waste][below(2)] : dealt[index % piles];
    place.push(...left.splice(below(left.length), 1));
  }
  const tableau = dealt.map((up) => ({ down: up.splice(0, Math.min(below(faceDownRows + 1), up.length - 1)), up }));
  return { variant, stock, waste, foundations, tableau };
}

/** By key, every position that can be reached from `start` and can be won. None if there are too many to try. */
function winnableFrom(start) {
  const met = new Map([[keyOf(start), { position: start, parents: [] }]]);
  for (const [parent, { position }] of met) {
    if (met.size > 1000) return new Map();
    for (const next of legalMoves(position).map((move) => play(position, move))) {
      const key = keyOf(next);
      if (!met.has(key)) met.set(key, { position: next, parents: [] });
      met.get(key).parents.push(parent);
    }
  }
  const winnable = new Map([...met].filter(([, { position }]) => status(position) === 'won'));
  for (const { parents } of winnable.values()) for (const key of parents) winnable.set(key, met.get(key));
  return winnable;
}

describe('a harmless move', () => {
  const threes = ['3c', '3c', '3d', '3d', '3s', '3s'];

  it('is any ace', () => expect(goesUp(SHOULDER, 'Ah', [])).to.equal(true));

  it('is a card whose twin has a place too, and that no lower card needs', () => {
    expect(goesUp(SHOULDER, '5h', ['4h', '4h', ...threes])).to.equal(true);
    expect(goesUp(SHOULDER, '5h', ['4h', '7h', ...threes])).to.equal(true);
    expect(goesUp(ONE_DECK, '5h', ['4h', '3c', '3d', '3s'])).to.equal(true);
  });

  it('never takes the place that the twin may need', () => {
    expect(goesUp(SHOULDER, '2h', ['Ah'])).to.equal(false);
    expect(goesUp(SHOULDER, '5h', ['4h', '3h', ...threes])).to.equal(false);
  });

  it('never takes away what a card of the second deck may have to lie on', () => {
    expect(goesUp(SHOULDER, '5h', ['4h', '4h', '9c', '2c', '3d', '3d', '3s', '3s'])).to.equal(false);
  });

  it('in suit, waits only for both foundations of its suit', () => {
    expect(goesUp('forty-thieves', '5h', ['4h', '4h'])).to.equal(true);
    expect(goesUp('forty-thieves', '5h', ['4h', '3h', ...threes])).to.equal(false);
  });

  it('in alternate colours, waits for the other colour, and for what could lie on that', () => {
    expect(goesUp('streets', '5h', ['4h', '4h', '4c', '4c', '4s', '4s'])).to.equal(true);
    expect(goesUp('streets', '5h', ['4h', '4h', '3c', '3c', '3s', '3s', '2d', '2d'])).to.equal(true);
    expect(goesUp('streets', '5h', ['4h', '4h', '3c', '3c', '3s', '3s', '2d', 'Ad'])).to.equal(false);
    expect(goesUp('streets', '5h', ['4h', '4h', '4c', '4c', '4s', '2s', '4d', '4d'])).to.equal(false);
  });

  for (const variant of VARIANTS) {
    for (const [test, wanted] of [
      [it, 3],
      [logicSweep, 30],
    ]) {
      test(`is none of the first ${wanted} moves up that lose a narrow ending of ${variant}`, function () {
        this.timeout(120_000);
        let traps = 0;
        for (let seed = 0; traps < wanted; seed++) {
          expect(seed, 'endings tried').to.be.below(100 * wanted);
          const winnable = winnableFrom(randomEnding(variant, seed, 3, 3, 3));
          for (const { position: before } of winnable.values()) {
            const loses = (move) => !!move && !winnable.has(keyOf(play(before, move)));
            traps += sourceIds(before).filter((from) => loses(foundationMove(before, from))).length;
            expect(loses(harmlessMove(before)), `seed ${seed}`).to.equal(false);
          }
        }
      });
    }

    it(`loses no ending of ${variant} with all its piles`, () => {
      let kept = 0;
      for (let seed = 0; seed < 15; seed++) {
        const before = randomEnding(variant, seed, variants[variant].piles, 8, 2);
        const move = harmlessMove(before);
        const isKept = move && canWin(play(before, move));
        if (isKept === false) expect(canWin(before), `seed ${seed}`).to.not.equal(true);
        if (isKept) kept++;
      }
      expect(kept).to.be.above(0);
    });
  }

  for (const { variant, seed, moves } of games.won) {
    it(`keeps a winning line of ${variant} winning, move after move`, () => {
      const session = Object.assign(
        new Session((changes) => changes.forEach(({ before, step }) => before && prospects.passOn(before, [step]))),
        { autoFoundation: true },
      );
      const prospects = new Prospects();
      const game = Game.dealt(variant, seed);
      session.start(game);
      prospects.learn(game.opening, { result: 'won', moves });
      while (game.status === 'playing') session.move(prospects.recall(game.position).moves[0]);
      expect(game.status).to.equal('won');
      expect(game.record().moves.filter(({ auto }) => auto).length).to.be.above(20);
    });
  }
});

describe('finishing', () => {
  for (const { variant, seed, moves } of games.won) {
    it(`ends a game of ${variant} from the first moment at which it is offered`, () => {
      const session = new Session();
      session.start(Game.dealt(variant, seed));
      for (const move of moves) if (!session.finishingMoves) session.move(move);
      expect(session.game.status).to.equal('playing');
      session.finish();
      expect(session.game.status).to.equal('won');
    });
  }

  const full = ['Kc', 'Kc', 'Kd', 'Kd', 'Ks', 'Ks'];
  const ending = (layout, variant = SHOULDER) => position(variant, { foundations: ['Jh', 'Th', ...full], ...layout });

  it('finds the twin that must go first', () => {
    const start = ending({ piles: ['Qh', 'Jh Kh Qh'], waste: 'Kh' });
    expect(status(finishingMoves(start).reduce(play, start))).to.equal('won');
  });

  it('is not offered while a card must be moved aside, drawn or turned', () => {
    expect(finishingMoves(ending({ piles: ['Jh Qh Qh', 'Kh', 'Kh'] }))).to.equal(undefined);
    expect(finishingMoves(ending({ piles: ['Qh', 'Qh Jh', 'Kh'], stock: 'Kh' }))).to.equal(undefined);
    expect(finishingMoves(ending({ piles: ['Qh', 'Qh | Jh', 'Kh', 'Kh'] }, LITTLE))).to.equal(undefined);
  });
});

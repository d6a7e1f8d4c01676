import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { unshuffledPack } from '../../src/engine/cards.ts';
import { deal, play, status, variants } from '../../src/engine/index.ts';
import { finishingMoves, harmlessMove } from '../../src/game/automatic.ts';
import { Game } from '../../src/game/game.ts';
import { Prospects } from '../../src/game/prospects.ts';
import { Session } from '../../src/game/session.ts';
import { canWin } from '../solver/support.js';
import { games, LITTLE, ONE_DECK, position, SHOULDER, VARIANTS } from '../support/games.js';
import { sweep } from '../support/sweep.js';

const goesUp = (variant, card, foundations) => !!harmlessMove(position(variant, { piles: [card], foundations }));

/** Foundations of about one height, and the other cards at random. One in ten has all its piles, the rest few. */
function randomEnding(variant, seed) {
  const random = alea(`${variant} ${seed}`);
  const below = (count) => Math.floor(random() * count);
  const { decks, piles, faceDownRows } = variants[variant];
  const pack = unshuffledPack(decks);
  const foundations = Array.from({ length: decks * 4 }, (_, index) => pack.slice(index * 13, index * 13 + 13));
  const isWhole = seed % 10 === 0;
  const left = foundations.flatMap((pile) => pile.splice(13 - (isWhole ? 2 + below(2) : below(decks > 1 ? 4 : 5))));
  const places = Array.from({ length: 2 + (isWhole ? piles : 3 + below(3)) }, () => []);
  for (let index = 0; left.length; index++)
    places.at(-1 - (index % places.length)).push(...left.splice(below(left.length), 1));
  const [stock, waste, ...dealt] = places;
  const tableau = dealt.map((up) => ({ down: up.splice(0, Math.min(below(faceDownRows + 1), up.length - 1)), up }));
  return { variant, stock, waste, foundations, tableau };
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

  for (const [test, seeds] of [
    [it, 100],
    [sweep, 600],
  ]) {
    for (const variant of VARIANTS) {
      test(`never loses a won ending of ${variant}, by exhaustive search of ${seeds}`, function () {
        this.timeout(60_000);
        let checked = 0;
        for (let seed = 0; seed < seeds; seed++) {
          const before = randomEnding(variant, seed);
          const move = harmlessMove(before);
          if (!move) continue;
          const isKept = canWin(play(before, move));
          if (isKept === false) expect(canWin(before), `seed ${seed}`).to.not.equal(true);
          if (isKept !== undefined) checked++;
        }
        expect(checked).to.be.above(seeds / 10);
      });
    }
  }

  for (const { variant, seed, moves } of games.won) {
    it(`keeps a winning line of ${variant} winning, move after move`, () => {
      const session = Object.assign(
        new Session((changes) => changes.forEach(({ before, step }) => before && prospects.follow(before, step))),
        { autoFoundation: true },
      );
      const prospects = new Prospects();
      const game = new Game(deal(variant, seed), seed);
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

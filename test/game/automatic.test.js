import { expect } from '@open-wc/testing';
import { deal, play, status } from '../../src/engine/index.ts';
import { finishingMoves, harmlessMove } from '../../src/game/automatic.ts';
import { Game } from '../../src/game/game.ts';
import { Prospects } from '../../src/game/prospects.ts';
import { Session } from '../../src/game/session.ts';
import { games, LITTLE, ONE_DECK, position, SHOULDER } from '../support/games.js';

const goesUp = (variant, card, foundations) => !!harmlessMove(position(variant, { piles: [card], foundations }));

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

import { expect } from '@open-wc/testing';
import { deal, play, SolitaireError } from '../../src/engine/index.ts';
import { readPosition } from '../../src/engine/read-position.ts';
import { solve } from '../../src/solver/index.ts';
import { allCards, games, LITTLE, ONE_DECK, VARIANTS } from '../support/games.js';
import { layOut } from './support.js';

const LIMITS = { maxNodes: 100_000 };

/** Two aces are up in this deal, on the first two foundations. */
function changed(change, position = deal(LITTLE, '11')) {
  change(position);
  return position;
}

function takeFromStock({ stock }, isWanted) {
  return stock.splice(stock.findIndex(isWanted), 1)[0];
}

function expectRefusal(position, message) {
  expect(() => solve(position, { maxNodes: 0 }))
    .to.throw(SolitaireError, message)
    .with.property('code', 'invalid-position');
}

describe('solve refuses', () => {
  for (const value of [null, undefined, 7, []]) {
    it(`${JSON.stringify(value)} for a position`, () => expectRefusal(value, /must be an object/));
  }

  it('JSON text', () => expectRefusal(JSON.stringify(deal(LITTLE, 1)), /JSON\.parse/));

  it('a second copy of a card in one deck', () => {
    const twice = ({ stock, waste }) => waste.push(stock[0]);
    expectRefusal(changed(twice, deal(ONE_DECK, 1)), /waste\[0\] is copy 2/);
  });

  for (const [fault, change, message] of [
    ['an unknown variant', (p) => (p.variant = 'constructor'), /variant must be one of .*"constructor"/],
    ['another variant’s pack', (p) => (p.variant = ONE_DECK), /has 4 foundations, not 8/],
    ['a suit as a letter', (p) => (p.stock[3].suit = 'C'), /stock\[3\]\.suit must be one of clubs.*"C"/],
    ['a rank as text', (p) => (p.tableau[1].up[0].rank = '7'), /tableau\[1\]\.up\[0\]\.rank .*"7"/],
    ['a rank of 0', (p) => (p.stock[0].rank = 0), /rank must be a whole number from 1 to 13, not 0/],
    ['a rank of 14', (p) => (p.stock[0].rank = 14), /not 14/],
    ['a rank of 1.5', (p) => (p.stock[0].rank = 1.5), /not 1\.5/],
    ['null for a card', (p) => (p.tableau[0].down[2] = null), /tableau\[0\]\.down\[2\] must be an object, not null/],
    ['a third copy', (p) => p.waste.push({ rank: 5, suit: 'hearts' }), /waste\[0\] is copy 3 of rank 5 of hearts/],
    ['one card in place of another', (p) => (p.stock[0] = p.stock[1]), /is copy 3/],
    ['a missing card', (p) => takeFromStock(p, ({ id }) => id === 3), /lacks 1 of its cards, such as rank 4 of clubs/],
    ['a huge pile of holes', (p) => (p.waste = Array(2 ** 32 - 1)), /waste\[0\] must be an object/],
    ['no waste', (p) => delete p.waste, /waste must be a list, not undefined/],
    ['no stock', (p) => delete p.stock, /stock must be a list/],
    ['no tableau', (p) => delete p.tableau, /tableau must be a list/],
    ['no foundations', (p) => delete p.foundations, /foundations must be a list/],
    ['a missing foundation', (p) => p.foundations.pop(), /has 8 foundations, not 7/],
    ['a missing tableau pile', (p) => p.tableau.pop(), /lacks 4 of its cards/],
    ['no tableau pile at all', (p) => (p.tableau = []), /has 8 tableau piles, not 0/],
    ['a pile too many', (p) => p.tableau.push({ down: [], up: [] }), /has 8 tableau piles, not 9/],
    ['a pile as a list', (p) => (p.tableau[2] = p.tableau[2].up), /tableau\[2\] must be an object, not a list/],
    ['a top card face down', (p) => p.tableau[0].down.push(p.tableau[0].up.pop()), /tableau\[0\] must be face up/],
    [
      'a foundation without its ace',
      (p) => p.foundations[2].push(takeFromStock(p, ({ rank }) => rank === 2)),
      /foundations\[2\]\[0\] is out of order/,
    ],
    [
      'a foundation of two suits',
      (p) => p.foundations[0].push(takeFromStock(p, ({ rank, suit }) => rank === 2 && suit !== 'diamonds')),
      /foundations\[0\]\[1\] is out of order/,
    ],
  ]) {
    it(fault, () => expectRefusal(changed(change), message));
  }
});

describe('solve takes', () => {
  it('the deal of every variant, and every position of the reference games', () => {
    const positions = VARIANTS.map((variant) => deal(variant, 1));
    for (const { variant, seed, moves } of [...games.won, ...games.lost]) {
      let position = deal(variant, seed);
      for (const move of moves) positions.push((position = play(position, move)));
    }
    for (const position of positions) expect(readPosition(position)).to.equal(position);
  });

  for (const [kind, change] of [
    ['a position from JSON', () => {}],
    ['cards without ids', (card) => delete card.id],
    ['cards with one odd id', (card) => (card.id = 'same')],
    ['cards with further keys', (card) => (card.picture = 'card.png')],
  ]) {
    it(kind, () => {
      const position = JSON.parse(JSON.stringify(deal(LITTLE, 1)));
      allCards(position).forEach(change);
      expect(solve(position, LIMITS)).to.deep.equal({ result: 'won', moves: solve(deal(LITTLE, 1), LIMITS).moves });
    });
  }

  it('a whole pack on fewer piles, and an ace that has yet to go up', () => {
    const hearts = ['Kh Qh Jh Th 9h 8h 7h', '6h 5h 4h 3h 2h Ah'];
    expect(solve(layOut(LITTLE, hearts), LIMITS).result).to.equal('won');
  });
});

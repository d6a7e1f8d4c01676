import { expect } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { cardsIn, foundationCards, sourceIds, topCard } from '../../src/engine/position.ts';
import { reasonFor } from '../../src/solver/coach/reason.ts';
import { DRAW, LITTLE, position, SHOULDER, VARIANTS, wonGame } from '../support/games.js';

const move = (from, to, count = 1) => ({ from, to, count });
const club = (rank) => ({ rank, suit: 'clubs' });

describe('reasonFor', () => {
  const table = position(SHOULDER, {
    piles: ['Ac 7c', '8h', 'Kd 9c', 'Th', '4c', '5d', 'Kh Ad', ''],
    waste: 'Qd 6c',
    stock: 'As',
  });
  const cases = [
    ['a card that goes up', [move('t7', 'f1')], { code: 'plays-up', card: { rank: 1, suit: 'diamonds' } }],
    ['a card that is dug out', [move('t1', 't2'), move('t1', 'f1')], { code: 'frees', card: club(1) }],
    ['a waste card', [move('waste', 't1')], { code: 'clears-waste', card: club(6) }],
    [
      'a waste card that gets a host',
      [move('t3', 't4'), move('waste', 't1'), move('waste', 't3')],
      { code: 'clears-waste', card: { rank: 12, suit: 'diamonds' } },
    ],
    ['an emptied pile', [move('t5', 't6')], { code: 'empties-pile' }],
    ['a sequence', [move('t3', 't4')], { code: 'builds', card: club(9) }],
    [
      'no gain that the first move has no part in',
      [move('t3', 't4'), move('t7', 'f1')],
      { code: 'builds', card: club(9) },
    ],
    ['no card that a draw shows', [move('t3', 't4'), DRAW, move('waste', 'f1')], { code: 'builds', card: club(9) }],
    ['a draw', [DRAW, move('waste', 'f1')], { code: 'draws' }],
    ['no way on', [], { code: 'stuck' }],
  ];
  for (const [name, moves, reason] of cases)
    it(`tells of ${name}`, () => expect(reasonFor(table, moves)).to.eql(reason));

  it('tells of a card that turns up, and does not name it', () => {
    const start = position(LITTLE, { piles: ['2c | 7c', '8h'], foundations: ['Ac'] });
    expect(reasonFor(start, [move('t1', 't2'), move('t1', 'f1')])).to.eql({ code: 'turns-up' });
  });

  it('names the card that a move to an empty pile uncovers', () => {
    const start = position(LITTLE, { piles: ['4c 8h 7h', ''] });
    expect(reasonFor(start, [move('t1', 't2', 2)])).to.eql({ code: 'frees', card: club(4) });
  });

  it('is true of the position at every move of a won game of each variant', () => {
    const met = new Set();
    for (const variant of VARIANTS) {
      const { seed, moves } = wonGame(variant);
      const line = [deal(variant, seed)];
      for (const made of moves) line.push(play(line.at(-1), made));
      const hidden = line.map(({ stock, tableau }) => stock.length + tableau.flatMap(({ down }) => down).length);
      line.forEach((start, at) => {
        const rest = moves.slice(at).map(({ from, to, count }) => move(from, to, count));
        const { code, card } = reasonFor(start, rest);
        const isIt = (other) => other?.rank === card.rank && other.suit === card.suit;
        /** Whether a move does this, up to the first that shows a card. */
        const someMove = (does) =>
          rest.some((made, i) => hidden[at + i] === hidden[at] && does(made, line[at + i], line[at + i + 1]));
        const [first] = rest;
        const checks = {
          won: () => foundationCards(start) === start.foundations.length * 13,
          draws: () => first.from === 'stock',
          'plays-up': () => first.to[0] === 'f' && isIt(topCard(start, first.from)),
          'turns-up': () =>
            someMove(
              ({ from }, before, after) =>
                from[0] === 't' &&
                after.tableau[from.slice(1) - 1].down.length < before.tableau[from.slice(1) - 1].down.length,
            ),
          frees: () =>
            sourceIds(start).some((pile) => cardsIn(start, pile).slice(0, -1).some(isIt)) &&
            someMove(({ from }, _, after) => isIt(topCard(after, from))),
          'clears-waste': () =>
            start.waste.some(isIt) && someMove(({ from }, before) => from === 'waste' && isIt(before.waste.at(-1))),
          'empties-pile': () => someMove(({ from }, _, after) => from[0] === 't' && !topCard(after, from)),
          builds: () =>
            isIt(cardsIn(start, first.from).at(-first.count)) && topCard(start, first.to).rank === card.rank + 1,
        };
        expect(checks[code](), `${code} at move ${at} of ${variant}`).to.equal(true);
        met.add(code);
      });
    }
    expect(met.size).to.equal(8);
  });
});

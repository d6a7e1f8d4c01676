import { expect } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { cardsIn, foundationCards, topCard } from '../../src/engine/position.ts';
import { harmlessMove } from '../../src/game/play/automatic.ts';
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
  const buildsNine = { code: 'builds', card: club(9) };
  const cases = [
    ['a card that is safe to play up', [move('t7', 'f1')], { code: 'safe' }],
    ['a card that is dug out', [move('t1', 't2'), move('t1', 'f1')], { code: 'frees', card: club(1), pile: 't1' }],
    ['a waste card that a draw would cover', [move('waste', 't1')], { code: 'saves' }],
    [
      'a waste card that gets a place',
      [move('t5', 't6'), move('waste', 't5')],
      { code: 'clears-waste', card: club(6) },
    ],
    ['no aim that can be reached at once', [move('t1', 't2'), move('waste', 't2')], { code: 'builds', card: club(7) }],
    ['an emptied pile', [move('t5', 't6')], { code: 'empties-pile', pile: 't5' }],
    ['a card that comes into sequence', [move('t3', 't4')], buildsNine],
    ['no gain that the first move has no part in', [move('t3', 't4'), move('t7', 'f1')], buildsNine],
    ['no card that a draw shows', [move('t3', 't4'), DRAW, move('waste', 'f1')], buildsNine],
    ['a draw', [DRAW, move('waste', 'f1')], { code: 'draws' }],
    ['no way on', [], { code: 'stuck' }],
  ];
  for (const [name, moves, reason] of cases)
    it(`tells of ${name}`, () => expect(reasonFor(table, moves)).to.eql(reason));

  it('tells of a card that turns up by its pile, and does not name it', () => {
    const start = position(LITTLE, { piles: ['2c | 7c', '8h'], foundations: ['Ac'] });
    expect(reasonFor(start, [move('t1', 't2'), move('t1', 'f1')])).to.eql({ code: 'turns-up', pile: 't1' });
  });

  it('never says that a move which fills a pile is to empty one', () => {
    const start = position(LITTLE, { piles: ['8h 7s', '', '9d'] });
    const moves = [move('t1', 't2'), move('t1', 't3'), move('t2', 't3')];
    expect(reasonFor(start, moves)).to.eql({ code: 'uncovers', card: { rank: 8, suit: 'hearts' } });
  });

  it('tells of a card that changes to its own suit, and never of a sequence that it lay in already', () => {
    const start = position(SHOULDER, { piles: ['9h 8c', '9c', '9d'] });
    expect(reasonFor(start, [move('t1', 't2')])).to.eql({ code: 'joins-suit', card: club(8) });
    expect(reasonFor(start, [move('t1', 't3')]).code).to.equal('uncovers');
  });

  it('tells what can follow a card up, where that is not safe', () => {
    const start = position(SHOULDER, { piles: ['9h 5c', 'Kd 6c'], foundations: ['4c'] });
    const reason = reasonFor(start, [move('t1', 'f1'), move('t2', 'f1')]);
    expect(reason).to.eql({ code: 'plays-up', card: club(6), pile: 't2' });
  });

  it('tells of no draw once the stock is empty', () => {
    const reasonWith = (waste) => reasonFor(position(SHOULDER, { piles: ['7h'], waste }), [move('waste', 't1')]);
    expect(reasonWith('2c 6c')).to.eql({ code: 'uncovers', card: club(2) });
    expect(reasonWith('6c')).to.eql({ code: 'clears-waste', card: club(6) });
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
        const { code, card, pile } = reasonFor(start, rest);
        const isIt = (other) => other?.rank === card.rank && other.suit === card.suit;
        /** Whether a move does this, up to the first that shows a card. */
        const someMove = (does) =>
          rest.some((made, i) => hidden[at + i] === hidden[at] && does(made, line[at + i], line[at + i + 1]));
        const goesUp = ({ from, to }, before) => to[0] === 'f' && isIt(topCard(before, from));
        const landsOn = (fits) =>
          someMove(({ from, to, count }, before) => {
            const carrier = to[0] === 't' && topCard(before, to);
            return isIt(cardsIn(before, from).at(-count)) && carrier && fits(carrier);
          });
        const [first] = rest;
        const checks = {
          won: () => foundationCards(start) === start.foundations.length * 13,
          draws: () => first.from === 'stock',
          saves: () => first.from === 'waste' && start.stock.length > 0,
          // Automatic play has its own rule for what is safe.
          safe: () =>
            first.to[0] === 'f' && !!harmlessMove({ ...start, tableau: [], waste: [topCard(start, first.from)] }),
          uncovers: () => isIt(cardsIn(start, first.from).at(-first.count - 1)),
          'plays-up': () => someMove((made, before) => made !== first && goesUp(made, before)),
          'turns-up': () =>
            someMove(
              ({ from }, before, after) =>
                from === pile &&
                after.tableau[from.slice(1) - 1].down.length < before.tableau[from.slice(1) - 1].down.length,
            ),
          frees: () => cardsIn(start, pile).slice(0, -1).some(isIt) && someMove(goesUp),
          'clears-waste': () =>
            start.waste.some(isIt) && someMove(({ from }, before) => from === 'waste' && isIt(before.waste.at(-1))),
          'empties-pile': () => first.from === pile && !topCard(line[at + 1], pile),
          builds: () => landsOn(({ rank }) => rank === card.rank + 1),
          'joins-suit': () => landsOn(({ suit }) => suit === card.suit),
        };
        expect(checks[code](), `${code} at move ${at} of ${variant}`).to.equal(true);
        met.add(code);
      });
    }
    expect(met.size).to.equal(12);
  });
});

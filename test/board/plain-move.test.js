import { expect } from '@open-wc/testing';
import { plainMoves } from '../../src/board/input/plain-move.ts';
import { LITTLE, position, SHOULDER } from '../support/games.js';

/** Kings fill the piles that are not given, so that only those written `''` are empty. */
function meant(variant, { piles, ...rest }, from = 't1', count = 1) {
  const filled = Array.from({ length: 12 }, (_, index) => piles[index] ?? 'Kc');
  const moves = plainMoves(position(variant, { piles: filled, ...rest }), { from, count });
  return moves.map(({ to, count }) => (count > 1 ? `${to}x${count}` : to)).join(' ');
}

describe('a tap on a card means', () => {
  it('a foundation before any other place', () => {
    expect(meant(SHOULDER, { piles: ['3h', '4c', '4d'], foundations: ['2s', '2h', '2h'] })).to.equal('f2');
  });

  it('its only place, each place where there is a choice, or none', () => {
    expect(meant(SHOULDER, { piles: ['3h', '9c', '4d'] })).to.equal('t3');
    expect(meant(SHOULDER, { piles: ['3h', '4c', '4d'] })).to.equal('t2 t3');
    expect(meant(SHOULDER, { piles: ['3h', '', '5d'] })).to.equal('');
  });

  it('one of the empty piles, which is a choice beside a card', () => {
    expect(meant(SHOULDER, { piles: ['9c', '', ''], waste: '3h' }, 'waste')).to.equal('t2');
    expect(meant(SHOULDER, { piles: ['4c', '', ''], waste: '3h' }, 'waste')).to.equal('t1 t2');
  });

  it('no move of a whole pile to an empty one', () => {
    expect(meant(LITTLE, { piles: ['3h', ''] })).to.equal('');
    expect(meant(LITTLE, { piles: ['3h', '', '4c'] })).to.equal('t3');
    expect(meant(LITTLE, { piles: ['9h 8h 7h', ''] }, 't1', 3)).to.equal('');
    expect(meant(LITTLE, { piles: ['2c|9h 8h 7h', ''] }, 't1', 3)).to.equal('t2x3');
  });
});

describe('a tap on a sequence means', () => {
  const thieves = (piles, count) => meant('forty-thieves', { piles }, 't1', count);
  const SEQUENCE = '2c 7h 6h 5h';

  it('only places that the game’s suits allow', () => expect(thieves(['5h', '6d', '6h', '6s'])).to.equal('t3'));

  it('the part that the empty piles can carry to a card', () => {
    expect(thieves([SEQUENCE, '8h'])).to.equal('');
    expect(thieves([SEQUENCE, '8h', '', ''], 3)).to.equal('t2x3');
    expect(thieves([SEQUENCE, '7h', ''], 2)).to.equal('t2x2');
  });

  it('all of it to an empty pile, or else its top card, but only if that was tapped', () => {
    expect(thieves([SEQUENCE, '', '', ''])).to.equal('t2x3');
    expect(thieves([SEQUENCE, '', ''])).to.equal('t2');
    expect(thieves([SEQUENCE, '', ''], 3)).to.equal('');
  });
});

describe('a tap on a run means', () => {
  const RUN = '2c|7h 6h 5h';

  it('the tapped card with those on it, where they have a place', () => {
    const piles = [RUN, '8c', '7c', '6c'];
    expect([1, 2, 3].map((count) => meant(LITTLE, { piles }, 't1', count))).to.deep.equal(['t4', 't3x2', 't2x3']);
  });

  it('otherwise the part that has one', () => {
    expect(meant(LITTLE, { piles: [RUN, '8c'] })).to.equal('t2x3');
    expect(meant(LITTLE, { piles: [RUN, '7c'] }, 't1', 3)).to.equal('t2x2');
    expect(meant(LITTLE, { piles: [RUN, '8c', '7c'] })).to.equal('t3x2 t2x3');
  });

  it('its top card to a foundation, unless the tapped part has a place', () => {
    const foundations = ['4h'];
    expect(meant(LITTLE, { piles: [RUN, '8c'], foundations })).to.equal('f1');
    expect(meant(LITTLE, { piles: [RUN, '8c'], foundations }, 't1', 3)).to.equal('t2x3');
    expect(meant(LITTLE, { piles: [RUN], foundations }, 't1', 3)).to.equal('f1');
  });

  it('the whole run to an empty pile, unless a card inside it was tapped', () => {
    expect(meant(LITTLE, { piles: [RUN, ''] })).to.equal('t2x3');
    expect(meant(LITTLE, { piles: [RUN, '', '8c'] })).to.equal('t3x3 t2x3');
    expect(meant(LITTLE, { piles: [RUN, ''] }, 't1', 2)).to.equal('t2x2');
  });
});

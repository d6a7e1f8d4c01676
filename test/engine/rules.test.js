import { expect } from '@open-wc/testing';
import { IllegalMoveError, legalMoves, play, status, variants } from '../../src/engine/index.ts';
import { DRAW, LITTLE, names, ONE_DECK, position, SHOULDER, VARIANTS } from '../support/games.js';

function reason(before, from, to, count) {
  try {
    play(before, { from, to, count });
    return 'legal';
  } catch (error) {
    expect(error).to.be.instanceOf(IllegalMoveError);
    return error.reason;
  }
}

/** For each rule, the suits that may lie on a heart, and why the others may not. */
const ON_A_HEART = {
  none: [''],
  'any-suit': ['cdhs'],
  'same-suit': ['h', 'needs-same-suit'],
  'alternate-colours': ['cs', 'needs-other-colour'],
  'other-suit': ['cds', 'needs-other-suit'],
};

for (const variant of VARIANTS) {
  const { decks, piles: pileCount, builds, runs, emptyPileTakes } = variants[variant];
  const [building, wrongSuit] = ON_A_HEART[builds];
  const [running] = ON_A_HEART[runs];
  const [fitting] = building;

  describe(`the common rules, in ${variant}`, () => {
    it('start any empty foundation with an ace, and with nothing else', () => {
      const before = position(variant, { piles: ['As', '2s'] });
      before.foundations.forEach((_, i) =>
        expect(names(play(before, { from: 't1', to: `f${i + 1}` }).foundations[i])).to.equal('As'),
      );
      expect(reason(before, 't2', 'f1')).to.equal('foundation-needs-ace');
    });

    it('build a foundation up in suit, to the king', () => {
      const before = position(variant, { piles: ['5h', '5d', '6h', 'Kc'], foundations: ['4h', 'Qc'] });
      expect(['t1', 't2', 't3'].map((from) => reason(before, from, 'f1'))).to.deep.equal([
        'legal',
        'foundation-needs-next',
        'foundation-needs-next',
      ]);
      expect(play(before, { from: 't4', to: 'f2' }).foundations[1]).to.have.length(13);
    });

    it('give no card back from a foundation', () => {
      expect(reason(position(variant, { piles: ['5s'], foundations: ['4h'] }), 'f1', 't1')).to.equal(
        'foundation-is-final',
      );
    });

    it(`build the tableau down by one rank: ${builds}`, () => {
      for (const suit of 'cdhs') {
        const before = position(variant, { piles: ['8h', `7${suit}`, `6${suit}`, `9${suit}`], waste: `7${suit}` });
        for (const from of ['t2', 'waste']) {
          expect(reason(before, from, 't1'), suit).to.equal(building.includes(suit) ? 'legal' : wrongSuit);
        }
        for (const from of ['t3', 't4']) expect(reason(before, from, 't1')).to.equal('needs-one-rank-lower');
      }
    });

    it(`move runs: ${runs}`, () => {
      const refusal = { none: 'one-card-only', 'same-suit': 'not-a-run' }[runs] ?? 'not-a-sequence';
      const lifted = (pile) => reason(position(variant, { piles: [pile, `9${fitting}`] }), 't1', 't2', 2);
      for (const suit of 'cdhs') {
        expect(lifted(`8h 7${suit}`), suit).to.equal(running.includes(suit) ? 'legal' : refusal);
        for (const pile of [`8h 6${suit}`, `8h | 7${suit}`]) expect(lifted(pile), pile).to.equal(refusal);
      }
      if (!running) return;
      for (const suit of 'cdhs') {
        const before = position(variant, { piles: [`8h 7${running[0]}`, `9${suit}`] });
        expect(reason(before, 't1', 't2', 2), suit).to.equal(building.includes(suit) ? 'legal' : wrongSuit);
      }
    });

    it(`fill an empty pile from: ${emptyPileTakes}`, () => {
      const before = position(variant, { piles: ['', 'Ks'], waste: '4d' });
      expect([reason(before, 'waste', 't1'), reason(before, 't2', 't1')]).to.deep.equal([
        'legal',
        emptyPileTakes === 'any' ? 'legal' : 'empty-pile-needs-waste',
      ]);
    });

    it('put nothing on an ace', () => {
      expect(reason(position(variant, { piles: ['Ah', 'Ks'] }), 't2', 't1')).to.equal('nothing-on-ace');
    });

    it('make only the top card of the waste available', () => {
      const before = position(variant, { piles: ['8h', '9h'], waste: `8s 7${fitting}` });
      expect(names(play(before, { from: 'waste', to: 't1' }).waste)).to.equal('8s');
      expect(reason(before, 'waste', 't2')).to.equal('needs-one-rank-lower');
      expect(reason(before, 'waste', 't2', 2)).to.equal('one-card-only');
    });

    it('draw one card whenever the stock has one, in one pass', () => {
      const once = play(position(variant, { piles: ['8h', '7s'], stock: '3c 4c' }), DRAW);
      expect([names(once.stock), names(once.waste)]).to.deep.equal(['3c', '4c']);
      const twice = play(once, DRAW);
      expect(names(twice.waste)).to.equal('4c 3c');
      expect(reason(twice, 'stock', 'waste')).to.equal('empty-source');
      expect(reason(twice, 'waste', 'stock')).to.equal('not-a-destination');
      expect(reason(once, 'stock', 't1')).to.equal('stock-only-draws');
      expect(reason(position(variant, { stock: '3c 4c' }), 'stock', 'waste', 2)).to.equal('one-card-only');
    });

    it('never fill an empty pile by themselves', () => {
      const after = play(position(variant, { piles: [`7${fitting}`, '8h'], waste: '3c', stock: '4c' }), {
        from: 't1',
        to: 't2',
      });
      expect(after.tableau[0]).to.deep.equal({ down: [], up: [] });
    });

    it('are won with every card on a foundation', () => {
      const kings = decks === 1 ? ['Kd', 'Kh', 'Ks'] : ['Kc', 'Kd', 'Kd', 'Kh', 'Kh', 'Ks', 'Ks'];
      const before = position(variant, { piles: ['Kc'], foundations: ['Qc', ...kings] });
      expect([status(before), status(play(before, { from: 't1', to: 'f1' }))]).to.deep.equal(['playing', 'won']);
    });

    it('are lost with an empty stock and no legal move', () => {
      const piles = 'Kc Kd Kh Ks Jc Jd Jh Js 9c 9d 9h 9s'.split(' ').slice(0, pileCount);
      expect(status(position(variant, { piles }))).to.equal('lost');
      expect(status(position(variant, { piles, stock: '5c' }))).to.equal('playing');
      expect(status(position(variant, { piles, waste: 'Qc' }))).to.equal('playing');
    });

    it('name what is wrong with a malformed move', () => {
      const before = position(variant, { piles: ['7s', '8h'] });
      for (const pile of ['t0', 't13', 'f9', 't01', 'T1', 'length', 1])
        expect(reason(before, 't1', pile)).to.equal('unknown-pile');
      for (const count of [0, -1, 1.5, '1', null]) expect(reason(before, 't1', 't2', count)).to.equal('malformed-move');
      expect(reason(before, 't1', 't1')).to.equal('same-pile');
      expect(() => play(before, null)).to.throw(IllegalMoveError, /from, to, count/);
    });
  });
}

for (const variant of [SHOULDER, ONE_DECK]) {
  describe(variant, () => {
    it('moves one card at a time', () => {
      expect(reason(position(variant, { piles: ['8s 7s', '9h'] }), 't1', 't2', 2)).to.equal('one-card-only');
    });

    it('leaves aces to the player', () => {
      const drawn = play(position(variant, { piles: ['2h'], stock: 'As' }), DRAW);
      expect(names(drawn.waste)).to.equal('As');
      expect(reason(drawn, 'waste', 't1')).to.equal('legal');
    });
  });
}

describe(LITTLE, () => {
  it('moves any top part of a run in one suit, onto any suit', () => {
    const before = position(LITTLE, { piles: ['9s 8s 7s', 'Th', '9d', '8c'] });
    for (const [to, count] of [
      ['t2', 3],
      ['t3', 2],
      ['t4', 1],
    ])
      expect(reason(before, 't1', to, count)).to.equal('legal');
    expect(names(play(before, { from: 't1', to: 't3', count: 2 }).tableau[2].up)).to.equal('9d 8s 7s');
  });

  it('moves no run of mixed suits, with a gap, or with a face-down card', () => {
    for (const pile of ['8c 7s', '8s 6s', '8s | 7s']) {
      expect(reason(position(LITTLE, { piles: [pile, '9h'] }), 't1', 't2', 2), pile).to.equal('not-a-run');
    }
  });

  it('takes one card at a time to a foundation', () => {
    expect(reason(position(LITTLE, { piles: ['3s 2s'], foundations: ['2s'] }), 't1', 'f1', 2)).to.equal(
      'one-card-only',
    );
  });

  it('fills an empty pile with any available card or run', () => {
    const before = position(LITTLE, { piles: ['', '8s 7s'], waste: '4d' });
    expect(legalMoves(before).filter(({ to }) => to === 't1')).to.have.deep.members([
      { from: 'waste', to: 't1', count: 1 },
      { from: 't2', to: 't1', count: 1 },
      { from: 't2', to: 't1', count: 2 },
    ]);
  });

  it('turns a card up as soon as it is uncovered', () => {
    const [{ down, up }] = play(position(LITTLE, { piles: ['Kd 3c | 7s', '8h'] }), { from: 't1', to: 't2' }).tableau;
    expect([names(down), names(up)]).to.deep.equal(['Kd', '3c']);
  });

  it('forces aces from the waste first, then from the left, to the lowest empty foundation, looking again each time', () => {
    const before = position(LITTLE, { piles: ['5c Ad | Ah', '9c', 'Ac'], stock: 'As', foundations: ['', '2s'] });
    const after = play(before, DRAW);
    expect(after.foundations.map(names)).to.deep.equal(['As', 'As 2s', 'Ah', 'Ad', 'Ac', '', '', '']);
    expect(names(after.tableau[0].up)).to.equal('5c');
  });
});

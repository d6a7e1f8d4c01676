import { expect } from '@open-wc/testing';
import { deal, variants } from '../../src/engine/index.ts';
import { GRADES, playOut } from '../../src/solver/coach/grades.ts';
import { kindOf, weightsOf } from '../../src/solver/coach/weights.ts';
import { pickSeed } from '../../src/solver/index.ts';
import { PackedPosition } from '../../src/solver/search/packed.ts';
import { LITTLE, SHOULDER, VARIANTS } from '../support/games.js';
import { sweep } from '../support/sweep.js';
import { ask, finish, wins } from './support.js';

describe('graded deals', () => {
  for (const variant of VARIANTS) {
    (variant === LITTLE ? it : sweep)(`are three different deals of ${variant}, each with a winning line`, () => {
      const picks = GRADES.map((grade) => ask('pick', { variant, seed: 'grade', grade }));
      for (const { seed, moves } of picks) expect(wins(deal(variant, seed), moves), seed).to.equal(true);
      expect(new Set(picks.map(({ seed }) => seed)).size).to.equal(3);
    });
  }

  // A change here changes graded daily deals.
  it('are the same everywhere, however the grade is spelt', () => {
    expect([' Easy', 'MEDIUM', 'hard'].map((grade) => pickSeed(SHOULDER, 'a', grade))).to.eql(['a-6', 'a-2', 'a-9']);
  });

  sweep('are won in their order by a player who had no part in grading them', () => {
    const won = GRADES.map((grade) => {
      const boards = Array.from(
        { length: 20 },
        (_, i) => new PackedPosition(deal(LITTLE, pickSeed(LITTLE, `order${i}`, grade))),
      );
      return boards.filter((packed) => finish(playOut(packed, weightsOf(kindOf(variants[LITTLE])), 16)) === 104).length;
    });
    expect(won[0]).to.be.above(won[1]);
    expect(won[1]).to.be.above(won[2]);
  });

  it('leave "winnable" the default, and "any" the seed itself', () => {
    expect(pickSeed('one-deck', 'a', 'winnable')).to.equal(pickSeed('one-deck', 'a'));
    expect(pickSeed('one-deck', 'a', 'any')).to.equal('a');
  });

  it('refuse a grade that there is not', () => {
    expect(() => pickSeed(LITTLE, 'a', 'tough')).to.throw(RangeError, 'winnable, any, easy, medium, hard, not "tough"');
    expect(() => pickSeed(LITTLE, 'a', 2)).to.throw(RangeError, 'not 2');
  });
});

import { expect } from '@open-wc/testing';
import { deal, variants } from '../../src/engine/index.ts';
import { GRADES, playOut, rateRound, seedsOfGrade } from '../../src/solver/coach/grades.ts';
import { kindOf, weightsOf } from '../../src/solver/coach/weights.ts';
import { pickSeed } from '../../src/solver/index.ts';
import { seedsFrom } from '../../src/solver/pick.ts';
import { PackedPosition } from '../../src/solver/search/packed.ts';
import { LITTLE, SHOULDER, VARIANTS } from '../support/games.js';
import { logicSweep } from '../support/sweep.js';
import { ask, finish, wins } from './support.js';

describe('graded deals', () => {
  for (const variant of VARIANTS) {
    (variant === LITTLE ? it : logicSweep)(`are three different deals of ${variant}, each with a winning line`, () => {
      const picks = GRADES.map((grade) => ask('pick', { variant, seed: 'grade', grade }));
      for (const { seed, moves } of picks) expect(wins(deal(variant, seed), moves), seed).to.equal(true);
      expect(new Set(picks.map(({ seed }) => seed)).size).to.equal(3);
    });
  }

  it('divide the scale from the hardest deal to the easiest, however the deals crowd', () => {
    const round = [20, 0, 5, 100, 30, 10, 70, 50, 85].map((ease) => ({ seed: `${ease}`, ease: ease + 40 }));
    expect(GRADES.map((grade) => seedsOfGrade(round, grade).join())).to.eql(['100,85', '50,70', '0,5,10,20']);
  });

  it('are not taken from a round of equal deals', () => {
    const round = ['a', 'b'].map((seed) => ({ seed, ease: 416 }));
    expect(GRADES.flatMap((grade) => seedsOfGrade(round, grade))).to.eql([]);
  });

  it('come from a longer round where wins are rare', () => {
    const [common, rare] = ['napoleons-exile', 'maria'].map((variant) => finish(rateRound(variant, seedsFrom('a'))));
    expect(common.length).to.be.below(rare.length);
    expect(rare.length).to.equal(36);
  });

  it('are rated by the cards that are up, with forced aces and with one deck too', () => {
    const mostUp = (variant) => {
      const deals = Array.from({ length: 12 }, (_, i) => deal(variant, pickSeed(variant, `up${i}`)));
      const weights = weightsOf(kindOf(variants[variant]));
      const withAces = deals.filter(({ foundations }) => !variants[variant].forcedAces || foundations.flat().length);
      return Math.max(...withAces.map((position) => finish(playOut(new PackedPosition(position), weights, 64))));
    };
    expect([LITTLE, 'napoleons-shoulder-one-deck'].map(mostUp)).to.eql([104, 52]);
  });

  // A change here changes graded daily deals.
  it('are the same everywhere, however the grade is spelt', () => {
    expect([' Easy', 'MEDIUM', 'hard'].map((grade) => pickSeed(SHOULDER, 'a', grade))).to.eql(['a-6', 'a-15', 'a-9']);
  });

  logicSweep('are won in their order by a player who had no part in grading them', () => {
    const won = GRADES.map((grade) => {
      const deals = Array.from(
        { length: 20 },
        (_, i) => new PackedPosition(deal(LITTLE, pickSeed(LITTLE, `order${i}`, grade))),
      );
      return deals.filter((packed) => finish(playOut(packed, weightsOf(kindOf(variants[LITTLE])), 16)) === 104).length;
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

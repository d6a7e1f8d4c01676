import { expect } from '@open-wc/testing';
import { deal, SolitaireError, variants } from '../../src/engine/index.ts';
import { pickSeed, solve } from '../../src/solver/index.ts';
import { mount } from '../support/board.js';
import { ONE_DECK } from '../support/games.js';
import { fakeClock, waitUntil } from '../support/time.js';

describe('pickSeed', () => {
  for (const variant of Object.keys(variants)) {
    it(`names the element’s daily deal of ${variant}, which can be won`, async () => {
      fakeClock({ now: new Date(2027, 2, 4, 12), toFake: ['Date'] });
      const board = await mount({ variant, seed: 'daily' });
      await waitUntil(() => board.game);
      const seed = pickSeed(variant, '2027-03-04');
      expect(seed).to.equal(board.game.seed);
      expect(solve(deal(variant, seed), { maxNodes: 100_000 }).result).to.equal('won');
    });
  }

  it('reads the variant and the seed as deal does', () => {
    expect(pickSeed('One Deck', ' “a” ')).to.equal('a-6');
    expect(pickSeed('little', 1)).to.equal('1');
    expect(pickSeed('little', 'e\u0301')).to.equal('\u00e9');
  });

  it('refuses what deal refuses', () => {
    expect(() => pickSeed('chess', 1)).to.throw(SolitaireError, /Unknown variant/);
    for (const seed of [undefined, '', 'daily', new Date(0)]) {
      expect(() => pickSeed(ONE_DECK, seed))
        .to.throw(SolitaireError)
        .with.property('code', 'invalid-seed');
    }
  });
});

import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readSeed } from '../../src/engine/spelling.ts';
import { copiesOf } from '../../src/game/deals/copies.ts';
import { dealCode, readCode, readTyped } from '../../src/game/deals/deal-code.ts';
import { Game } from '../../src/game/play/game.ts';
import { DRAW, LITTLE, SHOULDER, VARIANTS } from '../support/games.js';

describe('a deal’s code', () => {
  it('gives any seed back, alone, in a link and at the end of a sentence', () => {
    const seeds = fc.string({ unit: 'grapheme', minLength: 1 }).map(readSeed).filter(Boolean);
    const property = fc.property(fc.constantFrom(...VARIANTS), seeds, (variant, seed) => {
      const code = dealCode(variant, seed, '');
      const link = new URL(`https://example.com/post?a=b#solitaire=${code}`);
      expect(link.hash).to.equal(`#solitaire=${code}`);
      for (const text of [code, `# ${code}`, link.href, `I won (Seed 7) in 3:04. ${code}`, `Try (${link}).`]) {
        expect(readTyped(text), text).to.deep.equal({ variant, seed });
      }
    });
    fc.assert(property, { seed: 1812, numRuns: 300 });
  });

  it('has moves between dots', () => {
    expect(dealCode(SHOULDER, 'a/b.', 'd 5-f')).to.equal('napoleons-shoulder/a%2Fb%2E/d.5-f');
    expect(readCode('little/1/d.5-f')).to.deep.equal({ variant: 'little', seed: '1', moves: 'd.5-f' });
  });

  it('is refused where it is cut off', () => {
    for (const code of ['', LITTLE, `${LITTLE}/`, `${LITTLE}/%E3%8`]) expect(() => readCode(code)).to.throw(/no deal/);
  });

  it('is not looked for in a plain seed, which may have a # in front', () => {
    const seeds = ['42', '# 42', '#42', '#', '1/2', 'my seed'].map((text) => readTyped(text));
    expect(seeds).to.deep.equal(['42', '42', '42', '#', '1/2', 'my seed'].map((seed) => ({ seed })));
  });
});

describe('the copies of a game', () => {
  it('keep a seed as text inside a tag', () => {
    const seed = '"><b>&amp;';
    const { puzzle } = copiesOf(Game.dealt(SHOULDER, seed, [DRAW]), undefined);
    const { body } = new DOMParser().parseFromString(puzzle, 'text/html');
    expect([body.querySelectorAll('*').length, body.firstChild.getAttribute('seed')]).to.deep.equal([1, seed]);
  });

  it('name a puzzle by its given moves, and a position by all', () => {
    const record = { format: 1, variant: SHOULDER, seed: '1', moves: [DRAW, DRAW, DRAW], start: 2 };
    expect(copiesOf(Game.loaded(record), 'https://example.com/')).to.include({
      deal: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d',
      position: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d.d',
      moves: 'd d d',
    });
  });
});

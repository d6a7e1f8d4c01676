import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { readSeed } from '../../src/engine/spelling.ts';
import { dealCode, readCode } from '../../src/game/deals/deal-code.ts';
import { readPasted } from '../../src/game/deals/pasted.ts';
import { shareFormsOf } from '../../src/game/deals/share-forms.ts';
import { Game } from '../../src/game/play/game.ts';
import { DRAW, LITTLE, SHOULDER, VARIANTS, wonGame } from '../support/games.js';

const MARKS = ['.', ',', ')', '?', '。', '!', '…', ').', '」。'];
const requestIn = (text) => readPasted(text).request;
/** The code as a page finds it in its address, where the browser has encoded what it must. */
const inAddress = (code) => new URL(`https://example.com/#solitaire=${code}`).hash.slice('#solitaire='.length);

describe('a deal’s code', () => {
  it('gives any seed back: alone, in a link, in a tag and at the end of a sentence', () => {
    const texts = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string(), fc.constantFrom('maria', 'maria/3', 'a b'));
    const seeds = fc
      .tuple(texts, fc.constantFrom('', ...MARKS))
      .map((parts) => readSeed(parts.join('')))
      .filter(Boolean);
    const property = fc.property(
      fc.constantFrom(...VARIANTS),
      seeds,
      fc.constantFrom(...MARKS),
      (variant, seed, mark) => {
        const code = dealCode({ variant, seed, given: '' });
        const link = `https://example.com/post?a=b#solitaire=${code}`;
        expect(inAddress(code)).to.equal(code);
        expect(readCode(inAddress(code + mark))).to.deep.equal({ variant, seed });
        const { puzzle } = shareFormsOf(Game.dealt(variant, seed));
        for (const text of [
          code,
          `# ${code}`,
          link,
          `I won (Deal ${seed}) in 3:04. ${code}`,
          `Try (${link}${mark}`,
          puzzle,
        ]) {
          expect(requestIn(text), text).to.deep.equal({ variant, seed });
        }
      },
    );
    fc.assert(property, { seed: 1812, numRuns: 300 });
  });

  it('has moves between dots', () => {
    expect(dealCode({ variant: SHOULDER, seed: '1', given: '.eA' })).to.equal('napoleons-shoulder/1/d.5-f');
    expect(readCode('little/1/d.5-f)')).to.deep.equal({ variant: 'little', seed: '1', moves: 'd.5-f' });
  });

  it('is read as it was published', () => {
    const seeds = ['a%2Fb%2E', 'why%3F', 'say%20%22a%22', '%E3%81%82%E3%80%82'].map(
      (seed) => readCode(`maria/${seed}`).seed,
    );
    expect(seeds).to.deep.equal(['a/b.', 'why?', 'say "a"', 'あ。']);
  });

  it('is refused where it is cut off', () => {
    for (const code of ['', LITTLE, `${LITTLE}/`, `${LITTLE}/%E3%8`]) expect(() => readCode(code)).to.throw(/no deal/);
  });
});

describe('what people paste', () => {
  for (const text of [
    '(forty-thieves/42)',
    '"forty-thieves/42"',
    '“forty-thieves/42”',
    'Forty-thieves/42',
    ' Forty Thieves/42\n',
    'これで遊んで：forty-thieves/42。どうぞ',
    '[a game](https://example.com/a/b#solitaire=forty-thieves/42), and more',
    '<https://example.com/#solitaire=forty-thieves/42>',
    '<napoleon-solitaire variant="forty-thieves" seed="42" moves=""></napoleon-solitaire>',
    "<p><NAPOLEON-SOLITAIRE links\n SEED=42 variant='forty-thieves'>",
    '<napoleon-solitaire variant=”forty-thieves” seed=”42″>',
  ]) {
    it(`names the deal: ${text.trim()}`, () => {
      expect(requestIn(text)).to.deep.equal({ variant: 'forty-thieves', seed: '42' });
    });
  }

  it('tells a replay, and keeps its comments', () => {
    expect(readPasted('<napoleon-replay seed="1" moves="d {a > b &amp; c}" still>')).to.deep.equal({
      request: { variant: SHOULDER, seed: '1', moves: 'd {a > b & c}' },
      form: 'replay-tag',
    });
  });

  it('is otherwise a seed, which may have a # in front', () => {
    const seeds = ['42', '# 42', '#42', '#', '1/2', 'my seed.', 'a little bit/more'].map(requestIn);
    expect(seeds).to.deep.equal(
      ['42', '42', '42', '#', '1/2', 'my seed.', 'a little bit/more'].map((seed) => ({ seed })),
    );
  });
});

describe('the forms in which a game is copied', () => {
  it('keep a seed as text inside a tag', () => {
    const seed = '"><b>&amp;';
    const { puzzle } = shareFormsOf(Game.dealt(SHOULDER, seed, [DRAW]));
    const { body } = new DOMParser().parseFromString(puzzle, 'text/html');
    expect([body.querySelectorAll('*').length, body.firstChild.getAttribute('seed')]).to.deep.equal([1, seed]);
  });

  it('name a puzzle by its given moves, and a position by all', () => {
    const record = { format: 1, variant: SHOULDER, seed: '1', moves: [DRAW, DRAW, DRAW], start: 2 };
    expect(shareFormsOf(Game.loaded(record), 'https://example.com/')).to.include({
      deal: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d',
      position: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d.d',
      moves: 'd d d',
    });
  });

  it('offer no position and no puzzle once it is won', () => {
    expect(shareFormsOf(Game.loaded(wonGame(LITTLE)))).to.have.keys('deal', 'replay', 'moves');
  });
});

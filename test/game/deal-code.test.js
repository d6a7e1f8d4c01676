import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { formatLayout, parseLayout, parseMoves, replay } from '../../src/engine/index.ts';
import { readSeed } from '../../src/engine/spelling.ts';
import { dealCode, readCode } from '../../src/game/deals/deal-code.ts';
import { readPasted, refusalOf } from '../../src/game/deals/pasted.ts';
import { shareFormsOf } from '../../src/game/deals/share-forms.ts';
import { Game } from '../../src/game/play/game.ts';
import { DRAW, LITTLE, SHOULDER, VARIANTS, wonGame } from '../support/games.js';
import { anyPosition, LAYOUT } from '../support/layouts.js';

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

describe('a layout’s code', () => {
  const DEAL = { variant: LITTLE, seed: '', layout: LAYOUT, given: '' };
  const PACKED = 'MMZXmjzv0l0zx0Z1Y0mk0wy000000';

  it('gives any layout and its day back: alone, in a link and at the end of a sentence', () => {
    const holds = (position, day, mark) => {
      const [variant, layout] = [position.variant, formatLayout(position)];
      const code = dealCode({ variant, seed: '', layout, given: '', day });
      const request = { variant, layout, ...(day && { daily: day }) };
      expect(code).to.match(/^[a-z-]+=([\d-]{10}=)?[A-Za-z\d]{19,140}$/);
      expect(readCode(inAddress(code + mark))).to.deep.equal(request);
      for (const text of [code, `Solved in 3:04.\n${code}${mark}`, `_https://example.com/?a=b#solitaire=${code}_`]) {
        expect(requestIn(text), text).to.deep.equal(request);
      }
    };
    const days = fc.constantFrom(undefined, '2027-03-04');
    fc.assert(fc.property(anyPosition, days, fc.constantFrom(...MARKS), holds), { seed: 1812, numRuns: 100 });
  });

  it('is written and read as it was published', () => {
    expect(dealCode({ ...DEAL, day: '2027-03-04' })).to.equal(`little-napoleon=2027-03-04=${PACKED}`);
    expect(dealCode({ ...DEAL, day: '2027-03-04', given: '.cd' })).to.equal(`little-napoleon=${PACKED}/d.3-4`);
    const request = { variant: LITTLE, layout: LAYOUT, moves: 'd.3-4' };
    expect(requestIn(`(little-napoleon=${PACKED}/d.3-4)`)).to.deep.equal(request);
    expect(readCode(`little-napoleon%3D${PACKED}/d.3-4`)).to.deep.equal(request);
  });

  it('is refused wherever it is cut off', () => {
    const code = dealCode({ ...DEAL, day: '2027-03-04' });
    for (let length = 0; length < code.length; length++) {
      expect(() => parseLayout(readCode(code.slice(0, length)).layout, LITTLE)).to.throw(/no deal|8 piles/);
    }
  });

  it('is never taken for a seed’s code, nor a seed for it', () => {
    const seed = `little-napoleon=${PACKED}`;
    for (const code of [dealCode({ variant: 'maria', seed, given: '' }), `maria/${seed}`]) {
      expect(requestIn(code)).to.deep.equal({ variant: 'maria', seed });
    }
    expect(requestIn('maria=3')).to.deep.equal({ seed: 'maria=3' });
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
    '[napoleon-solitaire variant="forty-thieves" seed="42"]',
    'Play: [napoleon-solitaire variant=forty-thieves seed=42] [/napoleon-solitaire]',
    '[napoleon-solitaire](https://example.com/#solitaire=forty-thieves/42)',
    'https://example.com/embed.html?variant=forty-thieves&seed=42',
    '(See example.com/maria/embed.html?variant=forty-thieves&amp;seed=42.)',
    'https://example.com/embed.html?seed=5#solitaire=forty-thieves/42',
    '<iframe src="embed.html?variant=forty-thieves&amp;seed=42" title="Napoleon Solitaire"></iframe>',
    "<p><IFRAME width=400\n src='/embed.html?Variant=forty-thieves&amp;amp;seed=42#top'>",
    'From https://example.com/maria/rules: forty-thieves/42',
  ]) {
    it(`names the deal: ${text.trim()}`, () => {
      expect(requestIn(text)).to.deep.equal({ variant: 'forty-thieves', seed: '42' });
    });
  }

  it('tells a replay, and keeps its comments', () => {
    expect(readPasted('<napoleon-replay seed="1" moves="d {a > b &amp; c}" still>')).to.deep.equal({
      request: { variant: SHOULDER, seed: '1', moves: 'd {a > b & c}' },
      form: 'replay-tag',
      attributes: { seed: '1', moves: 'd {a > b & c}', still: '' },
    });
  });

  it('reads a replay’s shortcode and iframe as its tag', () => {
    const request = { variant: SHOULDER, seed: 'a b.', moves: 'd {a [b] & c}' };
    for (const text of [
      '[napoleon-replay seed="a b." still]d {a [b] &amp; c}<a href="/next">Next</a>[/napoleon-replay]',
      '<iframe src="embed.html?replay&amp;still=&amp;moves=d+%7Ba+%5Bb%5D+%26+c%7D&amp;seed=a b."></iframe>',
    ]) {
      expect(readPasted(text), text).to.deep.include({ request, form: 'replay-tag' });
      expect(readPasted(text).attributes, text).to.include({ still: '' });
    }
  });

  it('takes the layout of a tag, and its wish for an endgame', () => {
    expect(requestIn(`<napoleon-solitaire layout="${LAYOUT}">`)).to.deep.equal({ variant: SHOULDER, layout: LAYOUT });
    expect(requestIn('<napoleon-solitaire seed="daily" deals="Endgame">')).to.include({ seed: 'daily', endgame: true });
  });

  it('is a layout if it is mostly cards, even a wrong one or one that has lost its line breaks', () => {
    const texts = ['\n', '; ', ' ', ''].map((end) => LAYOUT.replaceAll('\n', end));
    for (const layout of [...texts, 'KH QH\nJH 1H', 'KH QH JH TH 9H 8H 7H 6H', LAYOUT.repeat(100)]) {
      expect(readPasted(layout)).to.deep.equal({ request: { layout }, form: 'layout' });
    }
  });

  it('is a layout if it is a position as JSON', () => {
    for (const indentation of [0, 2]) {
      const json = JSON.stringify(parseLayout(LAYOUT, LITTLE), null, indentation);
      expect(requestIn(json)).to.deep.equal({ variant: LITTLE, layout: LAYOUT });
    }
  });

  for (const [text, cause, remark] of [
    ['Dear Ann,\nas I said', 'has several lines', 'notADeal'],
    ['[["KH", "QH"], ["JH"]]', 'is JSON, but not of a position', 'notADeal'],
    ['{"variant": "maria", "tabl', 'is JSON that is cut off', 'notADeal'],
    ['{"variant": "maria", "tableau": []}', 'foundations must be a list', 'badLayout'],
    ['https://example.com/2026/my-post/', 'has an address', 'notADeal'],
    ['See https://example.com/maria/rules', 'has an address that', 'notADeal'],
    ['example.com/my-post', 'has an address that names no deal', 'notADeal'],
    ['<iframe src="https://example.com/video?seed=5"></iframe>', 'is markup', 'notADeal'],
    ['[gallery ids="1,2"]', 'is markup that names no deal', 'notADeal'],
    ['3-6 {First.} 3→6\nd', 'has moves without their deal', 'notADeal'],
    ['D W-F', 'has moves without', 'notADeal'],
    ['maria=2027-03-04=MM', 'names no deal', 'badLink'],
  ]) {
    it(`is refused if it ${cause}`, () => {
      expect(() => readPasted(text))
        .to.throw(cause)
        .that.satisfies((error) => refusalOf(error).remark === remark);
    });
  }

  it('stays a seed if it only looks like a few cards, or like data', () => {
    for (const seed of [
      '2026-12',
      '1-2 punch',
      'KH',
      'as 3d',
      'ad: 2c',
      '3d2c4c5d6c7d8c9dac',
      '[1]',
      '{x}',
      '<3',
      'v1.2',
      'Waste: not',
      '42\n',
    ]) {
      expect(requestIn(seed)).to.deep.equal({ seed });
    }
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
    expect(shareFormsOf(Game.loaded(record), (deal) => `https://example.com/#solitaire=${dealCode(deal)}`)).to.include({
      deal: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d',
      position: 'https://example.com/#solitaire=napoleons-shoulder/1/d.d.d',
      moves: 'd d d',
    });
  });

  it('start from the layout, where the game does', () => {
    const game = Game.loaded(parseMoves('3-4 d', { variant: LITTLE, layout: LAYOUT }));
    const { position, puzzle, replay: walkthrough, layout } = shareFormsOf(game);
    for (const text of [position, puzzle, walkthrough]) {
      const request = requestIn(text);
      expect(replay(parseMoves(request.moves, request))).to.deep.equal(game.position);
    }
    expect(layout).to.equal(formatLayout(game.position));
  });

  it('keep the hidden cards of a daily deal to themselves', () => {
    const layoutAfter = (moves) => {
      const record = parseMoves(moves, { variant: LITTLE, layout: LAYOUT });
      return shareFormsOf(Game.loaded({ ...record, daily: '2027-03-04' })).layout;
    };
    expect(['', 'd', '1-f'].map(layoutAfter)).to.deep.equal(['', '', '']);
    expect(layoutAfter('d 1-f')).to.include('Waste: KS JS QH');
  });

  it('offer no position and no puzzle once it is won', () => {
    expect(shareFormsOf(Game.loaded(wonGame(LITTLE)))).to.have.keys('deal', 'replay', 'moves');
  });
});

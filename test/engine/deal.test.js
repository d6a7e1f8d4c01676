import { expect } from '@open-wc/testing';
import { deal, legalMoves, SolitaireError, variants } from '../../src/engine/index.ts';
import { NICKNAMES } from '../../src/engine/variants.ts';
import { en } from '../../src/i18n/en.ts';
import { allCards, games, LITTLE, ONE_DECK, SHOULDER, VARIANTS } from '../support/games.js';

const ids = (cards) => cards.map(({ id }) => id);

describe('the deal', () => {
  for (const reference of games.deals) {
    it(`is pinned for ${reference.variant}, seed ${reference.seed}`, () => {
      const dealt = deal(reference.variant, reference.seed);
      expect({
        variant: dealt.variant,
        seed: reference.seed,
        tableau: dealt.tableau.map(({ down, up }) => ids([...down, ...up])),
        faceDown: dealt.tableau.map(({ down }) => down.length),
        foundations: dealt.foundations.map(ids),
        stock: ids(dealt.stock),
        legalMoves: legalMoves(dealt).length,
      }).to.deep.equal(reference);
    });
  }

  for (const variant of VARIANTS) {
    it(`lays out ${variant}`, () => {
      const { decks, piles, rows, faceDownRows, forcedAces } = variants[variant];
      const dealt = deal(variant, '1');
      expect(allCards(dealt)).to.have.length(decks * 52);
      expect(dealt.stock).to.have.length(decks * 52 - piles * rows);
      expect([dealt.tableau.length, dealt.foundations.length]).to.deep.equal([piles, decks * 4]);
      expect(dealt.waste).to.deep.equal([]);
      if (forcedAces && dealt.foundations.flat().length) return;
      expect(dealt.tableau.map(({ down, up }) => [down.length, up.length])).to.deep.equal(
        Array(piles).fill([faceDownRows, rows - faceDownRows]),
      );
    });
  }

  it('numbers cards by deck, then suit, then rank', () => {
    const cards = allCards(deal(SHOULDER, '1')).sort((a, b) => a.id - b.id);
    expect([0, 12, 13, 26, 51, 52, 103].map((id) => cards[id])).to.deep.equal([
      { id: 0, rank: 1, suit: 'clubs' },
      { id: 12, rank: 13, suit: 'clubs' },
      { id: 13, rank: 1, suit: 'diamonds' },
      { id: 26, rank: 1, suit: 'hearts' },
      { id: 51, rank: 13, suit: 'spades' },
      { id: 52, rank: 1, suit: 'clubs' },
      { id: 103, rank: 13, suit: 'spades' },
    ]);
  });

  it('is plain data with exactly the documented keys', () => {
    const dealt = deal(LITTLE, '11');
    expect(dealt).to.have.all.keys('variant', 'stock', 'waste', 'foundations', 'tableau');
    expect(JSON.parse(JSON.stringify(dealt))).to.deep.equal(dealt);
  });

  it('cannot be changed through the table of variants', () => {
    expect(() => (variants[SHOULDER].piles = 3)).to.throw(TypeError);
  });

  it('reads variants as people type them', () => {
    const spellings = {
      [SHOULDER]: [
        'Napoleon’s Shoulder',
        "napoleon's shoulder",
        'shoulder',
        '”napoleons-shoulder”',
        'Napoleans Shoulder',
      ],
      [LITTLE]: ['LITTLE_NAPOLEON', ' little ', 'little-napolean', 'littleNapoleon', 'little–napoleon'],
      [ONE_DECK]: ['Napoleon’s Shoulder one deck', 'one-deck'],
      'forty-thieves': [
        'Forty Thieves',
        '40 Thieves',
        'Napoleon at St Helena',
        'Napoléon at St. Helena',
        'Big Forty',
        'Le Cadran',
      ],
      josephine: ['Josephine', 'Joséphine', 'JOSE\u0301PHINE'],
      'napoleons-square': ["Napoleon's Square", 'square'],
      'napoleons-exile': ['Napoleon’s Exile', 'exile'],
      maria: ['Maria Luisa'],
      'number-ten': ['Number Ten', 'Number 10'],
    };
    for (const [variant, typed] of Object.entries(spellings)) {
      for (const name of typed) expect(deal(name, '1').variant, name).to.equal(variant);
    }
  });

  it('knows each game by its id, its English name and its other names', () => {
    for (const variant of VARIANTS) {
      for (const name of [variant, en.variants[variant], ...(NICKNAMES[variant] ?? [])]) {
        expect(deal(name, '1').variant, name).to.equal(variant);
      }
    }
  });

  it('reads seeds as people type them, and otherwise exactly', () => {
    for (const seed of [42, '”42”', ' „ 42“\u00a0', '«42»', '42″', '‘42′\n']) {
      expect(deal(SHOULDER, seed), `${seed}`).to.deep.equal(deal(SHOULDER, '42'));
    }
    expect(deal(SHOULDER, 'E\u0301lan')).to.deep.equal(deal(SHOULDER, '\u00c9lan'));
    expect(deal(SHOULDER, 0)).to.deep.equal(deal(SHOULDER, '0'));
    for (const [one, other] of [
      ['Jena', 'jena'],
      ['4 2', '42'],
      ['"42"', '42'],
      ['042', '42'],
    ]) {
      expect(deal(SHOULDER, one)).to.not.deep.equal(deal(SHOULDER, other));
    }
  });

  it('names the fault in a bad variant or seed', () => {
    for (const name of ['klondike', 'constructor', '', undefined, 7]) {
      expect(() => deal(name, '1')).to.throw(SolitaireError, /Unknown variant .*little-napoleon/);
    }
    for (const seed of ['', ' ” ', null, undefined]) expect(() => deal(SHOULDER, seed)).to.throw(/missing or empty/);
    expect(() => deal(SHOULDER, ' Daily')).to.throw(/"daily" names no one deal/);
    expect(() => deal(SHOULDER, {})).to.throw(/text or a number/);
    expect(() => deal(SHOULDER, 'x'.repeat(257))).to.throw(/257 characters. Use up to 256/);
    expect(deal(SHOULDER, '🂡'.repeat(256)).stock).to.have.length(56);
  });
});

import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import {
  deal,
  formatLayout,
  formatMoves,
  legalMoves,
  parseLayout,
  parseMoves,
  play,
  replay,
  SolitaireError,
  status,
  variants,
} from '../../src/engine/index.ts';
import { canonicalLayout, inlineLayout } from '../../src/engine/layout.ts';
import { readRecord } from '../../src/engine/record.ts';
import { allCards, DRAW, LITTLE, SHOULDER, VARIANTS, wonGame } from '../support/games.js';
import { anyPosition, facesOf, LAYOUT, SOLUTION } from '../support/layouts.js';

const check = (property, numRuns) => fc.assert(property, { seed: 1805, numRuns });
const withoutFoundations = (layout) => layout.replace(/^Foundations.*\n/, '');
const names = (cards) => cards.map(({ rank, suit }) => `${rank}${suit[0]}`).join(' ');
const topsOf = (text, variant = LITTLE) => canonicalLayout(text, variant).split('\n')[0];

/** The given lines, and then empty piles. */
const withEmptyPiles = (text, count) => text + '\n:'.repeat(count);

function expectFault(text, message, variant = LITTLE) {
  expect(() => parseLayout(text, variant))
    .to.throw(SolitaireError, message)
    .with.property('code', 'invalid-layout');
}

describe('a layout', () => {
  it('runs from the lowest card to the top, but the stock from its next card', () => {
    const { stock, waste, tableau, foundations } = parseLayout(
      LAYOUT.replace('QH', 'QH KH').replace('KH JH', 'JH'),
      'Little',
    );
    expect([stock, waste, tableau[0].down, tableau[0].up, tableau[2].up].map(names)).to.deep.equal([
      '13h 12h',
      '13s 11s',
      '13d',
      '12d',
      '10s 12s',
    ]);
    expect(foundations.map((pile) => pile.length)).to.deep.equal([13, 13, 13, 11, 13, 10, 13, 9]);
  });

  it('is written as it was published', () => {
    expect(canonicalLayout(LAYOUT, LITTLE)).to.equal(LAYOUT);
    expect(formatLayout(deal(SHOULDER, 1))).to.match(
      /^Foundations: - - - - - - - -\nStock:( \w+){56}(\n:( \w+){4}){12}$/,
    );
  });

  it('gives any position back, with each card of the pack once', () => {
    const seen = new Set();
    const holds = (position) => {
      const layout = formatLayout(position);
      const read = parseLayout(layout, position.variant);
      expect(facesOf(read)).to.equal(facesOf(position));
      expect(formatLayout(read)).to.equal(layout);
      expect(canonicalLayout(inlineLayout(layout), position.variant)).to.equal(layout);
      expect(new Set(allCards(read).map(({ id }) => id)).size).to.equal(variants[position.variant].decks * 52);
      seen.add(position.variant);
    };
    check(fc.property(anyPosition, holds), 200);
    expect([...seen]).to.have.members(VARIANTS);
  });

  it('needs no foundations, which then have the same cards in an order of their own', () => {
    const sorted = (position) => facesOf({ ...position, foundations: [] }) + position.foundations.map(names).sort();
    const holds = (position) => {
      const read = parseLayout(withoutFoundations(formatLayout(position)), position.variant);
      expect(sorted(read)).to.equal(sorted(position));
    };
    check(fc.property(anyPosition, holds), 100);
    expect(canonicalLayout(withoutFoundations(LAYOUT), LITTLE)).to.equal(LAYOUT);
    const clubs = withEmptyPiles('AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC', 7);
    expect(topsOf(clubs)).to.equal('Foundations: KC KD KD KH KH KS KS -');
  });

  it('has its forced aces played, and is then the same as one that has them up', () => {
    const clubs = 'KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C';
    const played = parseLayout(withEmptyPiles(`<${clubs}> AC`, 7), LITTLE);
    expect([names(played.foundations[7]), names(played.tableau[0].up)]).to.deep.equal(['1c', '2c']);
    expect(parseLayout(formatLayout(played), LITTLE)).to.deep.equal(played);
    expect(topsOf(withEmptyPiles(`${clubs} AC`, 11), SHOULDER)).to.match(/ -$/);
  });

  it('may be won already, and may hide cards in any game', () => {
    expect(status(parseLayout(formatLayout(replay(wonGame(LITTLE))), LITTLE))).to.equal('won');
    expect(names(parseLayout(withEmptyPiles('(KS) QS', 11), SHOULDER).tableau[0].down)).to.equal('13s');
  });

  for (const [name, edit] of Object.entries({
    semicolons: (text) => `${text.replaceAll('\n', ';')};`,
    'lost line breaks': (text) => text.replaceAll('\n', ''),
    'spaces for line breaks': (text) => text.replaceAll('\n', ' '),
    'empty lines and indentation': (text) => `\ufeff\r\n${text.replaceAll('\n', ' \r\n\r\n\t')}\r\n`,
    'no colons, and dashes for empty piles': (text) => text.replace(/^: /gm, '').replace(/^:$/gm, '-'),
    'en dashes for empty piles': (text) => text.replace(/^:$/gm, ': –'),
    'numbered piles': (text, number = 0) => text.replace(/^:/gm, () => `${++number}:`),
    'the numbers of a list': (text, number = 0) => text.replace(/^:/gm, () => `${++number}.`),
    'small letters, T and Talon': (text) => text.replace('Stock', 'Talon').replaceAll('10', 'T').toLowerCase(),
    'round brackets, and commas': (text) => text.replace('<KD>', '(KD)').replace(/([CDHS]) /g, '$1, '),
    'a face-down stock': (text) => text.replace('QH', '<QH>'),
    'the stock and the waste last': (text) => text.replace(/(\nStock.*\nWaste.*)([^]*)/, '$2$1'),
    'suit signs': (text) => text.replace(/H\b/g, '♥').replace(/S\b/g, '♠').replace(/D\b/g, '♢').replace(/C\b/g, ' ♣'),
    emoji: (text) => text.replace(/H\b/g, '❤\ufe0f').replace(/S\b/g, '♠\ufe0f').replace(/D\b/g, '♦\ufe0e'),
    'full-width letters': (text) => text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
    'no-break spaces, also before a colon': (text) => text.replaceAll(' ', '\u00a0').replaceAll(':', '\u202f:'),
    'curly quotes and invisible marks': (text) => `”\u200e${text.replaceAll('H', '\u00adH\u200b')}″`,
    entities: (text) => text.replace('<', '&lt;').replace('>', '&#x3E;').replace('QH', 'Q&hearts;&nbsp;'),
    'entities escaped twice': (text) => text.replace('<', '&amp;lt;').replace('>', '&amp;#62;'),
    'the tags of an editor': (text) => `<p>${text.replaceAll('\n', '<br />\n').replace('QD', 'QD</kd>')}</p>`,
    'the headings of PySol': (text) => text.replace(/^.*/, 'Founds: C-K C-K D-K D-J H-K H-T S-K S-9\nFC: - -'),
    'the headings of Freecell Solver': (text) =>
      text.replace(/^.*/, 'Foundations: C-K C-K D-K D-J \nFoundations: H-K H-10 S-K S-9 \nFreecells:   '),
  })) {
    it(`is read with ${name}`, () =>
      expect(parseLayout(edit(LAYOUT), LITTLE)).to.deep.equal(parseLayout(LAYOUT, LITTLE)));
  }

  it('may leave out empty foundations, or write them as Freecell Solver does', () => {
    const opening = formatLayout(deal('one-deck', 1));
    for (const tops of ['', '-', 'H-0 C-0 D-0 S-0']) {
      expect(canonicalLayout(opening.replace('- - - -', tops), 'one-deck')).to.equal(opening);
    }
  });
});

describe('a wrong layout', () => {
  const BARE = withoutFoundations(LAYOUT);

  for (const [text, fault] of [
    [LAYOUT.replace('KH JH', 'KH JH QD'), 'line 5, "QD": one too many, since it is already in line 1 and in line 4'],
    [BARE.replace('10S', 'KS KS 10S'), 'line 5, "KS": one too many, since it is already in line 2 and in line 5'],
    [LAYOUT.replace('KH JH', 'KH'), 'line 1, "JH": one is missing'],
    [BARE.replace('KH JH', 'JH'), 'line 1, "QH": one KH is missing'],
    [LAYOUT.replace('<KD> QD', '<KD> <QD>'), 'line 4, "QD": the top card of a pile must be face up'],
    [LAYOUT.replace('<KD> QD', 'KH <KD> QD'), 'line 4, "KD": a face-down card cannot lie on a face-up one'],
    [LAYOUT.replace('KS JS', '(KS) JS'), 'line 3, "KS": the cards of the waste are face up'],
    [BARE.replace('10S', '9C 9C 9C 10S'), 'line 5, "9C": one too many, since it is already twice in line 5'],
    [
      `${LAYOUT}${'\n:'.repeat(4)}`,
      'line 12: little-napoleon has 8 piles, not 12. If the layout is of napoleons-shoulder or',
    ],
    [`${LAYOUT}\n:`, 'line 12: little-napoleon has 8 piles, not 9'],
    [LAYOUT.slice(0, -2), 'line 10 is the last, but little-napoleon has 8 piles, not 7'],
    [LAYOUT.replace(': KH JH', '3: KH JH'), 'line 5: this is pile 2, not pile 3'],
    [LAYOUT.replace('9S', '9S -'), 'line 1: little-napoleon has 8 foundations, not 9'],
    [LAYOUT.replace('QH', '11H'), 'line 2, "11H": a card is written like'],
    [LAYOUT.replace('QH', 'QHX'), 'line 2, "QHX": a card is written like'],
    [LAYOUT.replace('<KD>', '<KD'), 'line 4, ": <KD QD": the bracket of a face-down card is not closed'],
    [LAYOUT.replace('KH JH', 'KH - JH'), 'line 5, "-": a dash stands alone'],
    [LAYOUT.replace('Stock', 'Reserve'), 'line 2, "Reserve:": the headings are'],
    [LAYOUT.replace('Stock', 'Freecells'), 'line 2, "QH": this game has no free cells'],
    [LAYOUT.replace('Stock', 'Waste'), 'line 3: the waste is already given in line 2'],
    [' \n', 'it is empty'],
    [{}, 'expected text, not an object'],
    [LAYOUT.padEnd(4001), 'it has 4001 characters, and the limit is 4,000'],
  ]) {
    it(`says: ${fault}`, () => expectFault(text, `Invalid layout: ${fault}`));
  }

  it('counts its lines as an editor shows them', () => {
    const wrong = LAYOUT.replace('10S', '1S');
    for (const end of ['\r\n', ';', ';\n', '<br>\n']) expectFault(wrong.replaceAll('\n', end), 'line 6,');
    expectFault(`\n\n${wrong}`, 'line 8,');
  });

  it('is refused with its own error, or is a whole pack, however it is damaged', () => {
    const holds = (at, length, insert) => {
      try {
        formatLayout(parseLayout(LAYOUT.slice(0, at) + insert + LAYOUT.slice(at + length), LITTLE));
      } catch (error) {
        expect(error.code).to.equal('invalid-layout');
      }
    };
    const inserts = fc.string({ unit: fc.constantFrom(...'AKT10CHS-:;<>() \n&#ſ'), maxLength: 4 });
    check(fc.property(fc.nat(LAYOUT.length), fc.nat(4), inserts, holds), 1000);
  });

  it('is not written for what is no position', () => {
    expect(() => formatLayout({ ...deal(LITTLE, 1), stock: [] })).to.throw(SolitaireError, /Invalid position/);
  });
});

describe('the record of a game from a layout', () => {
  const record = parseMoves(SOLUTION, { variant: 'Little', layout: inlineLayout(withoutFoundations(LAYOUT)) });

  it('has format 2, the canonical layout and no seed', () => {
    expect(record).to.have.keys('format', 'variant', 'layout', 'moves');
    expect(record).to.include({ format: 2, variant: LITTLE, layout: LAYOUT });
    expect([status(replay(record)), formatMoves(record)]).to.deep.equal(['won', SOLUTION]);
    expect(readRecord({ ...record, layout: LAYOUT.toLowerCase() })).to.include({ seed: '', layout: LAYOUT });
  });

  it('plays on as the game did that its layout was taken from', () => {
    const holds = (start, choices) => {
      const taken = { format: 2, variant: start.variant, layout: formatLayout(start), moves: [] };
      let position = start;
      for (const choice of choices) {
        const legal = legalMoves(position);
        if (!legal.length) break;
        taken.moves.push(legal[choice % legal.length]);
        position = play(position, taken.moves.at(-1));
      }
      expect(facesOf(replay(taken))).to.equal(facesOf(position));
      expect(parseMoves(formatMoves(taken), taken)).to.deep.equal(taken);
    };
    check(fc.property(anyPosition, fc.array(fc.nat(), { maxLength: 30, size: 'max' }), holds), 60);
  });

  it('cannot name a seed as well, in either format', () => {
    expect(() => replay({ ...record, seed: '1' })).to.throw(SolitaireError, /format 2 starts from its "layout"/);
    expect(() => replay({ ...wonGame(LITTLE), layout: LAYOUT })).to.throw(SolitaireError, /format 1 starts from/);
    expect(() => parseMoves('d', { ...record, seed: 1 })).to.throw(SolitaireError, /not from both/);
    expect(status(replay({ ...wonGame(LITTLE), layout: 'two columns' }))).to.equal('won');
  });

  it('is refused without a good layout', () => {
    expect(() => replay({ format: 2, variant: LITTLE, moves: [DRAW] })).to.throw(SolitaireError, /Invalid layout/);
  });

  it('tells whether the solution was shown', () => {
    const marks = [true, false, undefined].map((sawSolution) => readRecord({ ...record, sawSolution }).sawSolution);
    expect(marks).to.deep.equal([true, undefined, undefined]);
  });
});

import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deal, formatMoves, legalMoves, parseMoves, play, SolitaireError, variants } from '../../src/engine/index.ts';
import { readNotation, writeNotation } from '../../src/engine/notation.ts';
import { DRAW, games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';

const START = { variant: SHOULDER, seed: '1' };
const OPENING = '5-f 2-7 2-f 11-2 9-5 d';
const LITTLE_GAME = wonGame(LITTLE);

const move = (from, to, count = 1) => ({ from, to, count });
const movesOf = (text, start = START) => parseMoves(text, start).moves;

/** A reference game up to its first move that passes `isWanted`. */
const upToFirst = (record, isWanted) => upTo(record, record.moves.findIndex(isWanted) + 1);
const WITH_RUN = upToFirst(LITTLE_GAME, ({ count }) => count === 3);

/** Puts the next number before each word that it is given. */
function numbering(mark) {
  let number = 0;
  return (word) => `${++number}${mark}${word}`;
}

function expectFault(text, message, start = START) {
  expect(() => parseMoves(text, start))
    .to.throw(SolitaireError, message)
    .with.property('code', 'invalid-moves');
}

describe('formatMoves', () => {
  it('writes draws, single cards and moves to a foundation', () => {
    expect(formatMoves(upTo(wonGame(SHOULDER), 6))).to.equal(OPENING);
    expect(formatMoves(upTo(wonGame(SHOULDER), 0))).to.equal('');
  });

  it('writes the waste card and a run', () => {
    const fromWaste = upToFirst(LITTLE_GAME, ({ from, to }) => from === 'waste' && to === 't3');
    expect(formatMoves(fromWaste)).to.match(/ w-3$/);
    const { from, to } = WITH_RUN.moves.at(-1);
    expect(formatMoves(WITH_RUN).split(' ').at(-1)).to.equal(`${from.slice(1)}-${to.slice(1)}x3`);
  });

  it('numbers a foundation only where it is not the leftmost that takes the card', () => {
    const moves = [move('t5', 'f3'), move('t2', 't7'), move('t2', 'f3')];
    expect(formatMoves({ format: 1, ...START, moves })).to.equal('5-f3 2-7 2-f');
  });

  it('leaves out forced aces, and writes automatic moves like others', () => {
    expect(formatMoves(LITTLE_GAME).split(' ')).to.have.length(LITTLE_GAME.moves.length);
    expect(formatMoves({ format: 1, ...START, moves: [{ from: 't5', to: 'f1', auto: true }] })).to.equal('5-f');
  });

  it('refuses a bad record', () => {
    const record = { format: 1, ...START, moves: [DRAW, move('t1', 'f1')] };
    expect(() => formatMoves(record)).to.throw(SolitaireError, /Invalid record: move 2/);
  });
});

describe('parseMoves', () => {
  it('gives a record, with the variant and the seed as they are dealt', () => {
    expect(parseMoves('5-F3 2-7 2-f D', { variant: 'Shoulder', seed: 1 })).to.deep.equal({
      format: 1,
      ...START,
      moves: [move('t5', 'f3'), move('t2', 't7'), move('t2', 'f3'), DRAW],
    });
  });

  it('takes a number or a count that is not needed', () => {
    expect(movesOf('5-f1 2-7x1')).to.deep.equal(movesOf('5-f 2-7'));
  });

  it('finds no move in an empty text', () => {
    for (const text of ['', ' \n', '...', '{Only a comment}']) expect(movesOf(text)).to.deep.equal([]);
  });

  for (const [name, edit] of Object.entries({
    capitals: (text) => text.toUpperCase(),
    commas: (text) => text.replaceAll(' ', ', '),
    dots: (text) => `${text.replaceAll(' ', '.')}.`,
    ellipses: (text) => text.replaceAll(' ', '…'),
    'line breaks and tabs': (text) => text.replaceAll(' d', '\r\n\td').replaceAll(' w', '\u0085\u2028w'),
    'no-break spaces': (text) => text.replaceAll(' d', '\u202fd').replaceAll(' ', '\u00a0'),
    'en dashes and times signs': (text) => text.replaceAll('-', '–').replaceAll('x', '×'),
    'em dashes': (text) => text.replaceAll('-', '—'),
    'minus signs': (text) => text.replaceAll('-', '−'),
    'no-break hyphens': (text) => text.replaceAll('-', '\u2011'),
    'invisible marks': (text) => `\ufeff\u200e ${text.replaceAll('-', '-\u200b')}\u00ad`,
    'curly quotes around it': (text) => `”${text}″`,
    semicolons: (text) => text.replaceAll(' ', '; '),
    numbers: (text) => text.replace(/\S+/g, numbering('. ')),
    'numbers without a space': (text) => text.replace(/\S+/g, numbering(')')),
    'numbers before comments': (text) => text.replace(/\S+/g, numbering('. {Now:} ')),
    'typed arrows': (text) => text.replaceAll('-', '->'),
    'arrows from an editor': (text) => text.replaceAll('-f', '→f').replaceAll('-', '&#8211;&gt;'),
    'spaces inside moves': (text) => text.replaceAll('-', ' - ').replaceAll('x', ' x '),
    'marks of praise and doubt': (text) => `${text.replaceAll(' d', '! d?').replaceAll(' w', ' !? w')}!!`,
    'full-width letters': (text) => text.replace(/[!-~]/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0)),
    'the tags of an editor': (text) => `<p>${text.replaceAll(' ', '<br />')}</p>`,
    'comments for separators': (text) => text.replaceAll(' ', '{d, then 5-7.}'),
  })) {
    it(`reads a text with ${name}`, () => {
      expect(movesOf(edit(formatMoves(WITH_RUN)), WITH_RUN)).to.deep.equal(WITH_RUN.moves);
    });
  }

  for (const word of ['dd', '5', '5-', '-7', '5-w', 'f1-3', 't5-t7', '0-7', '05-7', '5-f0', '5-7x', '5-7x0', '}']) {
    it(`refuses ${word}`, () => expectFault(`d {a} d ${word} d`, `move 3, "${word}": a move is written like`));
  }

  for (const [text, fault] of [
    ['d 1–2', 'move 2, "1–2": a card goes only on a card one rank higher'],
    ['W-3', 'move 1, "W-3": there is no card to move'],
    ['w-f', 'move 1, "w-f": there is no card to move'],
    ['13-1', 'move 1, "13-1": this game has no such pile'],
    ['13-f', 'move 1, "13-f": this game has no such pile'],
    ['5-f9', 'move 1, "5-f9": this game has no such pile'],
    ['1-f', 'move 1, "1-f": no foundation takes that card'],
    ['2-7x2', 'move 1, "2-7x2": only one card can move at a time'],
    ['5-fx2', 'move 1, "5-fx2": only one card can move at a time'],
    ['d '.repeat(57), 'move 57, "d": there is no card to move'],
    ['d d {so far d d', 'the comment after move 2, "{so far d d", has no closing brace'],
    ['{', 'the comment before move 1, "{", has no closing brace'],
    [
      '{She said ',
      'the comment before move 1, "{She said", has no closing brace. In a tag, a " in a comment ends the attribute: write &quot; or curly quotes there',
    ],
    ['1. d 3. 5-f', 'move 2, "3.": its number should be 2'],
    ['1. d 2.', 'move 2 has a number, but the move is missing'],
    [null, 'expected text, not null'],
  ]) {
    it(`says: ${fault}`, () => expectFault(text, `Invalid moves: ${fault}.`));
  }

  it('quotes only the start of a long word or comment', () => {
    for (const character of '5{') expectFault(character.repeat(1_000_000), /^.{50,220}$/);
  });

  it('refuses more than 20,000 moves before it plays any', () => {
    expectFault('1-1 '.repeat(20_001), /move 20001, "1-1": the limit is 20,000 moves/);
    expectFault('1-1 {} '.repeat(20_000), /move 1, /);
  });

  it('refuses a bad variant or seed as deal does', () => {
    expect(() => parseMoves('d')).to.throw(SolitaireError, /Unknown variant/);
    expect(() => parseMoves('d', { variant: LITTLE })).to.throw(SolitaireError, /seed is missing/);
    expect(() => parseMoves('d', { variant: LITTLE, seed: 'daily' })).to.throw(SolitaireError, /"daily"/);
  });
});

describe('readNotation', () => {
  it('keeps each comment as it is written, with the number of moves before it', () => {
    expect(readNotation('{ The deal. } 5-f 2-7{A 2–3, {free}{Next:\nD} d {}', START).comments).to.deep.equal([
      { after: 0, text: 'The deal.' },
      { after: 2, text: 'A 2–3, {free' },
      { after: 2, text: 'Next:\nD' },
      { after: 3, text: '' },
    ]);
  });
});

describe('a comment', () => {
  const textOf = (comment) => readNotation(`d {${comment}}`, START).comments[0].text;

  it('keeps its lines and paragraphs, less the indentation of the tag', () => {
    expect(textOf('\r\n  One. \r\n\t\r\n\r\n  Two,\r  three.\n')).to.equal('One.\n\nTwo,\nthree.');
  });

  it('keeps what would be tidied up in moves', () => {
    const text = '1. <br> 5 - f; &gt; ！ \u200f❤\ufe0f';
    expect(textOf(text)).to.equal(text);
  });

  it('is written back in its place, and cannot end early', () => {
    const text = '{The deal.} 5-f 2-7 {One.\n\nTwo.} {Three.} d';
    const { record, comments } = readNotation(text, START);
    expect(writeNotation(record, comments)).to.equal(text);
    expect(writeNotation(record, [{ after: 3, text: 'a {b} d' }])).to.equal('5-f 2-7 d {a (b) d}');
  });
});

describe('a record comes back from its notation', () => {
  it('for the reference games', () => {
    for (const record of [...games.won, ...games.lost, ...games.deadEnd]) {
      expect(parseMoves(formatMoves(record), record)).to.deep.equal(record);
    }
  });

  for (const variant of Object.keys(variants)) {
    it(`for random games of ${variant}`, () => {
      const holds = (seed, choices) => {
        const record = { format: 1, variant, seed: `${seed}`, moves: [] };
        let position = deal(variant, seed);
        for (const choice of choices) {
          const legal = legalMoves(position);
          if (!legal.length) break;
          record.moves.push(legal[choice % legal.length]);
          position = play(position, record.moves.at(-1));
        }
        expect(parseMoves(formatMoves(record), record)).to.deep.equal(record);
      };
      const choices = fc.array(fc.nat(), { maxLength: 300, size: 'max' });
      fc.assert(fc.property(fc.nat(), choices, holds), { seed: 1805, numRuns: 60 });
    });
  }
});

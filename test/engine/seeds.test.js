import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { deal, parseMoves, replay, SolitaireError } from '../../src/engine/index.ts';
import { readSeed } from '../../src/engine/spelling.ts';
import { pickSeed } from '../../src/solver/index.ts';
import { mount, replace } from '../support/board.js';
import { LITTLE } from '../support/games.js';

/** Marks of two classes in turn, which normalising has to sort. */
const MARKS = `a${'\u0301\u0323'.repeat(40_000)}`;

/** The documented reading, word for word and at any cost. Undefined for a seed that is too long. */
function plainReading(text) {
  const seed = text.normalize('NFC').replace(/^[\s“”„‘’«»″′]+|[\s“”„‘’«»″′]+$/g, '');
  return [...seed].length > 256 ? undefined : seed;
}

function reading(text) {
  try {
    return readSeed(text);
  } catch (error) {
    if (error.code !== 'invalid-seed') throw error;
  }
}

/** From now on, notes the length of each text that is normalised. */
function watchNormalising() {
  const { normalize } = String.prototype;
  const lengths = [];
  replace(String.prototype, 'normalize', {
    value(form) {
      lengths.push(this.length);
      return normalize.call(this, form);
    },
  });
  return lengths;
}

describe('a seed of 80,000 combining marks', () => {
  for (const [name, action] of Object.entries({
    deal: () => deal(LITTLE, MARKS),
    replay: () => replay({ format: 1, variant: LITTLE, seed: MARKS, moves: [] }),
    parseMoves: () => parseMoves('d', { variant: LITTLE, seed: MARKS }),
    pickSeed: () => pickSeed(LITTLE, MARKS),
  })) {
    it(`is refused by ${name} without being normalised`, () => {
      const lengths = watchNormalising();
      expect(action).to.throw(SolitaireError, /too long/);
      expect(lengths).to.deep.equal([]);
    });
  }

  it('is refused as an attribute without being normalised', async () => {
    const lengths = watchNormalising();
    const board = await mount({ seed: MARKS });
    expect(board.heardOf('error').map(({ code }) => code)).to.deep.equal(['invalid-seed']);
    expect(lengths).not.to.include(MARKS.length);
  });
});

describe('a seed', () => {
  it('may have 256 of the characters that take the most room before NFC', () => {
    const roomOf = (character) => character.normalize('NFD').length;
    let roomiest = 'a';
    for (let code = 0; code <= 0x10ffff; code++) {
      const character = String.fromCodePoint(code);
      if (roomOf(character) > roomOf(roomiest) && character.normalize('NFC') === character) roomiest = character;
    }
    for (const character of [roomiest, 'ᾂ', '각', '🂡']) {
      expect(reading(character.normalize('NFD').repeat(256))).to.equal(character.repeat(256));
      expect(reading(character.normalize('NFD').repeat(257))).to.equal(undefined);
    }
  });

  it('may have any amount of padding, but only at its ends', () => {
    const padding = ' \u00a0“\n'.repeat(50_000);
    expect(reading(`${padding}42${padding}`)).to.equal('42');
    expect(reading(padding)).to.equal('');
    expect(reading(`4${padding}2`)).to.equal(undefined);
  });

  it('reads as if it were normalised first and measured last', () => {
    const piece = fc.constantFrom(
      ...'ae \u2000\u00a0”«\u0301\u0323\u0344\u1100\u1161\u11a8🂡\ud800',
      'ᾂ'.normalize('NFD'),
    );
    const run = fc.tuple(piece, fc.oneof(fc.nat(2), fc.nat(300))).map(([text, times]) => text.repeat(times));
    const text = fc.array(run, { maxLength: 6 }).map((runs) => runs.join(''));
    const holds = (typed) => void expect(reading(typed)).to.equal(plainReading(typed));
    fc.assert(fc.property(text, holds), { seed: 1805, numRuns: 1000 });
  });
});

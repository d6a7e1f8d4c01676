// A deal as people pass it round: `<variant>/<seed>`, with `/<moves>` for a position. Published codes must stay readable.
import { SolitaireError } from '../../engine/errors.js';
import { formatMoves } from '../../engine/notation.js';
import { RECORD_FORMAT } from '../../engine/record.js';
import { unpackMoves } from '../play/packed-moves.js';
import type { Deal, DealRequest } from './deal.js';

/** What stands before a code in an address. */
export const LINK_MARK = '#solitaire=';

/** What the sentence around a code may put at its end, in ASCII and beyond. */
const ASCII_MARKS = '.,;:!?*~\'"`)]}>';
const WIDE_MARKS = '。、，．；：！？）」』】〉》…”’»';
const LONGEST_MARK = encodeURIComponent('。').length;

/** Encodes the marks that `encodeURIComponent` leaves, so that none at the end is taken for the sentence's. */
function encoded(seed: string): string {
  const whole = seed.replace(/\p{Cs}/gu, '\uFFFD');
  return encodeURIComponent(whole).replace(/[.!*'()~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A deal's given moves in notation. */
export function givenNotation({ variant, seed, given }: Deal): string {
  return given && formatMoves({ format: RECORD_FORMAT, variant, seed, moves: unpackMoves(given) });
}

export function dealCode(deal: Deal): string {
  const moves = givenNotation(deal).replaceAll(' ', '.');
  // A seed that ends outside ASCII gets a closing slash, so that its end is never stripped as punctuation.
  const hasThirdPart = moves || /\P{ASCII}$/u.test(deal.seed);
  return [deal.variant, encoded(deal.seed), ...(hasThirdPart ? [moves] : [])].join('/');
}

/** The length of the mark that a text ends in, or 0. A browser encodes a wide mark when it follows the link. */
function lastMarkLength(text: string): number {
  const marks = [...ASCII_MARKS, ...WIDE_MARKS, ...[...WIDE_MARKS].map(encodeURIComponent)];
  return marks.find((mark) => text.endsWith(mark))?.length ?? 0;
}

function withoutSentenceMarks(code: string): string {
  let end = code.length;
  let length: number;
  do {
    length = lastMarkLength(code.slice(Math.max(0, end - LONGEST_MARK), end));
    end -= length;
  } while (length);
  const [bare, marks] = [code.slice(0, end), code.slice(end)];
  // Older links have no closing slash. In those, an encoded mark after encoded letters belongs to the seed.
  const marksOfSeed = /%[89AB][\dA-F]$/.test(bare) ? /^(%[\dA-F]{2})*/.exec(marks)?.[0] : '';
  return bare + marksOfSeed;
}

/** Throws for a code that lacks a part, or is cut off inside an encoded character. */
export function readCode(code: string): DealRequest {
  const noDeal = new SolitaireError('invalid-seed', 'The link names no deal.');
  let parts: string[];
  try {
    parts = withoutSentenceMarks(code).split('/').map(decodeURIComponent);
  } catch {
    throw noDeal;
  }
  const [variant, seed, ...moveParts] = parts;
  if (!variant || !seed) throw noDeal;
  const moves = moveParts.join(' ').trim();
  return { variant, seed, ...(moves && { moves }) };
}

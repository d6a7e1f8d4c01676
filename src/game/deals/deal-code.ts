// A deal as people pass it round: `<variant>/<seed>` or `<variant>=[<day>=]<packed layout>`, with `/<moves>` for a
// position. No variant has `=` in its name, so neither form is ever taken for the other. Published codes must stay readable.
import { SolitaireError } from '../../engine/errors.js';
import { MAX_LAYOUT_LENGTH } from '../../engine/layout-text.js';
import { formatMoves } from '../../engine/notation.js';
import { openingOf } from '../../engine/opening.js';
import { recordedDeal } from '../../engine/record.js';
import { unpackMoves } from '../play/packed-moves.js';
import type { Deal, DealRequest } from './deal.js';
import { packLayout, unpackLayout } from './packed-layout.js';

/** What stands before a code in an address. */
export const LINK_MARK = '#solitaire=';

/** Whatever follows the letters and digits of the layout belongs to the sentence around it. */
const LAYOUT_CODE = /^([^=]+)=(?:(\d{4}-\d\d-\d\d)=)?([A-Za-z\d]*)/;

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
export function givenNotation(deal: Deal): string {
  return deal.given && formatMoves({ ...recordedDeal(deal), moves: unpackMoves(deal.given) });
}

/** A seed tells its day by itself, and a layout does not. */
function layoutCode(deal: Deal): string {
  const day = deal.day && !deal.given ? [deal.day] : [];
  return [deal.variant, ...day, packLayout(openingOf(deal))].join('=');
}

export function dealCode(deal: Deal): string {
  const moves = givenNotation(deal).replaceAll(' ', '.');
  if (deal.layout) return layoutCode(deal) + (moves && `/${moves}`);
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

/** What the first parts of a code ask for, and the parts that are left. */
interface CodeHead {
  request: DealRequest;
  moveParts: string[];
}

function readSeedHead([variant, seed, ...moveParts]: string[]): CodeHead | undefined {
  return variant && seed ? { request: { variant, seed }, moveParts } : undefined;
}

function readLayoutHead([first, ...moveParts]: string[]): CodeHead | undefined {
  const [, variant, daily, packed = ''] = LAYOUT_CODE.exec(first) ?? [];
  const layout = packed.length <= MAX_LAYOUT_LENGTH && unpackLayout(packed);
  return layout ? { request: { variant, layout, ...(daily && { daily }) }, moveParts } : undefined;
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
  const head = parts[0].includes('=') ? readLayoutHead(parts) : readSeedHead(parts);
  if (!head) throw noDeal;
  const moves = head.moveParts.join(' ').trim();
  return { ...head.request, ...(moves && { moves }) };
}

// The text of a layout, as rows of cards. Whatever this reads today, it must read for ever.
import { withoutMarkup } from '../helpers/markup.js';
import { INVISIBLE } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { SUITS, type Face } from './cards.js';
import { SolitaireError } from './errors.js';

export const MAX_LAYOUT_LENGTH = 4000;

export type RowKind = 'foundations' | 'stock' | 'waste' | 'cells' | 'pile';

/** A card where it is written. Rank 0 stands for an empty place. */
export interface WrittenCard extends Face {
  isFaceDown: boolean;
  lineNumber: number;
}

/** A heading, and the cards after it. */
export interface Row {
  kind: RowKind;
  lineNumber: number;
  /** The number that a pile is given. */
  number?: number;
  cards: WrittenCard[];
}

const RANKS = ['0', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
/** In the order of `SUITS`. */
const SUIT_SIGNS = ['C♣♧', 'D♦♢', 'H♥♡❤', 'S♠♤'];

/** `FOUNDS` and `FC` are PySol's. Freecell Solver lists its free cells even in a game that has none. */
const HEADINGS: Record<string, RowKind> = {
  FOUNDATIONS: 'foundations',
  FOUNDATION: 'foundations',
  FOUNDS: 'foundations',
  STOCK: 'stock',
  TALON: 'stock',
  WASTE: 'waste',
  FREECELLS: 'cells',
  FC: 'cells',
};

const SUIT = `[${SUIT_SIGNS.join('')}]`;
const RANK = '10|[2-9ATJQK]';
const TOKEN = new RegExp(
  [
    `(?<rank>${RANK}) ?(?<suit>${SUIT})`,
    // Freecell Solver writes a foundation as H-5, or as H-0 while it is empty.
    `(?<suitFirst>${SUIT})-(?<rankLast>0|${RANK})`,
    `(?<heading>${Object.keys(HEADINGS).join('|')}) *:`,
    '(?<number>\\d+) *[:.)]',
    '(?<sign>[-:<>()])',
    '(?<other>[^ ]+)',
  ].join('|'),
  'gi',
);
const LINE_END = /; *\r?\n|\r\n|[;\n\r\v\f\u0085\u2028\u2029]/;

export function cardName({ rank, suit }: Face): string {
  return RANKS[rank] + SUIT_SIGNS[SUITS.indexOf(suit)][0];
}

export function invalidLayout(fault: string): SolitaireError {
  return new SolitaireError('invalid-layout', `Invalid layout: ${fault}.`);
}

export function wrongCard(card: WrittenCard, fault: string): SolitaireError {
  return invalidLayout(`line ${card.lineNumber}, ${quote(cardName(card))}: ${fault}`);
}

/** The lines of a text, less what editors and keyboards have made of it. */
function plainLines(text: string): string[] {
  const plain = withoutMarkup(text)
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .replace(/[‐-―−]/g, '-')
    .replace(/[‹〈⟨]/g, '<')
    .replace(/[›〉⟩]/g, '>')
    // An HTML editor takes <KD> for a tag, and closes it.
    .replace(/<\/\w\w>/g, '');
  return plain.split(LINE_END).map((line) => line.replace(/[\s,、"'`“”„‘’«»′]+/g, ' '));
}

function faceOf(rank: string, suit: string): Face {
  return {
    rank: RANKS.indexOf(rank.toUpperCase().replace('T', '10')),
    suit: SUITS[SUIT_SIGNS.findIndex((signs) => signs.includes(suit.toUpperCase()))],
  };
}

/** A heading starts a new row even within a line, so a layout whose line breaks were lost still reads. */
function rowsOfLine(line: string, lineNumber: number): Row[] {
  const rows: Row[] = [];
  let isFaceDown = false;
  const wrong = (word: string, fault: string): SolitaireError =>
    invalidLayout(`line ${lineNumber}, ${quote(word)}: ${fault}`);

  function add(face: Face): void {
    if (!rows.length) rows.push({ kind: 'pile', lineNumber, cards: [] });
    rows[rows.length - 1].cards.push({ ...face, isFaceDown, lineNumber });
  }

  for (const { 0: token, groups = {}, index } of line.matchAll(TOKEN)) {
    const { rank, suit, rankLast, suitFirst, heading, number, sign } = groups;
    if (rank) add(faceOf(rank, suit));
    else if (rankLast) add(faceOf(rankLast, suitFirst));
    else if (sign === '-') add(faceOf('0', 'C'));
    else if (heading) rows.push({ kind: HEADINGS[heading.toUpperCase()], lineNumber, cards: [] });
    else if (number) rows.push({ kind: 'pile', lineNumber, number: Number(number), cards: [] });
    else if (sign === ':') rows.push({ kind: 'pile', lineNumber, cards: [] });
    else if (sign && (isFaceDown ? '>)' : '<(').includes(sign)) isFaceDown = !isFaceDown;
    else {
      const word = line.slice(line.lastIndexOf(' ', index) + 1, index) + token;
      if (token.endsWith(':')) throw wrong(word, 'the headings are Foundations, Stock and Waste');
      throw wrong(word, 'a card is written like AS, 10H or Q♦, and a face-down one like <KD> or (KD)');
    }
  }
  if (isFaceDown) throw wrong(line.trim(), 'the bracket of a face-down card is not closed');
  return rows;
}

/** A seed may well look like a card or two. A board has rows of them, or many. */
const FEWEST_CARDS_OF_ONE_ROW = 8;

/** Whether a text is meant as a layout, though it may be a wrong one: it is mostly cards, in rows. */
export function looksLikeLayout(text: string): boolean {
  const lines = plainLines(text.slice(0, MAX_LAYOUT_LENGTH)).filter((line) => line.trim());
  const plain = lines.join(' ');
  const tokens = [...plain.matchAll(TOKEN)].map(({ groups = {} }) => groups);
  const cards = tokens.filter(({ rank, rankLast }) => rank || rankLast).length;
  const otherWords = tokens.filter(({ other }) => other).length;
  const headings = tokens.filter(({ heading, sign }) => heading || sign === ':').length;
  const hasRows = lines.length > 1 || headings > 1;
  const isLongRow = Math.min(cards, plain.split(' ').length) >= FEWEST_CARDS_OF_ONE_ROW;
  return cards > otherWords && (hasRows || isLongRow);
}

export function readRows(text: unknown): Row[] {
  if (typeof text !== 'string') throw invalidLayout(`expected text, not ${quote(text)}`);
  if (text.length > MAX_LAYOUT_LENGTH) throw invalidLayout(`it has ${text.length} characters, and the limit is 4,000`);
  return plainLines(text).flatMap((line, index) => rowsOfLine(line, index + 1));
}

// A layout for a link, in letters and digits alone, which no chat program rewrites. Published links must stay readable.
// Its rows are the foundations' top cards, the stock from its next card, the waste and the piles.
import { KING, SUITS, unshuffledPack, type Face } from '../../engine/cards.js';
import { cardName } from '../../engine/layout-text.js';
import type { Position } from '../../engine/position.js';

/** A letter for each card: clubs, diamonds, hearts and spades, each from its ace to its king. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const ROW_END = '0';
/** Stands after a pile's face-down cards. */
const FACE_DOWN_END = '1';
const EMPTY_FOUNDATION = '2';

const PACKED = /^([A-Za-z2]+)0([A-Za-z]*)0([A-Za-z]*)0((?:(?:[A-Za-z]+1)?[A-Za-z]*0)+)$/;
const CARD_NAMES = unshuffledPack(1).map(cardName);

function lettersOf(cards: Face[]): string {
  return cards.map(({ rank, suit }) => LETTERS[SUITS.indexOf(suit) * KING + rank - 1]).join('');
}

function namesOf(letters: string): string[] {
  return [...letters].map((letter) => (letter === EMPTY_FOUNDATION ? '-' : CARD_NAMES[LETTERS.indexOf(letter)]));
}

export function packLayout({ foundations, stock, waste, tableau }: Position): string {
  const rows = [
    foundations.map((pile) => lettersOf(pile.slice(-1)) || EMPTY_FOUNDATION).join(''),
    lettersOf([...stock].reverse()),
    lettersOf(waste),
    ...tableau.map(({ down, up }) => (down.length ? lettersOf(down) + FACE_DOWN_END : '') + lettersOf(up)),
  ];
  return rows.map((row) => row + ROW_END).join('');
}

function pileWords(pile: string): string[] {
  const [up, down = ''] = pile.split(FACE_DOWN_END).reverse();
  return [':', ...namesOf(down).map((name) => `<${name}>`), ...namesOf(up)];
}

/** The text of the layout, which `parseLayout` has yet to check. Undefined for what is no packed layout. */
export function unpackLayout(packed: string): string | undefined {
  const [, foundations, stock, waste, piles] = PACKED.exec(packed) ?? [];
  if (!piles) return undefined;
  const rows = [
    ['Foundations:', ...namesOf(foundations)],
    ...(stock ? [['Stock:', ...namesOf(stock)]] : []),
    ...(waste ? [['Waste:', ...namesOf(waste)]] : []),
    ...piles.split(ROW_END).slice(0, -1).map(pileWords),
  ];
  return rows.map((words) => words.join(' ')).join('\n');
}

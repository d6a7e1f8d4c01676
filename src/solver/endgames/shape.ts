import type { Rules } from '../../engine/variants.js';
import type { Dice } from './draft.js';

/** What sets one endgame's look apart from another's, beside its foundations. */
export interface Shape {
  /** The cards that are not on the foundations. */
  cards: number;
  minWaste: number;
  maxWaste: number;
  /** The fewest tableau cards that lie on one which takes them. */
  minBuilt: number;
}

/** A longer waste is hard to take in on a phone. */
const LONGEST_WASTE = 16;

export function randomShape({ decks, piles, rows, faceDownRows }: Rules, dice: Dice): Shape {
  // Each pile is room to move, so more piles need more cards. Without twins, fewer cards are enough.
  const cards = piles * 2 + (decks > 1 ? 9 : 2) + dice(8);
  const minBuilt = 2 + decks + dice(decks * 2);
  // Where cards were dealt face down, the piles are all built by now, so the waste must hold the other cards.
  const wanted = faceDownRows ? cards - piles - minBuilt - 1 : 6 + dice(9);
  const stock = decks * 52 - piles * rows;
  const maxWaste = Math.min(wanted, stock, LONGEST_WASTE);
  return { cards, minWaste: maxWaste - 3, maxWaste, minBuilt };
}

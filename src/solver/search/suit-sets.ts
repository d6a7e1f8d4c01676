import { SUITS } from '../../engine/cards.js';
import { SUIT_RULES, type SuitRule } from '../../engine/suits.js';

/**
 * A suit rule as a table. For each of the eight cards of a rank, it gives the set of those of the next rank that it may
 * lie on. Every rule holds both ways, so this is also the set of those of the rank below that may lie on it.
 */
export function matesUnder(rule: SuitRule | 'none'): Uint8Array {
  return new Uint8Array(8).map((_, card) =>
    SUITS.reduce(
      (set, suit, i) => (rule !== 'none' && SUIT_RULES[rule](SUITS[card >> 1], suit) ? set | (3 << (i * 2)) : set),
      0,
    ),
  );
}

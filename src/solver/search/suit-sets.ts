import { SUITS } from '../../engine/cards.js';
import { SUIT_RULES, type SuitRule } from '../../engine/suits.js';

/**
 * A suit rule as a table. For each of the eight cards of a rank, it gives the set of its possible carriers. Every rule
 * holds both ways, so the same set also gives its possible riders. "Mates" are either.
 */
export function matesUnder(rule: SuitRule | 'none'): Uint8Array {
  const mates = new Uint8Array(8);
  if (rule === 'none') return mates;
  for (let card = 0; card < 8; card++) {
    for (let other = 0; other < 8; other++) {
      if (SUIT_RULES[rule](SUITS[card >> 1], SUITS[other >> 1])) mates[card] |= 1 << other;
    }
  }
  return mates;
}

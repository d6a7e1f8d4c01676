import { times } from '../helpers/times.js';

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const ACE = 1;
export const KING = 13;

export type Suit = (typeof SUITS)[number];

export interface Card {
  /** The card's place in the unshuffled pack. It tells the two decks apart. */
  id: number;
  /** From 1 (ace) to 13 (king). */
  rank: number;
  suit: Suit;
}

/** A card, whichever deck it is of. */
export type Face = Omit<Card, 'id'>;

export function unshuffledPack(decks: number): Card[] {
  return times(decks * SUITS.length * KING, (id) => ({
    id,
    rank: (id % KING) + 1,
    suit: SUITS[Math.floor(id / KING) % SUITS.length],
  }));
}

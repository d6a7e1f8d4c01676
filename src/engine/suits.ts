import type { Suit } from './cards.js';

const isRed = (suit: Suit): boolean => suit === 'diamonds' || suit === 'hearts';

/** Which suits may lie on each other. The engine and the solver both read the answer here. */
export const SUIT_RULES = {
  'any-suit': (): boolean => true,
  'same-suit': (one: Suit, other: Suit): boolean => one === other,
  'alternate-colours': (one: Suit, other: Suit): boolean => isRed(one) !== isRed(other),
  'other-suit': (one: Suit, other: Suit): boolean => one !== other,
};

export type SuitRule = keyof typeof SUIT_RULES;

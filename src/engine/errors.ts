import { isObject, quote } from '../helpers/values.js';

export type ErrorCode =
  | 'unknown-variant'
  | 'invalid-seed'
  | 'illegal-move'
  | 'invalid-record'
  | 'newer-format'
  | 'invalid-position'
  | 'invalid-layout'
  | 'invalid-moves';

/** Every error that the package throws for bad input. */
export class SolitaireError extends Error {
  override name = 'SolitaireError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** Undefined where the input is bad. Any other error is thrown on. */
export function unlessFaulty<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SolitaireError) return undefined;
    throw error;
  }
}

export const EXPLANATIONS = {
  'malformed-move': 'a move is { from, to, count }, and count is a whole number from 1 up',
  'unknown-pile': 'this game has no such pile',
  'same-pile': 'the cards are already there',
  'empty-source': 'there is no card to move',
  'stock-only-draws': 'a stock card can only be drawn to the waste',
  'not-a-destination': 'no card can be put on the stock or the waste',
  'foundation-is-final': 'a card cannot leave a foundation',
  'one-card-only': 'only one card can move at a time',
  'not-a-run': 'only a face-up descending run in one suit moves as one',
  'not-a-sequence': 'cards move as one only if each is face up and built on the one beneath it',
  'foundation-needs-ace': 'an empty foundation takes only an ace',
  'foundation-needs-next': 'a foundation takes only the next card of its suit',
  'empty-pile-needs-waste': 'an empty pile takes only the waste card',
  'nothing-on-ace': 'nothing goes on an ace',
  'needs-one-rank-lower': 'a card goes only on a card one rank higher',
  'needs-same-suit': 'a card goes only on a card of its own suit',
  'needs-other-colour': 'a card goes only on a card of the other colour',
  'needs-other-suit': 'a card goes only on a card of another suit',
} as const;

export type IllegalMoveReason = keyof typeof EXPLANATIONS;

export class IllegalMoveError extends SolitaireError {
  override name = 'IllegalMoveError';
  readonly reason: IllegalMoveReason;

  constructor(reason: IllegalMoveReason, move: unknown) {
    const route = isObject(move) ? ` from ${quote(move.from)} to ${quote(move.to)}` : '';
    super('illegal-move', `Illegal move${route}: ${EXPLANATIONS[reason]}.`);
    this.reason = reason;
  }
}

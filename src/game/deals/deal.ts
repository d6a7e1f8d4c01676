// The two values that say which game this is: what is asked for, and what was dealt.
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';

/** A wish as a host writes it: the argument of `newGame`. */
export interface DealRequest {
  variant?: VariantId | (string & {}) | null;
  seed?: string | number | null;
  /** With the seed `daily`: the date of a day other than today, as YYYY-MM-DD. */
  daily?: string;
  /** With a named seed: moves in notation, after which the game starts. */
  moves?: string | null;
}

/** What was dealt. */
export interface Deal {
  variant: VariantId;
  seed: string;
  /** The moves after which a puzzle starts, packed. '' in a whole game. */
  given: string;
  /** In a daily deal, its date. */
  day?: string | undefined;
  /** Only picking gives a grade. A record has none, since anyone can write a record. */
  grade?: Grade | undefined;
  /** The solver picked this seed for its day. */
  isPicked?: boolean | undefined;
}

/** What is asked for. A daily wish without a day means today, whenever that is. */
export type Wish =
  | { kind: 'fresh'; variant: VariantId }
  | { kind: 'daily'; variant: VariantId; day?: string | undefined }
  | ({ kind: 'named' } & Deal);

/** Whether two deals start from the same position. How they were come by does not count. */
export function isSameDeal(one: Deal, other: Deal): boolean {
  return one.variant === other.variant && one.seed === other.seed && one.given === other.given;
}

export function isSameWish(one: Wish, other: Wish | undefined): boolean {
  if (one.kind === 'named') return other?.kind === 'named' && isSameDeal(one, other);
  if (one.kind === 'daily' && other?.kind === 'daily' && one.day !== other.day) return false;
  return one.kind === other?.kind && one.variant === other.variant;
}

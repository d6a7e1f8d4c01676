// The two values that say which game this is: what is asked for, and what was dealt.
import type { VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';

/** A wish as a host writes it: the argument of `newGame`. */
export interface DealRequest {
  variant?: VariantId | (string & {}) | null;
  seed?: string | number | null;
  /** A position as text, in the place of a seed. */
  layout?: string | null;
  /** With the seed `daily`: the date of a day other than today, as YYYY-MM-DD. */
  daily?: string;
  /** With a named seed or a layout: moves in notation, after which the game starts. */
  moves?: string | null;
  /** Where the board picks the deal: whether it picks an endgame. Default: as the `deals` attribute says. */
  endgame?: boolean;
}

/** What was dealt. */
export interface Deal {
  variant: VariantId;
  /** '' where the game starts from a layout. */
  seed: string;
  /** As `formatLayout` writes it, so that one position has one text. */
  layout?: string | undefined;
  /** The moves after which the game starts, packed, or ''. */
  given: string;
  /** In a daily deal or a daily endgame, its date. */
  day?: string | undefined;
  /** Only picking gives a grade. A record has none, since anyone can write a record. */
  grade?: Grade | undefined;
  /** The solver picked this deal for its day. */
  isPicked?: boolean | undefined;
}

/** What is asked for. A daily wish without a day means today, whenever that is. */
export type Wish =
  | { kind: 'fresh'; variant: VariantId; isEndgame?: boolean }
  | { kind: 'daily'; variant: VariantId; isEndgame?: boolean; day?: string | undefined }
  | ({ kind: 'named' } & Deal);

/** A puzzle starts from a layout or after given moves. Any other game is a whole game. */
export function isPuzzle({ layout, given }: Pick<Deal, 'layout' | 'given'>): boolean {
  return !!layout || !!given;
}

/** An endgame starts from a layout with no stock and no face-down card. The statistics count it apart. */
export function isEndgame({ layout, given }: Pick<Deal, 'layout' | 'given'>): boolean {
  return !!layout && !given && !layout.includes('Stock:') && !layout.includes('<');
}

export function wantsEndgame(wish: Wish): boolean {
  return wish.kind === 'named' ? isEndgame(wish) : !!wish.isEndgame;
}

/** Whether two deals start from the same position. How they were come by does not count. */
export function isSameDeal(one: Deal, other: Deal): boolean {
  return (
    one.variant === other.variant && one.seed === other.seed && one.layout === other.layout && one.given === other.given
  );
}

export function isSameWish(one: Wish, other: Wish | undefined): boolean {
  if (one.kind === 'named') return other?.kind === 'named' && isSameDeal(one, other);
  if (one.kind === 'daily' && other?.kind === 'daily' && one.day !== other.day) return false;
  return one.kind === other?.kind && one.variant === other.variant && wantsEndgame(one) === wantsEndgame(other);
}

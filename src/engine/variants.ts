export type VariantId = 'napoleons-shoulder' | 'little-napoleon' | 'napoleons-shoulder-one-deck';

/** All that sets one variant apart from another. */
export interface Rules {
  readonly decks: number;
  /** The number of tableau piles. */
  readonly piles: number;
  /** The number of cards dealt to each pile. */
  readonly rows: number;
  /** How many of those lie face down. */
  readonly faceDownRows: number;
  /** Whether a descending run in one suit moves as one. */
  readonly runsMove: boolean;
  readonly emptyPileTakes: 'waste' | 'any';
  /** Whether available aces go up by themselves. */
  readonly forcedAces: boolean;
}

const shoulder: Rules = {
  decks: 2,
  piles: 12,
  rows: 4,
  faceDownRows: 0,
  runsMove: false,
  emptyPileTakes: 'waste',
  forcedAces: false,
};

export const variants: Readonly<Record<VariantId, Rules>> = Object.freeze({
  'napoleons-shoulder': Object.freeze(shoulder),
  'little-napoleon': Object.freeze({
    decks: 2,
    piles: 8,
    rows: 4,
    faceDownRows: 3,
    runsMove: true,
    emptyPileTakes: 'any',
    forcedAces: true,
  }),
  'napoleons-shoulder-one-deck': Object.freeze({ ...shoulder, decks: 1 }),
});

export const VARIANT_IDS = Object.keys(variants) as readonly VariantId[];
export const DEFAULT_VARIANT: VariantId = 'napoleons-shoulder';

/** Other names that people use for each variant. */
export const NICKNAMES: Record<VariantId, string[]> = {
  'napoleons-shoulder': ['shoulder', 'napoleon-shoulder'],
  'little-napoleon': ['little'],
  'napoleons-shoulder-one-deck': ['one-deck', 'shoulder-one-deck', 'napoleon-shoulder-one-deck'],
};

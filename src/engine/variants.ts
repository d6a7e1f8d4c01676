import type { SuitRule } from './suits.js';

/** All that sets one variant apart from another. */
export interface Rules {
  readonly decks: number;
  /** The number of tableau piles. */
  readonly piles: number;
  /** The number of cards dealt to each pile. */
  readonly rows: number;
  /** How many of those lie face down. */
  readonly faceDownRows: number;
  /** The suits on which a card may be built, one rank down. */
  readonly builds: SuitRule;
  /** The suits of a descending run that moves as one: `same-suit` or the same as `builds`. */
  readonly runs: SuitRule | 'none';
  /** Whether any run moves as one. */
  readonly runsMove: boolean;
  readonly emptyPileTakes: 'waste' | 'any';
  /** Whether available aces go up by themselves. */
  readonly forcedAces: boolean;
}

type Exceptions = Partial<Omit<Rules, 'piles' | 'rows' | 'builds' | 'runsMove'>>;

function row(piles: number, rows: number, builds: SuitRule, { runs = 'none', ...others }: Exceptions = {}): Rules {
  const usual = { decks: 2, faceDownRows: 0, emptyPileTakes: 'any', forcedAces: false } as const;
  return Object.freeze({ ...usual, piles, rows, builds, runs, runsMove: runs !== 'none', ...others });
}

/** In the order of the menu. */
export const variants = Object.freeze({
  'napoleons-shoulder': row(12, 4, 'any-suit', { emptyPileTakes: 'waste' }),
  'little-napoleon': row(8, 4, 'any-suit', { faceDownRows: 3, runs: 'same-suit', forcedAces: true }),
  'napoleons-shoulder-one-deck': row(12, 4, 'any-suit', { decks: 1, emptyPileTakes: 'waste' }),
  'forty-thieves': row(10, 4, 'same-suit'),
  josephine: row(10, 4, 'same-suit', { runs: 'same-suit' }),
  'napoleons-square': row(12, 4, 'same-suit', { runs: 'same-suit' }),
  'napoleons-exile': row(10, 4, 'any-suit'),
  limited: row(12, 3, 'same-suit'),
  streets: row(10, 4, 'alternate-colours'),
  maria: row(9, 4, 'alternate-colours'),
  'number-ten': row(10, 4, 'alternate-colours', { faceDownRows: 2, runs: 'alternate-colours' }),
  indian: row(10, 3, 'other-suit', { faceDownRows: 1 }),
});

export type VariantId = keyof typeof variants;

export const VARIANT_IDS = Object.keys(variants) as readonly VariantId[];
export const DEFAULT_VARIANT: VariantId = 'napoleons-shoulder';

/** Other names that people use. */
export const NICKNAMES: Partial<Record<VariantId, string[]>> = {
  'napoleons-shoulder': ['shoulder', 'napoleon-shoulder'],
  'little-napoleon': ['little'],
  'napoleons-shoulder-one-deck': ['one-deck', 'shoulder-one-deck', 'napoleon-shoulder-one-deck'],
  'forty-thieves': ['40-thieves', 'napoleon-at-st-helena', 'napoleon-at-saint-helena', 'big-forty', 'le-cadran'],
  'napoleons-square': ['square', 'napoleon-square'],
  'napoleons-exile': ['exile', 'napoleon-exile'],
  maria: ['maria-luisa'],
  'number-ten': ['number-10'],
};

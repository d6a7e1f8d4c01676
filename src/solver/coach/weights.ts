import type { Rules } from '../../engine/variants.js';

/**
 * What each feature of a position costs, in whole numbers, with a column for each kind of game: see `kindOf`.
 * `tools/tune/coach.mjs` finds the values.
 */
export const WEIGHTS = {
  /** Each tableau card. */
  card: [136, 75, 114, 134],
  /** A card at the bottom of its pile, and more for each rank below the king. */
  base: [-8, -11, -21, -22],
  lowBase: [1, 3, 0, 0],
  /** A card on one that is no host for it, and a card on a host of another suit. */
  broken: [138, 82, 99, 92],
  offSuit: [46, 56, 0, 38],
  /** A card right on a face-down one; and each card, for each face-down one beneath it. */
  onHidden: [800, 866, 800, 800],
  overHidden: [16, 16, 16, 16],
  /** A card above any that are due sooner; more for each of those, and more again for each of its own suit. */
  buries: [50, 14, 23, 31],
  buriedCard: [80, 36, 8, 39],
  buriedSuit: [62, 41, 48, 54],
  /** A card above a lower one or its equal, once its twin has gone up; and a king in that plight. */
  lastCopy: [18, 4, 6, 13],
  lastKing: [450, 11, 7, 17],
  /** Each waste card; more for each rank below the king, and for every four cards left to draw. */
  wasteCard: [167, 178, 185, 160],
  lowWaste: [20, 29, 29, 29],
  wasteEarly: [10, 3, 8, 6],
  /** As `buriedCard` and `buriedSuit`, in the waste. */
  wasteBuried: [13, 9, 2, -2],
  wasteSuit: [11, 15, 10, 7],
  /** The first empty pile, and each further one. */
  firstSpace: [-120, -207, -440, -364],
  moreSpaces: [-44, -56, -185, -255],
  /** Each different rank on top of a pile, which the next draw may need. */
  host: [-72, -17, -4, -40],
  /** Each card above one that a foundation needs next. */
  dig: [52, 55, 29, 46],
  /** No costs, but shifts in when a card is due: if its suit waits for an unseen card or a king, and if its twin goes first. */
  dueUnseen: [8, 10, 1, 5],
  dueKing: [31, 0, 0, 0],
  dueSecond: [17, 13, 9, 9],
};

export type Weights = Record<keyof typeof WEIGHTS, number>;

export const KINDS = WEIGHTS.card.length;

/** In order: games whose kings cannot move, games with face-down cards, games that build in suit, and the rest. */
export function kindOf({ emptyPileTakes, builds, faceDownRows }: Rules): number {
  return emptyPileTakes === 'waste' ? 0 : faceDownRows ? 1 : builds === 'same-suit' ? 2 : 3;
}

export function weightsOf(kind: number): Weights {
  const weights = {} as Weights;
  for (const name of Object.keys(WEIGHTS) as (keyof Weights)[]) weights[name] = WEIGHTS[name][kind];
  return weights;
}

import type { Rules } from '../../engine/variants.js';

/**
 * What each feature of a position costs, in whole numbers, with a column for each kind of game: see `kindOf`.
 * `tools/tune/coach.mjs` finds the values.
 */
export const WEIGHTS = {
  /** Each tableau card. */
  card: [136, 75, 120, 139],
  /** A card at the bottom of its pile, and more for each rank below the king. */
  base: [-8, -11, -24, -31],
  lowBase: [1, 3, -4, -3],
  /** A card that lies out of sequence, and one that lies in sequence on another suit. */
  broken: [138, 82, 138, 95],
  offSuit: [46, 56, 3, 27],
  /** A card right on a face-down one; and each card, for each face-down one beneath it. */
  onHidden: [800, 866, 800, 800],
  overHidden: [16, 16, 16, 16],
  /** A card above any that are due sooner; more for each of those, and more again for each of its own suit. */
  buries: [50, 14, 36, 30],
  buriedCard: [80, 36, 3, 46],
  buriedSuit: [62, 41, 55, 40],
  /** A card whose twin has gone up, and which lies on a card of its own rank or lower. A king has its own cost. */
  lastCopy: [18, 4, 8, 14],
  lastKing: [450, 11, 14, 17],
  /** Each waste card; more for each rank below the king, and for every four cards left to draw. */
  wasteCard: [167, 178, 165, 157],
  lowWaste: [20, 29, 45, 34],
  wasteEarly: [10, 3, 7, 6],
  /** As `buriedCard` and `buriedSuit`, in the waste. */
  wasteBuried: [13, 9, 3, 0],
  wasteSuit: [11, 15, 11, 3],
  /** The first empty pile, and each further one. */
  firstSpace: [-120, -207, -598, -358],
  moreSpaces: [-44, -56, -158, -243],
  /** Each different rank on top of a pile, which the next draw may need. */
  topRank: [-72, -17, -5, -44],
  /** Each card above one that a foundation needs next. */
  dig: [52, 55, 38, 61],

  // The rest are no costs. They say how much later a card is due.
  /** The card's suit waits for an unseen card. */
  dueUnseen: [8, 10, 0, 6],
  /** The card lies under a king that cannot move. The delay is this many 32nds of the king's due. */
  dueKing: [31, 0, 0, 0],
  /** The card's twin goes up first. */
  dueSecond: [17, 13, 15, 9],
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

import type { Rules } from '../engine/variants.js';
import { scramble } from './state-set.js';

/** What each feature of a position costs, in whole numbers. `tools/tune/tune.mjs` finds the values. */
export interface Weights {
  /** Each move but a draw, which keeps lines short. */
  move: number;
  /** Each tableau card, and more for each rank below the king. */
  card: number;
  lowCard: number;
  /** A card, or a king, that lies on one which is no host for it. */
  broken: number;
  brokenKing: number;
  /** A card on a host of another suit. */
  offSuit: number;
  /** A card above any that are due sooner; more for each of those, and more again for each of its own suit. */
  buries: number;
  buriedCard: number;
  buriedSuit: number;
  /** A card at the bottom of its pile, and more for each rank below the king. */
  base: number;
  lowBase: number;
  /** As `card`, `lowCard`, `buriedCard` and `buriedSuit`, in the waste. */
  wasteCard: number;
  lowWaste: number;
  wasteBuried: number;
  wasteSuit: number;
  /** A waste card that the next one can follow: to a foundation, or onto the tableau. */
  wasteDown: number;
  wasteUp: number;
  /** The first empty pile, and each further one. */
  firstSpace: number;
  moreSpaces: number;
  /** Each card above one that a foundation needs next. */
  dig: number;
  /** Each rank between the two foundations of a suit. */
  gap: number;
  /** Each earlier visit to the stage that a move leads to. */
  repeat: number;
  /** No costs, but shifts in when a card is due: if its twin lies under a king, and if it waits for late draws. */
  dueFreeTwin: number;
  dueLate: number;
}

const SINGLE_CARDS: Weights = {
  move: 86,
  card: 99,
  lowCard: 12,
  broken: 55,
  brokenKing: 346,
  offSuit: 212,
  buries: 301,
  buriedCard: 65,
  buriedSuit: 82,
  base: -121,
  lowBase: -11,
  wasteCard: 231,
  lowWaste: 32,
  wasteBuried: 43,
  wasteSuit: 14,
  wasteDown: -2,
  wasteUp: 1,
  firstSpace: -126,
  moreSpaces: -80,
  dig: 14,
  gap: 23,
  repeat: 123,
  dueFreeTwin: -116,
  dueLate: 5,
};

const RUNS: Weights = {
  move: 49,
  card: 240,
  lowCard: -11,
  broken: 214,
  brokenKing: 372,
  offSuit: 399,
  buries: 58,
  buriedCard: 25,
  buriedSuit: -8,
  base: 245,
  lowBase: 3,
  wasteCard: 382,
  lowWaste: 51,
  wasteBuried: 18,
  wasteSuit: 97,
  wasteDown: -42,
  wasteUp: -130,
  firstSpace: -93,
  moreSpaces: -2,
  dig: 43,
  gap: 20,
  repeat: 278,
  dueFreeTwin: -13,
  dueLate: 15,
};

export const weightsFor = (rules: Rules): Weights => (rules.runsMove ? RUNS : SINGLE_CARDS);

/** Other weights for each attempt, and the same ones on every machine. A search that is stuck needs a new opinion. */
export function jitter(weights: Weights, attempt: number): Weights {
  const varied = { ...weights };
  let random = attempt;
  for (const name of Object.keys(varied) as (keyof Weights)[]) {
    random = scramble(random);
    varied[name] += ((Math.abs(varied[name]) + 12) * (random >> 24)) >> 8;
  }
  return varied;
}

import type { Rules } from '../../engine/variants.js';
import { scramble } from './state-set.js';

/** What each feature of a position costs, in whole numbers. `tools/tune/tune.mjs` finds the values. */
export interface SearchWeights {
  /** Each move other than a draw. This cost keeps lines short. */
  move: number;
  /** Each tableau card, and more for each rank below the king. */
  card: number;
  lowCard: number;
  /** A card that lies on one which it may not be built on. A king has a cost of its own. */
  broken: number;
  brokenKing: number;
  /** A card on a carrier of another suit. */
  offSuit: number;
  /** A card that covers cards which are due sooner; more for each of those, and more again for each of its own suit. */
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
  /** A waste card that lies on the next higher card of its suit. The two can go up one after the other. */
  wasteDown: number;
  /** A waste card that lies on a possible rider. The two can go to the tableau one after the other. */
  wasteUp: number;
  /** The first space, and each further one. */
  firstSpace: number;
  moreSpaces: number;
  /** Each card above one that a foundation needs next. */
  dig: number;
  /** Each rank between the two foundations of a suit. */
  gap: number;
  /** Each earlier visit to the group of states that a move leads to: see `Search`. */
  repeat: number;
  /** Not a cost: this is added to the due time of a card whose twin lies under a king. */
  dueFreeTwin: number;
  /** Not a cost: up to this much is added to the due time of a card whose foundation waits for a late draw. */
  dueLate: number;
}

const FIXED_KINGS: SearchWeights = {
  move: 51,
  card: 155,
  lowCard: 2,
  broken: 14,
  brokenKing: 360,
  offSuit: 253,
  buries: 325,
  buriedCard: 72,
  buriedSuit: 64,
  base: -151,
  lowBase: 0,
  wasteCard: 154,
  lowWaste: 37,
  wasteBuried: 55,
  wasteSuit: 36,
  wasteDown: 4,
  wasteUp: -7,
  firstSpace: -197,
  moreSpaces: -42,
  dig: 69,
  gap: 22,
  repeat: 214,
  dueFreeTwin: -73,
  dueLate: 3,
};

const RUNS: SearchWeights = {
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

const IN_SUIT: SearchWeights = {
  move: 110,
  card: 145,
  lowCard: 3,
  broken: 62,
  brokenKing: 487,
  offSuit: 277,
  buries: 196,
  buriedCard: 35,
  buriedSuit: 70,
  base: -93,
  lowBase: 4,
  wasteCard: 232,
  lowWaste: 97,
  wasteBuried: 67,
  wasteSuit: 17,
  wasteDown: 15,
  wasteUp: -3,
  firstSpace: -201,
  moreSpaces: -3,
  dig: 49,
  gap: 28,
  repeat: 229,
  dueFreeTwin: -102,
  dueLate: 57,
};

const BY_COLOUR: SearchWeights = {
  move: 110,
  card: 201,
  lowCard: 8,
  broken: 123,
  brokenKing: 833,
  offSuit: 19,
  buries: 381,
  buriedCard: 91,
  buriedSuit: 58,
  base: -74,
  lowBase: -6,
  wasteCard: 252,
  lowWaste: 97,
  wasteBuried: 21,
  wasteSuit: 14,
  wasteDown: 46,
  wasteUp: 7,
  firstSpace: -630,
  moreSpaces: -184,
  dig: 49,
  gap: -1,
  repeat: 95,
  dueFreeTwin: -29,
  dueLate: 22,
};

/** Where a card has many possible carriers a win is easy to find, so these weights care more for a short one. */
const MANY_CARRIERS: SearchWeights = { ...BY_COLOUR, move: 260 };

/** A game's own weights, and those of a similar game. */
function setsFor({ builds, runsMove, emptyPileTakes }: Rules): [own: SearchWeights, similar: SearchWeights] {
  if (builds === 'same-suit') return [IN_SUIT, runsMove ? RUNS : BY_COLOUR];
  if (runsMove) return [RUNS, FIXED_KINGS];
  if (emptyPileTakes === 'waste') return [FIXED_KINGS, RUNS];
  return builds === 'alternate-colours' ? [BY_COLOUR, IN_SUIT] : [MANY_CARRIERS, BY_COLOUR];
}

/** Every third attempt uses the weights of a similar game. They win some positions that a game's own weights do not. */
export function weightsFor(rules: Rules, attempt = 0): SearchWeights {
  const [own, similar] = setsFor(rules);
  return attempt % 3 === 2 ? similar : own;
}

/** Varies each weight by up to about half, so that each attempt takes another way. Attempt 0 keeps the weights. */
export function jitter(weights: SearchWeights, attempt: number): SearchWeights {
  const varied = { ...weights };
  let random = attempt;
  for (const name of Object.keys(varied) as (keyof SearchWeights)[]) {
    random = scramble(random);
    varied[name] += ((Math.abs(varied[name]) + 12) * (random >> 24)) >> 8;
  }
  return varied;
}

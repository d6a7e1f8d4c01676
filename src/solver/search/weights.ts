import type { Rules } from '../../engine/variants.js';
import { scramble } from './state-set.js';

/** What each feature of a position costs, in whole numbers. `tools/tune/tune.mjs` finds the values. */
export interface SearchWeights {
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

/** With so many hosts a win is easy to find, so a short one counts for more. */
const MANY_HOSTS: SearchWeights = { ...BY_COLOUR, move: 260 };

/** The weights for a kind of game, and those of a kindred one. */
function setsFor({ builds, runsMove, emptyPileTakes }: Rules): SearchWeights[] {
  if (builds === 'same-suit') return [IN_SUIT, runsMove ? RUNS : BY_COLOUR];
  if (runsMove) return [RUNS, FIXED_KINGS];
  if (emptyPileTakes === 'waste') return [FIXED_KINGS, RUNS];
  return builds === 'alternate-colours' ? [BY_COLOUR, IN_SUIT] : [MANY_HOSTS, BY_COLOUR];
}

/** Every third attempt borrows another game's weights, which get past some of what stops a game's own. */
export function weightsFor(rules: Rules, attempt = 0): SearchWeights {
  return setsFor(rules)[attempt % 3 === 2 ? 1 : 0];
}

/** Other weights for each attempt, and the same ones on every machine. A search that is stuck needs a new opinion. */
export function jitter(weights: SearchWeights, attempt: number): SearchWeights {
  const varied = { ...weights };
  let random = attempt;
  for (const name of Object.keys(varied) as (keyof SearchWeights)[]) {
    random = scramble(random);
    varied[name] += ((Math.abs(varied[name]) + 12) * (random >> 24)) >> 8;
  }
  return varied;
}

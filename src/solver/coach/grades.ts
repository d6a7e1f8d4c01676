import { FIRST_CARD, type PackedPosition } from '../search/packed.js';
import { Planner } from './planner.js';
import { KINDS, weightsOf, type Weights } from './weights.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** States for each plan of a hasty player: enough to try each move once, and seldom more. */
const HASTY = 4;

/** Plays the packed position to the end without a look at its hidden cards, and tells how many cards went up. */
export function* playOut(packed: PackedPosition, weights: Weights, effort: number): Generator<void, number> {
  const planner = new Planner(packed, weights, effort);
  packed.reset();
  while ((yield* planner.play()).length);
  return packed.cells.slice(0, FIRST_CARD).reduce((sum, height) => sum + height);
}

/** How many cards go up for some hasty players. Each has the taste of another kind of game, so that luck evens out. */
export function* ease(packed: PackedPosition): Generator<void, number> {
  let sum = 0;
  for (let kind = 0; kind < KINDS; kind++) sum += yield* playOut(packed, weightsOf(kind), HASTY);
  return sum;
}

import { FIRST_CARD, type Board } from '../search/board.js';
import { Planner } from './planner.js';
import { KINDS, weightsOf, type Weights } from './weights.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** States for each plan of a hasty player: enough to try each move once, and seldom more. */
const HASTY = 4;

/** Plays the board to the end without a look at its hidden cards, and tells how many cards went up. */
export function* playOut(board: Board, weights: Weights, effort: number): Generator<void, number> {
  const planner = new Planner(board, weights, effort);
  board.reset();
  while ((yield* planner.play()).length);
  return board.cells.slice(0, FIRST_CARD).reduce((sum, height) => sum + height);
}

/** How many cards go up for some hasty players. Each has the taste of another kind of game, so that luck evens out. */
export function* ease(board: Board): Generator<void, number> {
  let sum = 0;
  for (let kind = 0; kind < KINDS; kind++) sum += yield* playOut(board, weightsOf(kind), HASTY);
  return sum;
}

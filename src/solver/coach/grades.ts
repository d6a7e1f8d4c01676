import type { Position } from '../../engine/position.js';
import { Board, FIRST_CARD } from '../board.js';
import { Planner } from './planner.js';
import { weightsFor, type Weights } from './weights.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** Plays the board to the end without a look at its hidden cards, and tells how many cards went up. */
export function* playOut(board: Board, weights: Weights, effort: number): Generator<void, number> {
  const planner = new Planner(board, weights, effort);
  board.reset();
  while ((yield* planner.plan()).length);
  return board.cells.slice(0, FIRST_CARD).reduce((sum, height) => sum + height);
}

/** How well some hasty players do on a deal. */
export function* ease(position: Position): Generator<void, number> {
  const board = new Board(position);
  let sum = 0;
  for (const effort of [2, 4, 8, 16, 32]) sum += yield* playOut(board, weightsFor(board.rules), effort);
  return sum;
}

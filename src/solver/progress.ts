import type { Move, Position } from '../engine/position.js';
import { status } from '../engine/rules.js';
import { Blur } from './blur.js';
import { Board, cardOf, FOUNDATION, ON_HIDDEN, KEY_WORDS, sourceOf, STOCK, targetOf, WASTE } from './board.js';
import { Evaluation } from './evaluation.js';
import { engineMove } from './line.js';
import { StateSet } from './state-set.js';
import { weightsFor } from './weights.js';

/** Most walks end at once, so the large set is made only when the small one fills. */
const GLANCE = 1 << 7;
const BLURRED = 1 << 12;
const THOROUGH = 1 << 16;
const NONE = 0;
const GAVE_UP = -1;

type Goal = (board: Board, move: number) => boolean;

/** Puts a card on a foundation, takes one off the waste or turns one up. */
const advances: Goal = ({ cells }, move) =>
  targetOf(move) === FOUNDATION || sourceOf(move) === WASTE || cells[cardOf(move)] >= ON_HIDDEN;

/** Advances, or lifts a card off one that it could not be put back on. Neither can be taken back. */
const untangles: Goal = (board, move) => {
  const below = board.cells[cardOf(move)];
  return advances(board, move) || (below > 0 && !board.takes(below, cardOf(move)));
};

/** The first move of a shortest way, with no draw, to a move that meets the goal; `NONE` is a proof that there is none. */
function* firstStep(board: Board, goal: Goal, capacity: number): Generator<void, number> {
  board.reset();
  const evaluation = new Evaluation(board, weightsFor(board.rules));
  const states = new StateSet(board.words, KEY_WORDS, capacity);
  states.add(0, 0);
  for (let state = 0; state < states.size; state++) {
    yield;
    states.load(state);
    const moves = board.moves.slice(0, board.listMoves()).filter((move) => sourceOf(move) !== STOCK);
    const [best] = moves
      .filter((move) => goal(board, move))
      .sort((a, b) => evaluation.change(a) - evaluation.change(b));
    if (best) return states.pathTo(state)[0] ?? best;
    for (const move of moves) {
      if (states.size === capacity) return GAVE_UP;
      board.play(move);
      states.add(state, move);
      states.load(state);
    }
  }
  return NONE;
}

/** Shuffles can outnumber any budget. A blur has far fewer states, but only its "no" can be trusted. */
function* blurCannotAdvance(position: Position): Generator<void, boolean> {
  const blur = new Blur(position, BLURRED);
  let proof;
  while (!(proof = blur.step()) && !blur.hasAdvanced) yield;
  return proof === 'lost' && !blur.hasAdvanced;
}

export function* deadEnd(position: Position): Generator<void, boolean> {
  if (position.stock.length || status(position) === 'won') return false;
  const board = new Board(position);
  const move = yield* firstStep(board, advances, GLANCE);
  if (move !== GAVE_UP) return move === NONE;
  return (yield* blurCannotAdvance(position)) || (yield* firstStep(board, advances, THOROUGH)) === NONE;
}

/** Each suggestion cannot be taken back, or is one step nearer to a move that cannot. So following them never circles. */
export function* suggest(position: Position): Generator<void, Move | null> {
  if (yield* deadEnd(position)) return null;
  const board = new Board(position);
  let move = board.safeMove() || (yield* firstStep(board, untangles, GLANCE));
  if (move === GAVE_UP && !position.stock.length) move = yield* firstStep(board, untangles, THOROUGH);
  board.reset();
  if (move > NONE) return engineMove(board, position, move);
  return position.stock.length ? { from: 'stock', to: 'waste', count: 1 } : null;
}

import { playSteps } from '../../engine/play.js';
import type { Move, Position } from '../../engine/position.js';
import { engineMove } from '../search/line.js';
import { PackedPosition } from '../search/packed.js';
import { Planner } from './planner.js';
import { reasonFor, type Reason } from './reason.js';
import { standIn, viewOf, type View } from './view.js';
import { kindOf, weightsOf } from './weights.js';

/** `moves` ends, at the latest, with the first that shows a card. It is empty if the coach sees no way on. */
export interface Advice {
  moves: Move[];
  reason: Reason;
}

/** States for each plan. */
const EFFORT = 1024;

function* movesFor(view: View): Generator<void, Move[]> {
  let position = standIn(view);
  const packed = new PackedPosition(position);
  const line = yield* new Planner(packed, weightsOf(kindOf(packed.rules)), EFFORT).play();
  const moves: Move[] = [];
  packed.reset();
  for (const move of line) {
    const [step, forced] = playSteps(position, engineMove(packed, position, move));
    moves.push(step.move);
    // The rest of the line does not reckon with an ace that goes up by itself.
    if (forced) break;
    position = step.position;
    packed.play(move);
  }
  return moves;
}

export function* advising(position: Position): Generator<void, Advice> {
  const moves = yield* movesFor(viewOf(position));
  return { moves, reason: reasonFor(position, moves) };
}

import { playSteps } from '../../engine/play.js';
import type { Move, Position } from '../../engine/position.js';
import { status } from '../../engine/rules.js';
import { deadEnd } from '../search/dead-end.js';
import { engineMove } from '../search/line.js';
import { PackedPosition } from '../search/packed.js';
import { inErrands } from './errands.js';
import { nearestAdvance } from './nearest-advance.js';
import { Planner } from './planner.js';
import { trim } from './trim.js';
import { standIn, type View } from './view.js';
import { kindOf, weightsOf } from './weights.js';

/** The number of states that a plan looks at. */
const EFFORT = 2048;

/** Both lists end, at the latest, with the first move that shows a card. Both are empty if no way on was found. */
export interface Plan {
  /** The moves as the search found them. They also tidy the piles. */
  whole: Move[];
  /** Only the moves that the plan needs, sorted into errands. */
  short: Move[];
}

/** A line in the engine's terms, as far as the first move that turns a card up or forces an ace up. */
function engineMoves(packed: PackedPosition, start: Position, line: number[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  packed.reset();
  for (const move of line) {
    const [step, forced] = playSteps(position, engineMove(packed, position, move));
    moves.push(step.move);
    if (step.turned || forced) break;
    position = step.position;
    packed.play(move);
  }
  return moves;
}

export function* planFor(view: View): Generator<void, Plan> {
  const position = standIn(view);
  if (status(position) !== 'playing' || (yield* deadEnd(position))) return { whole: [], short: [] };
  const packed = new PackedPosition(position);
  const weights = weightsOf(kindOf(packed.rules));
  let line = yield* new Planner(packed, weights, EFFORT).play();
  // The planner follows what looks good, and so can miss a way on that begins badly.
  if (!line.length) line = yield* nearestAdvance(packed);
  const whole = engineMoves(packed, position, line);
  // A draw changes no tableau pile, so all tidying can wait until the drawn card is seen.
  if (whole.at(-1)?.from === 'stock') return { whole, short: whole.slice(-1) };
  const trimmed = engineMoves(packed, position, yield* trim(packed, weights, line));
  return { whole, short: inErrands(position, trimmed) };
}

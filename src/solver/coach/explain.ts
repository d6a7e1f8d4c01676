import { playSteps, positionAfter } from '../../engine/play.js';
import type { Move, Position } from '../../engine/position.js';
import { isFinal } from './errands.js';
import { reasonFor, type Reason } from './reason.js';

export interface ExplainedMove {
  move: Move;
  reason: Reason;
}

/**
 * The first moves of a line, each with its reason. They end with a final move, and not before every aim that their
 * reasons name is reached.
 */
export function* explaining(start: Position, line: Move[]): Generator<void, ExplainedMove[]> {
  const explained: ExplainedMove[] = [];
  let position = start;
  for (const move of line) {
    yield;
    const reason = reasonFor(position, line.slice(explained.length));
    explained.push({ move, reason });
    const steps = playSteps(position, move);
    if (steps.some(isFinal) && reason.code !== 'plays-up') break;
    position = positionAfter(steps, position);
  }
  return explained;
}

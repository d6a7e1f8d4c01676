import type { Move, PileId, Position } from '../engine/position.js';
import { carryCount, carryRefusal } from '../engine/sequences.js';

/** The top `count` cards of a pile. */
export type Grip = Pick<Move, 'from' | 'count'>;

export function canLift(position: Position, { from, count }: Grip): boolean {
  return count >= 1 && count <= carryCount(position, from);
}

/** Whether the cards would fit on `to`, but too few piles are empty to carry them there. */
export function lacksRoom(position: Position, grip: Grip, to: PileId): boolean {
  return grip.count > 1 && carryRefusal(position, { ...grip, to }) === 'too-few-empty-piles';
}

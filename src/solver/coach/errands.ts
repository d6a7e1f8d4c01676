// A *final* move is one that draws, takes the waste card, plays a card up or turns one up. No later move can take it
// back. An *errand* is a final move, together with the tableau moves that prepare it.
import { playSteps, positionAfter, type Step } from '../../engine/play.js';
import { isTableau, type Move, type Position } from '../../engine/position.js';

export const isFinal = ({ move, turned }: Step): boolean => !!turned || !isTableau(move.from) || !isTableau(move.to);

/** Those of the `earlier` moves that must come before a move: they share a pile with it, or with another that must. */
export function preparing(move: Move, earlier: Move[]): Move[] {
  const piles = new Set([move.from, move.to]);
  const needed: Move[] = [];
  for (const other of [...earlier].reverse()) {
    if (!piles.has(other.from) && !piles.has(other.to)) continue;
    needed.unshift(other);
    piles.add(other.from).add(other.to);
  }
  return needed;
}

/** Sorts a line into errands. Each tableau move waits until a final move needs it, and is dropped if none does. */
export function inErrands(start: Position, line: Move[]): Move[] {
  const sorted: Move[] = [];
  let waiting: Move[] = [];
  let position = start;
  for (const move of line) {
    const steps = playSteps(position, move);
    position = positionAfter(steps, position);
    // A move that forces an ace up is final too.
    if (steps.some(isFinal)) {
      const needed = preparing(move, waiting);
      sorted.push(...needed, move);
      waiting = waiting.filter((other) => !needed.includes(other));
    } else {
      waiting.push(move);
    }
  }
  return sorted;
}

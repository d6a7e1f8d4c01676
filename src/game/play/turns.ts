import type { Step } from '../../engine/play.js';
import type { Move } from '../../engine/position.js';
import type { RecordedMove } from '../../engine/record.js';
import { packMoves } from './packed-moves.js';

/** `auto` is true for every step that is not the player's own, forced aces included. */
export type TurnStep = Step & { auto: boolean };

/** A move, or the moves that carry a sequence, with the automatic moves that it caused: what one undo takes back. */
export type Turn = TurnStep[];

export function asTurn(steps: Step[], { auto }: { auto: boolean }): Turn {
  return steps.map((step) => ({ ...step, auto: auto || step.forced }));
}

export function recordedSteps(turn: Turn): Turn {
  return turn.filter(({ forced }) => !forced);
}

export function recordedMoves(turn: Turn): RecordedMove[] {
  return recordedSteps(turn).map(({ move, auto }, index) => {
    if (auto) return { ...move, auto };
    return index > 0 ? { ...move, joined: true } : { ...move };
  });
}

/** Where a turn carries a sequence, that move as a whole. */
export function carriedIn(turn: Turn): Move | undefined {
  const own = turn.filter(({ auto }) => !auto);
  if (own.length < 2) return undefined;
  const count = new Set(own.flatMap(({ cards }) => cards)).size;
  return { from: own[0].move.from, to: own[own.length - 1].move.to, count };
}

/** Every move stores the whole game, and would otherwise pack all its turns again. */
const packedTurns = new WeakMap<Turn, string>();

export function packTurn(turn: Turn): string {
  const text = packedTurns.get(turn) ?? packMoves(recordedMoves(turn));
  packedTurns.set(turn, text);
  return text;
}

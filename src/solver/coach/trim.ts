import type { PackedPosition } from '../search/packed.js';
import { withoutFirst } from '../search/shorten.js';
import { Judge } from './judge.js';
import type { Weights } from './weights.js';

/** A move stays in a plan only if the plan's end would look worse by more than this without it. */
const MOVE_COST = 20;

/** Drops the detours of a plan, and the moves that gain too little. Every move that advances stays. */
export function* trim(packed: PackedPosition, weights: Weights, plan: number[]): Generator<void, number[]> {
  const judge = new Judge(packed, weights);
  packed.reset();
  judge.prepare();

  /** The cost of some moves and of where they lead. They are played from the packed position, and taken back. */
  function costOf(moves: number[]): number {
    const start = packed.words.slice();
    let cost = 0;
    for (const move of moves) cost += MOVE_COST + judge.play(move);
    cost += judge.tableCost();
    packed.words.set(start);
    return cost;
  }

  /** Goes through a line once, and drops each move that it can do without. */
  function* trimOnce(line: number[]): Generator<void, number[]> {
    const kept: number[] = [];
    let rest = line;
    packed.reset();
    while (rest.length) {
      yield;
      const shorter = packed.advances(rest[0]) ? undefined : withoutFirst(packed, rest);
      if (shorter && costOf(shorter) <= costOf(rest)) rest = shorter;
      else {
        kept.push(rest[0]);
        packed.play(rest[0]);
        rest = rest.slice(1);
      }
    }
    return kept;
  }

  // Dropping one move can make an earlier one needless.
  let line = plan;
  for (;;) {
    const shorter = yield* trimOnce(line);
    if (shorter.length === line.length) return line;
    line = shorter;
  }
}

import type { Move, Position } from '../engine/position.js';
import { Board } from './board.js';
import { kingsLocked } from './king-lock.js';
import { replayed } from './line.js';
import { Search } from './search.js';
import { jitter, weightsFor } from './weights.js';

/** `won` comes with moves that win, less the forced aces. `lost` is a proof. `unknown` means that a limit was met. */
export type Solution = { result: 'won'; moves: Move[] } | { result: 'lost' } | { result: 'unknown' };

const MAX_STATES = 1 << 17;
const NODES_PER_YIELD = 32;

export function* solving(position: Position, maxMs: number, maxNodes: number): Generator<void, Solution> {
  const deadline = performance.now() + maxMs;
  const board = new Board(position);
  yield;
  if (kingsLocked(board)) return { result: 'lost' };
  let search = new Search(board, 1 << 13);
  let nodes = 0;
  for (let attempt = 0, limit = 4000; ; attempt++, limit = Math.min(MAX_STATES, limit + (limit >> 2))) {
    yield;
    if (limit > search.capacity) search = new Search(board, search.capacity * 4);
    search.start(jitter(weightsFor(board.rules), attempt), limit);
    let result;
    while (!(result = search.step())) {
      if (++nodes > maxNodes) return { result: 'unknown' };
      if (nodes % NODES_PER_YIELD) continue;
      if (performance.now() > deadline) return { result: 'unknown' };
      yield;
    }
    if (search.line) return { result: 'won', moves: yield* replayed(board, position, search.line) };
    if (result === 'lost') return { result };
  }
}

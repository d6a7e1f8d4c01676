import { KING } from '../engine/cards.js';
import type { Move, Position } from '../engine/position.js';
import { Blur } from './blur.js';
import { Board } from './board.js';
import { KingLock } from './king-lock.js';
import { replayed } from './line.js';
import { Search, type Outcome } from './search.js';
import { shorten } from './shorten.js';
import { jitter, weightsFor } from './weights.js';

/** `won` comes with moves that win, less the forced aces. `lost` is a proof. `unknown` means that a limit was met. */
export type Solution = { result: 'won'; moves: Move[] } | { result: 'lost' } | { result: 'unknown' };

/** Room for states. Most positions are decided in the small one; the large one sets the memory bound. */
const SMALL = 1 << 13;
const LARGE = 1 << 16;
const FIRST_LIMIT = 2000;
const NODES_PER_BATCH = 16;
/** A step of the blur tries all the moves of a state, where a step of the search tries one. */
const NODES_PER_BLUR_STEP = 8;

/** Takes turns at finding a win and at proving that there is none, and yields after each batch of nodes. */
function* decide(board: Board, position: Position): Generator<void, Outcome> {
  const kingLock = new KingLock(board);
  if (kingLock.holds()) return 'lost';
  let search = new Search(board, kingLock, SMALL);
  let blur: Blur | undefined;
  let proof: ReturnType<Blur['step']>;
  let coarse = board.rules.emptyPileTakes === 'any';
  let capacity = SMALL;
  // A search that has gone astray seldom recovers, so many short attempts beat a long one.
  for (let attempt = 0, limit = FIRST_LIMIT; ; attempt++, limit = Math.min(LARGE, limit + (limit >> 3))) {
    yield;
    if (limit > capacity) {
      capacity = LARGE;
      search = new Search(board, kingLock, capacity);
      if (proof !== 'unprovable') blur = proof = undefined;
      yield;
    }
    let outcome = search.start(jitter(weightsFor(board.rules), attempt), limit);
    for (let nodes = 0; !outcome; outcome = search.step()) if (nodes++ % NODES_PER_BATCH === 0) yield;
    if (outcome !== 'unknown') return outcome;
    // Each card in the stock multiplies the states of a proof, so a full stock leaves it little hope.
    const share = (limit * NODES_PER_BLUR_STEP * 2) / (4 + board.stock.length);
    for (let nodes = 0; !proof && nodes < share; nodes += NODES_PER_BLUR_STEP) {
      if (nodes % NODES_PER_BATCH === 0) yield;
      proof = (blur ??= new Blur(position, capacity * 2, coarse)).step();
    }
    if (proof === 'lost') return proof;
    if (coarse && proof === 'unprovable') {
      coarse = false;
      blur = proof = undefined;
    }
  }
}

/** The limits bind the search. Shortening and replaying a win come on top. */
export function* solving(position: Position, maxMs: number, maxNodes: number): Generator<void, Solution> {
  const deadline = performance.now() + maxMs;
  const board = new Board(position);
  if (board.lowest() === KING) return { result: 'won', moves: [] };
  const batches = decide(board, position);
  for (let nodes = 0; nodes <= maxNodes; nodes += NODES_PER_BATCH) {
    yield;
    const { done, value } = batches.next();
    if (done) {
      if (typeof value === 'string') return { result: value };
      return { result: 'won', moves: yield* replayed(board, position, yield* shorten(board, value)) };
    }
    if (performance.now() > deadline) break;
  }
  return { result: 'unknown' };
}

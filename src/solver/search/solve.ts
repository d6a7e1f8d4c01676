import { KING } from '../../engine/cards.js';
import type { Move, Position } from '../../engine/position.js';
import { Blur } from './blur.js';
import { KingLock } from './king-lock.js';
import { replayed } from './line.js';
import { PackedPosition } from './packed.js';
import { Search, type Outcome } from './search.js';
import { shorten } from './shorten.js';
import { jitter, weightsFor } from './weights.js';

/** `won` comes with moves that win, less the forced aces. `lost` is a proof. `unknown` means that a limit was met. */
export type Solution = { result: 'won'; moves: Move[] } | { result: 'lost' } | { result: 'unknown' };

/** Room for states. Most positions are decided in the small one; the large one keeps all tables under 64 MB. */
const SMALL = 1 << 13;
const LARGE = 1 << 16;
const FIRST_LIMIT = 2000;
const NODES_PER_BATCH = 16;
/** A step of the blur tries all the moves of a state, where a step of the search tries one. */
const NODES_PER_BLUR_STEP = 8;

function* runBlur(blur: Blur): Generator<void, ReturnType<Blur['step']>> {
  for (;;) {
    yield;
    const end = blur.step();
    if (end) return end;
  }
}

/** Steps through one blur after another, until one proves the loss (true) or none is left to try. */
function* disprove(packed: PackedPosition, position: Position): Generator<void, boolean> {
  const coarse = packed.rules.emptyPileTakes === 'any';
  let end = yield* runBlur(new Blur(position, SMALL / 4, coarse));
  if (end === 'full') end = yield* runBlur(new Blur(position, LARGE * 2, coarse));
  if (end === 'unprovable' && coarse) end = yield* runBlur(new Blur(position, LARGE / 2));
  return end === 'lost';
}

/** Takes turns at finding a win and at proving that there is none, and yields after each batch of nodes. */
function* decide(packed: PackedPosition, position: Position): Generator<void, Outcome> {
  const kingLock = new KingLock(packed);
  if (kingLock.holds()) return 'lost';
  const proof = disprove(packed, position);
  let search = new Search(packed, kingLock, SMALL);
  let capacity = SMALL;
  // A search that has gone astray seldom recovers, so many short attempts beat a long one.
  for (let attempt = 0, limit = FIRST_LIMIT; ; attempt++, limit = Math.min(LARGE, limit + (limit >> 3))) {
    yield;
    if (limit > capacity) {
      search = new Search(packed, kingLock, (capacity = LARGE));
      yield;
    }
    let outcome = search.start(jitter(weightsFor(packed.rules, attempt), attempt), limit);
    for (let nodes = 0; !outcome; outcome = search.step()) if (nodes++ % NODES_PER_BATCH === 0) yield;
    if (outcome !== 'unknown') return outcome;
    // Each card in the stock multiplies the states of a proof, so a full stock leaves it little hope.
    const share = (limit * 48) / (12 + packed.stock.length * packed.stock.length);
    for (let nodes = 0; nodes < share; nodes += NODES_PER_BLUR_STEP) {
      if (nodes % NODES_PER_BATCH === 0) yield;
      const { done, value } = proof.next();
      if (value) return 'lost';
      if (done) break;
    }
  }
}

/** The limits bind the search. Shortening and replaying a win come on top. */
export function* solving(position: Position, maxMs: number, maxNodes: number): Generator<void, Solution> {
  const deadline = performance.now() + maxMs;
  const packed = new PackedPosition(position);
  if (packed.lowest() === KING) return { result: 'won', moves: [] };
  const batches = decide(packed, position);
  for (let nodes = 0; nodes <= maxNodes; nodes += NODES_PER_BATCH) {
    yield;
    const { done, value } = batches.next();
    if (done) {
      if (typeof value === 'string') return { result: value };
      return { result: 'won', moves: yield* replayed(packed, position, yield* shorten(packed, value)) };
    }
    if (performance.now() > deadline) break;
  }
  return { result: 'unknown' };
}

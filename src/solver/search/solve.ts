import { KING } from '../../engine/cards.js';
import type { Move, Position } from '../../engine/position.js';
import { Blur, type BlurVerdict } from './blur.js';
import { KingLock } from './king-lock.js';
import { replayed } from './line.js';
import { PackedPosition } from './packed.js';
import { Search, type Outcome } from './search.js';
import { shorten } from './shorten.js';
import { jitter, weightsFor } from './weights.js';

/** `won` has the winning moves, without forced aces. `lost` is a proof. `unknown` means that a limit was met first. */
export type Solution = { result: 'won'; moves: Move[] } | { result: 'lost' } | { result: 'unknown' };

/** Room for states. `SMALL` is enough for most positions, and `LARGE` keeps all tables under 64 MB. */
const SMALL = 1 << 13;
const LARGE = 1 << 16;
/** The first attempt may visit this many states, and each further attempt an eighth more. */
const FIRST_LIMIT = 2000;
/** Work is counted in nodes, and a node is about one move tried. The solver yields after each batch. */
const NODES_PER_BATCH = 16;
/** A `Blur` proves a loss by searching an easier game. Its step tries all the moves of a state, and not just one. */
const NODES_PER_BLUR_STEP = 8;

/** Runs an attempt that has been started to its end. */
export function* outcomeOf(search: Search): Generator<void, Outcome> {
  for (let nodes = 0; ; nodes++) {
    if (nodes % NODES_PER_BATCH === 0) yield;
    const outcome = search.step();
    if (outcome) return outcome;
  }
}

function* runBlur(blur: Blur): Generator<void, BlurVerdict> {
  while (true) {
    yield;
    const verdict = blur.step();
    if (verdict) return verdict;
  }
}

/** Whether a blur proves the loss. This tries a small blur, then a larger one, then a finer one. */
function* proveLoss(packed: PackedPosition, position: Position): Generator<void, boolean> {
  const coarse = packed.rules.emptyPileTakes === 'any';
  let verdict = yield* runBlur(new Blur(position, SMALL / 4, coarse));
  if (verdict === 'full') verdict = yield* runBlur(new Blur(position, LARGE * 2, coarse));
  if (verdict === 'unprovable' && coarse) verdict = yield* runBlur(new Blur(position, LARGE / 2));
  return verdict === 'lost';
}

/** Takes turns at finding a win and at proving that there is none, and yields after each batch of nodes. */
function* decide(packed: PackedPosition, position: Position): Generator<void, number[] | 'lost'> {
  const kingLock = new KingLock(packed);
  if (kingLock.holds()) return 'lost';
  const proof = proveLoss(packed, position);
  let search = new Search(packed, kingLock, SMALL);
  let capacity = SMALL;
  let limit = FIRST_LIMIT;
  // A search that has gone astray seldom recovers, so many short attempts beat a long one.
  for (let attempt = 0; ; attempt++) {
    yield;
    if (limit > capacity) {
      capacity = LARGE;
      search = new Search(packed, kingLock, capacity);
      yield;
    }
    const weights = jitter(weightsFor(packed.rules, attempt), attempt);
    const outcome = search.start(weights, limit) ?? (yield* outcomeOf(search));
    if (outcome !== 'unknown') return outcome;
    // Each card in the stock multiplies the states of a proof, so the proof gets less time while the stock is long.
    const proofNodes = (limit * 48) / (12 + packed.stock.length * packed.stock.length);
    for (let nodes = 0; nodes < proofNodes; nodes += NODES_PER_BLUR_STEP) {
      if (nodes % NODES_PER_BATCH === 0) yield;
      const { done, value: isLost } = proof.next();
      if (isLost) return 'lost';
      if (done) break;
    }
    limit = Math.min(LARGE, limit + (limit >> 3));
  }
}

/** Looks for a win or a proof that there is none. Shortening and replaying a win do not count toward the limits. */
export function* solving(position: Position, maxMs: number, maxNodes: number): Generator<void, Solution> {
  const deadline = performance.now() + maxMs;
  const packed = new PackedPosition(position);
  if (packed.lowest() === KING) return { result: 'won', moves: [] };
  const batches = decide(packed, position);
  for (let nodes = 0; nodes <= maxNodes; nodes += NODES_PER_BATCH) {
    yield;
    const { done, value: outcome } = batches.next();
    if (done) {
      if (outcome === 'lost') return { result: 'lost' };
      const line = yield* shorten(packed, outcome);
      return { result: 'won', moves: yield* replayed(packed, position, line) };
    }
    if (performance.now() > deadline) break;
  }
  return { result: 'unknown' };
}

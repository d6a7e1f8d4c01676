import { play } from '../../engine/play.js';
import type { Move, Position } from '../../engine/position.js';
import { KingLock } from '../search/king-lock.js';
import { replayed } from '../search/line.js';
import { PackedPosition } from '../search/packed.js';
import { Search } from '../search/search.js';
import { shorten } from '../search/shorten.js';
import { outcomeOf } from '../search/solve.js';
import { jitter, weightsFor } from '../search/weights.js';

/** Many small searches find shorter lines than a few large ones. */
const STATES = 4096;
/** Visits for each size of the stock. With this many, a search gets through a whole game about twice. */
const TURN = 20;
/** The toll on detours rises after each win and falls after each failure, so it stays as high as a position allows. */
const TOLL = { first: 600, rise: 50, fall: 150, min: 100, max: 1500 };
/** The last round searches again for about this many of the last moves. */
const LAST_MOVES = 20;

function* searching(position: Position, round: number, toll: number): Generator<void, Move[] | undefined> {
  const packed = new PackedPosition(position);
  const search = new Search(packed, new KingLock(packed), STATES);
  yield;
  const weights = jitter(weightsFor(packed.rules), round);
  const outcome = search.start(weights, STATES, { turn: TURN, toll }) ?? (yield* outcomeOf(search));
  if (typeof outcome === 'string') return undefined;
  return yield* replayed(packed, position, yield* shorten(packed, outcome));
}

/**
 * Makes a winning line shorter. Each round keeps the start of the best line so far, and searches again for the rest,
 * with varied weights. The kept part grows slowly at first, since there is most to gain early on.
 */
export function* improving(start: Position, line: Move[], rounds: number): Generator<void, Move[]> {
  let best = line;
  let toll = TOLL.first;
  for (let round = 0; round < rounds; round++) {
    const keepable = Math.max(0, best.length - LAST_MOVES);
    const kept = best.slice(0, Math.floor((keepable * round * round) / (rounds * rounds)));
    const rest = yield* searching(kept.reduce(play, start), round, toll);
    toll = rest ? Math.min(TOLL.max, toll + TOLL.rise) : Math.max(TOLL.min, toll - TOLL.fall);
    if (rest && kept.length + rest.length <= best.length) best = [...kept, ...rest];
  }
  return best;
}

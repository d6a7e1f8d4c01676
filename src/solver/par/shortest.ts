import type { Move, Position } from '../../engine/position.js';
import { replayed } from '../search/line.js';
import { PackedPosition } from '../search/packed.js';
import { solving } from '../search/solve.js';
import { DetourSearch, SHORTEST_FIRST } from './detour-search.js';
import { improving } from './improve.js';

/** With more cards out than this, a proof has next to no chance. */
const PROOF_CARDS = 60;
const PROOF_STATES = 1 << 17;
/** Ten times what a picked deal may take, so each of those has a line. */
const WIN_NODES = 600_000;
export const ROUNDS = 200;

/** A line that is proven to be the shortest, or a proof that there is none. */
export function* provingShortest(position: Position): Generator<void, Move[] | 'lost' | 'unknown'> {
  const packed = new PackedPosition(position);
  if (packed.cardsOut() > PROOF_CARDS) return 'unknown';
  const outcome = yield* new DetourSearch(packed, SHORTEST_FIRST, PROOF_STATES).run();
  return typeof outcome === 'string' ? outcome : yield* replayed(packed, position, outcome);
}

/** The shortest winning line that a fixed amount of work finds, or null. Every machine finds the same one. */
export function* shortest(position: Position): Generator<void, Move[] | null> {
  const proven = yield* provingShortest(position);
  if (proven === 'lost') return null;
  if (proven !== 'unknown') return proven;
  const solution = yield* solving(position, Infinity, WIN_NODES);
  return solution.result === 'won' ? yield* improving(position, solution.moves, ROUNDS) : null;
}

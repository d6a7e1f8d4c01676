import { KEY_WORDS, type PackedPosition } from '../search/packed.js';
import { StateSet } from '../search/state-set.js';

/** As many states as the search for a dead end walks through. */
const CAPACITY = 1 << 16;

/** The shortest line that advances, however bad it looks. It is empty if none is found. The stock must be empty. */
export function* nearestAdvance(packed: PackedPosition): Generator<void, number[]> {
  const states = new StateSet(packed.words, KEY_WORDS, CAPACITY);
  states.add(0, 0);
  for (let state = 0; state < states.size; state++) {
    yield;
    states.load(state);
    const moves = packed.moves.slice(0, packed.listMoves());
    const advance = moves.find((move) => packed.advances(move));
    if (advance) return [...states.pathTo(state), advance];
    for (const move of moves) {
      if (states.size === CAPACITY) break;
      packed.play(move);
      states.add(state, move);
      states.load(state);
    }
  }
  return [];
}

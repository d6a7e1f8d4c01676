import type { Position } from '../../engine/position.js';
import { status } from '../../engine/rules.js';
import { Blur } from './blur.js';
import { PackedPosition, KEY_WORDS } from './packed.js';
import { StateSet } from './state-set.js';

/** Room for states in the three searches, in the order in which they run. The first decides most positions. */
const GLANCE = 1 << 7;
const BLURRED = 1 << 12;
const THOROUGH = 1 << 16;

/** Whether no line advances. Undefined if the tableau has more arrangements than `capacity`. */
function* cannotAdvance(position: Position, capacity: number): Generator<void, boolean | undefined> {
  const packed = new PackedPosition(position);
  const states = new StateSet(packed.words, KEY_WORDS, capacity);
  states.add(0, 0);
  for (let state = 0; state < states.size; state++) {
    yield;
    states.load(state);
    const moves = packed.moves.slice(0, packed.listMoves());
    if (moves.some((move) => packed.advances(move))) return false;
    for (const move of moves) {
      if (states.size === capacity) return undefined;
      packed.play(move);
      states.add(state, move);
      states.load(state);
    }
  }
  return true;
}

/** Whether a blur proves that no line advances. A blur has far fewer states, but its `false` proves nothing. */
function* blurCannotAdvance(position: Position): Generator<void, boolean> {
  const blur = new Blur(position, BLURRED);
  while (true) {
    const verdict = blur.step();
    if (blur.hasAdvanced) return false;
    if (verdict) return verdict === 'lost';
    yield;
  }
}

/** Whether it is proven that the stock is empty and that no line advances. */
export function* deadEnd(position: Position): Generator<void, boolean> {
  if (position.stock.length || status(position) === 'won') return false;
  const atAGlance = yield* cannotAdvance(position, GLANCE);
  if (atAGlance !== undefined) return atAGlance;
  if (yield* blurCannotAdvance(position)) return true;
  return (yield* cannotAdvance(position, THOROUGH)) ?? false;
}

import type { Position } from '../../engine/position.js';
import { status } from '../../engine/rules.js';
import { Blur } from './blur.js';
import { PackedPosition, KEY_WORDS } from './packed.js';
import { StateSet } from './state-set.js';

/** Most walks end at once, so the large set is made only when the small one fills. */
const GLANCE = 1 << 7;
const BLURRED = 1 << 12;
const THOROUGH = 1 << 16;

/** Whether no series of moves advances. Undefined if the tableau has more arrangements than `capacity`. */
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

/** Shuffles can outnumber any budget. A blur has far fewer states, but only its "no" can be trusted. */
function* blurCannotAdvance(position: Position): Generator<void, boolean> {
  const blur = new Blur(position, BLURRED);
  let proof;
  while (!(proof = blur.step()) && !blur.hasAdvanced) yield;
  return proof === 'lost' && !blur.hasAdvanced;
}

export function* deadEnd(position: Position): Generator<void, boolean> {
  if (position.stock.length || status(position) === 'won') return false;
  return (
    (yield* cannotAdvance(position, GLANCE)) ??
    ((yield* blurCannotAdvance(position)) || !!(yield* cannotAdvance(position, THOROUGH)))
  );
}

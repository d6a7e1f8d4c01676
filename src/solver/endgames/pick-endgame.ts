import alea from 'seedrandom/lib/alea.js';
import { variants, type VariantId } from '../../engine/variants.js';
import { randomShape } from './shape.js';
import type { Dice } from './draft.js';
import type { PickedEndgame } from './examiner.js';
import { Workshop } from './workshop.js';

export type { PickedEndgame };

/** A shape gets many attempts. Otherwise only those that are easy to make would ever be picked. */
const ATTEMPTS_PER_SHAPE = 12;
const MAX_SHAPES = 100;
/** Stands in for a seed whose attempts all fail, so that picking always ends. A test picks from it in every game. */
export const SPARE_SEED = 'spare';

function* endgameOf(variant: VariantId, seed: string): Generator<void, PickedEndgame | undefined> {
  const random = alea(`${variant} endgame ${seed}`);
  const dice: Dice = (count) => Math.floor(random() * count);
  const workshop = new Workshop(variant, dice);
  for (let shapes = 0; shapes < MAX_SHAPES; shapes++) {
    const shape = randomShape(variants[variant], dice);
    for (let attempt = 0; attempt < ATTEMPTS_PER_SHAPE; attempt++) {
      const endgame = yield* workshop.attempt(shape);
      if (endgame) return endgame;
    }
  }
  return undefined;
}

/** Picks the endgame of a seed. Every machine picks the same one. Tests pin some, so no change is an accident. */
export function* pickingEndgame(variant: VariantId, seed: string): Generator<void, PickedEndgame> {
  const endgame = (yield* endgameOf(variant, seed)) ?? (yield* endgameOf(variant, SPARE_SEED));
  if (!endgame) throw new Error(`The solver can make no endgame of ${variant}.`);
  return endgame;
}

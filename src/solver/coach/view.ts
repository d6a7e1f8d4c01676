import { unshuffledPack, type Card, type Face } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { variants, type VariantId } from '../../engine/variants.js';

/** All that a player can know. Face-down cards are only counted, and the stock is left out. */
export interface View {
  variant: VariantId;
  waste: Face[];
  foundations: Face[][];
  tableau: { down: number; up: Face[] }[];
}

/** Drops the id, which would tell one deck from the other. */
export const faceOf = ({ rank, suit }: Face): Face => ({ rank, suit });

export function viewOf({ variant, waste, foundations, tableau }: Position): View {
  return {
    variant,
    waste: waste.map(faceOf),
    foundations: foundations.map((pile) => pile.map(faceOf)),
    tableau: tableau.map(({ down, up }) => ({ down: down.length, up: up.map(faceOf) })),
  };
}

/** A position that looks like the view, with the unseen cards hidden in the order of a new pack. */
export function standIn({ variant, waste, foundations, tableau }: View): Position {
  const pack = unshuffledPack(variants[variant].decks);
  const take = (faces: Face[]): Card[] =>
    faces.map((face) => {
      const index = pack.findIndex(({ rank, suit }) => rank === face.rank && suit === face.suit);
      return pack.splice(index, 1)[0];
    });
  return {
    variant,
    waste: take(waste),
    foundations: foundations.map(take),
    tableau: tableau.map(({ up }) => take(up)).map((up, pile) => ({ down: pack.splice(0, tableau[pile].down), up })),
    stock: pack,
  };
}

import alea from 'seedrandom/lib/alea.js';
import type { Position } from '../../engine/position.js';

/**
 * A short text that tells a position from the others of its game, however the player came to it. The cards that it
 * leaves out are on the foundations.
 */
export function markOf({ stock, waste, tableau }: Position): string {
  const piles = [stock, waste, ...tableau.flatMap(({ down, up }) => [down, up])];
  const cards = piles.map((pile) => pile.map(({ id }) => id).join()).join('/');
  // A generator's first number serves as a hash of its seed.
  return Math.floor(alea(cards)() * 2 ** 32).toString(36);
}

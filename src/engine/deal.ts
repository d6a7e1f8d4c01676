// The package's default generator gives the seeds "1" and "11" the same sequence; alea does not.
import alea from 'seedrandom/lib/alea.js';
import { times } from '../helpers/times.js';
import { SUITS, unshuffledPack, type Card } from './cards.js';
import { forcedSteps, positionAfter } from './play.js';
import type { Position } from './position.js';
import { readConcreteSeed, readVariant } from './spelling.js';
import { variants } from './variants.js';

// People publish seeds: nothing here may ever change the cards that a seed gives.
function shuffledPack(decks: number, seed: string): Card[] {
  const random = alea(seed);
  const pack = unshuffledPack(decks);
  for (let i = pack.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [pack[i], pack[other]] = [pack[other], pack[i]];
  }
  return pack;
}

/** The opening position for a seed, with any forced aces already up. */
export function deal(variantName: string, seed: string | number): Position {
  const variant = readVariant(variantName);
  const { decks, piles, rows, faceDownRows } = variants[variant];
  const pack = shuffledPack(decks, readConcreteSeed(seed));
  const dealt: Position = {
    variant,
    stock: pack.slice(piles * rows).reverse(),
    waste: [],
    foundations: times(decks * SUITS.length, () => []),
    tableau: times(piles, (pile) => {
      const cards = times(rows, (row) => pack[row * piles + pile]);
      return { down: cards.slice(0, faceDownRows), up: cards.slice(faceDownRows) };
    }),
  };
  return positionAfter(forcedSteps(dealt), dealt);
}

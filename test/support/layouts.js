import fc from 'fast-check';
import { deal, legalMoves, play } from '../../src/engine/index.ts';
import { games, VARIANTS } from './games.js';

/** An endgame of Little Napoleon, as `formatLayout` writes it. */
export const LAYOUT = `Foundations: KC KC KD JD KH 10H KS 9S
Stock: QH
Waste: KS JS
: <KD> QD
: KH JH
: 10S QS
:
:
:
:
:`;

/** Moves that win `LAYOUT`. */
export const SOLUTION = '3-4 3-f w-f 4-f w-f 2-f d w-f 2-f 1-f 1-f';

function afterChoices(opening, choices) {
  let position = opening;
  for (const choice of choices) {
    const moves = legalMoves(position);
    if (moves.length) position = play(position, moves[choice % moves.length]);
  }
  return position;
}

const choices = fc.array(fc.nat(), { maxLength: 150, size: 'max' });

/** A position of any game after random moves, or one on the way to a win, which random moves never reach. */
export const anyPosition = fc.oneof(
  fc
    .tuple(fc.constantFrom(...VARIANTS), fc.nat(), choices)
    .map(([variant, seed, chosen]) => afterChoices(deal(variant, seed), chosen)),
  fc
    .tuple(fc.constantFrom(...games.won), fc.nat(300))
    .map(([{ variant, seed, moves }, count]) => moves.slice(0, count).reduce(play, deal(variant, seed))),
);

/** A position less the ids of its cards, since a layout does not tell the two decks apart. */
export const facesOf = (position) =>
  JSON.stringify(position, ['variant', 'foundations', 'stock', 'waste', 'tableau', 'down', 'up', 'rank', 'suit']);

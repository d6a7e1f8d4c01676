import { cardsIn, faceDownIn, isTableau, topCard, type Move, type Position } from '../engine/position.js';
import { foundationMove, movesFrom } from '../engine/rules.js';
import type { Grip } from './interaction.js';

/**
 * What a tap on a card may mean, one move for each place. A foundation comes before all else, and empty piles
 * count as one place. Where the tapped cards have no place, another part of their run may have.
 */
export function plainMoves(position: Position, { from, count }: Grip): Move[] {
  const up = foundationMove(position, from);
  if (up && count === 1) return [up];
  const wholePile = isTableau(from) && !faceDownIn(position, from).length ? cardsIn(position, from).length : 0;
  // To carry a whole pile to an empty one changes nothing.
  const moves = movesFrom(position, from).filter(
    (move) => isTableau(move.to) && (move.count !== wholePile || topCard(position, move.to)),
  );
  const exact = moves.filter((move) => move.count === count);
  if (!exact.length && up) return [up];
  const meant = exact.length ? exact : moves;
  const toEmpty = meant.filter(({ to }) => !topCard(position, to));
  const longest = toEmpty.find((move) => move.count === toEmpty.at(-1)?.count);
  return meant.filter((move) => move === longest || !toEmpty.includes(move));
}

import { cardsIn, faceDownIn, isTableau, topCard, type Move, type Position } from '../../engine/position.js';
import { availableCount, foundationMove } from '../../engine/rules.js';
import { carriesFrom, sequenceCount } from '../../engine/sequences.js';
import type { Grip } from '../grip.js';

/**
 * The moves that a tap on a card may mean: one for each place, the longest last. A foundation comes before all else,
 * and all empty piles count as one place. If the tapped cards have no place, other parts of their sequence are tried.
 */
export function plainMoves(position: Position, { from, count }: Grip): Move[] {
  const up = foundationMove(position, from);
  if (up && count === 1) return [up];
  const run = availableCount(position, from);
  const wholePile = isTableau(from) ? faceDownIn(position, from).length + cardsIn(position, from).length : 0;
  const moves = carriesFrom(position, from).filter(({ to }) => isTableau(to));
  const onCards = moves.filter(({ to }) => topCard(position, to));
  // To carry a whole pile to an empty one changes nothing.
  const toEmpty = (cards: number): Move[] =>
    moves.filter((move) => move.count === cards && !onCards.includes(move) && cards !== wholePile).slice(0, 1);
  const exact = onCards.filter((move) => move.count === count);
  // The top card is a run's only large target. So a tap on it does not send it alone to an empty pile, if more can go.
  if (exact.length || count > 1) exact.push(...toEmpty(count));
  if (exact.length) return exact;
  if (up) return [up];
  // An empty pile gets the whole sequence if that can be carried, and otherwise the run on top of it.
  const sizes = [sequenceCount(position, from), run].filter((cards) => cards >= count);
  const longest = sizes.flatMap(toEmpty).slice(0, 1);
  const others = [...onCards, ...longest];
  return others.length ? others : toEmpty(count);
}

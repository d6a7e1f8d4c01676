import { cardsIn, faceDownIn, isTableau, topCard, type Move, type Position } from '../../engine/position.js';
import { availableCount, foundationMove } from '../../engine/rules.js';
import { carriesFrom, sequenceCount } from '../../engine/sequences.js';
import type { Grip } from './interaction.js';

/**
 * What a tap on a card may mean, one move for each place, the longest last. A foundation comes before all else,
 * and empty piles count as one place. Where the tapped cards have no place, another part of their sequence may have.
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
  // The top card is the only large target of a run, so a tap on it is no wish to break the run up.
  if (exact.length || count > 1) exact.push(...toEmpty(count));
  if (exact.length) return exact;
  if (up) return [up];
  // Nor is a tap on a sequence that is too long for an empty pile.
  const [longest = []] = [sequenceCount(position, from), run]
    .filter((cards) => cards >= count)
    .map(toEmpty)
    .filter(({ length }) => length);
  const others = [...onCards, ...longest];
  return others.length ? others : toEmpty(count);
}

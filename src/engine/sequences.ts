// Lets the player carry a sequence in one go, where single moves through the empty piles could do it. This is a
// shorthand and no rule of the game. In this file, a `Move` may stand for such a carry.
import type { IllegalMoveReason } from './errors.js';
import {
  cardsIn,
  isFoundation,
  isTableau,
  tableauIds,
  topCard,
  withCards,
  type Move,
  type PileId,
  type Position,
} from './position.js';
import { availableCount, liesOn, liftingRefusal, movesFrom, refusal } from './rules.js';
import { variants } from './variants.js';

type CarryRefusal = IllegalMoveReason | 'too-few-empty-piles';

/** Splits the sequence on top of a pile into the parts that can each move at once. Gives their sizes, the top one first. */
function partsOf(position: Position, pile: PileId, most = Infinity): number[] {
  const { builds, runs, emptyPileTakes } = variants[position.variant];
  const cards = cardsIn(position, pile).slice(-most);
  if (!isTableau(pile) || emptyPileTakes !== 'any' || !cards.length) return [availableCount(position, pile)];
  const parts = [1];
  for (let index = cards.length - 1; index > 0; index--) {
    if (!liesOn(builds, cards[index], cards[index - 1])) break;
    if (liesOn(runs, cards[index], cards[index - 1])) parts[parts.length - 1]++;
    else parts.push(1);
  }
  return parts;
}

const sum = (parts: number[]): number => parts.reduce((total, part) => total + part, 0);

const emptyPiles = (position: Position, but?: PileId): PileId[] =>
  tableauIds(position).filter((pile) => pile !== but && !topCard(position, pile));

/** How many cards on top of a pile are in sequence, whether or not there is room to move them. */
export const sequenceCount = (position: Position, pile: PileId): number => sum(partsOf(position, pile));

/** How many cards can be carried off a pile. Each spare empty pile doubles the number of parts that can go. */
export function carryCount(position: Position, from: PileId, to?: PileId): number {
  const parts = partsOf(position, from);
  if (parts.length === 1) return parts[0];
  return sum(parts.slice(0, 2 ** emptyPiles(position, to).length));
}

/** Why cards cannot be carried off a pile, wherever they are bound. */
export function carryLiftingRefusal(position: Position, from: PileId, count: number): CarryRefusal | undefined {
  const reason = liftingRefusal(position, from, count);
  if (!reason || count > sequenceCount(position, from)) return reason;
  if (count <= carryCount(position, from)) return undefined;
  // With no empty pile in sight, the rule on runs is the better answer.
  return reason === 'not-a-run' && !emptyPiles(position).length ? reason : 'too-few-empty-piles';
}

/** Why cards cannot be carried to a pile, or undefined if they can. */
export function carryRefusal(position: Position, move: Move): CarryRefusal | undefined {
  const { from, to, count } = move;
  if (count <= Math.max(1, availableCount(position, from))) return refusal(position, move);
  const reason = carryLiftingRefusal(position, from, count);
  if (reason) return reason;
  if (isFoundation(to)) return 'one-card-only';
  // The sequence fits where its lowest card would, so that card is tried alone.
  const uncovered = withCards(position, from, cardsIn(position, from).slice(0, 1 - count));
  return (
    refusal(uncovered, { from, to }) ?? (count > carryCount(position, from, to) ? 'too-few-empty-piles' : undefined)
  );
}

/** The carries from a pile that need more than one legal move, the longest last. */
export function sequenceMoves(position: Position, from: PileId): Move[] {
  const moves: Move[] = [];
  const most = carryCount(position, from);
  for (let count = availableCount(position, from) + 1; count <= most; count++) {
    moves.push(...tableauIds(position).map((to) => ({ from, to, count })));
  }
  return moves.filter((move) => !carryRefusal(position, move));
}

/** All that the player may do with a pile's cards, the longest move last. */
export function carriesFrom(position: Position, from: PileId): Move[] {
  return [...movesFrom(position, from), ...sequenceMoves(position, from)];
}

/** Parks the upper parts on one spare pile, carries the rest, and fetches the parked ones. */
function carry(parts: number[], from: PileId, to: PileId, spare: PileId[]): Move[] {
  if (parts.length === 1) return [{ from, to, count: parts[0] }];
  const [park, ...others] = spare;
  // Parking doubles a part's moves, so as few are parked as possible. With n spare piles, the other piles can carry
  // 1 + n(n - 1) / 2 parts in at most four moves each.
  const parked = Math.max(1, parts.length - 1 - (spare.length * others.length) / 2);
  const upper = parts.slice(0, parked);
  return [
    ...carry(upper, from, park, others),
    ...carry(parts.slice(parked), from, to, others),
    ...carry(upper, park, to, others),
  ];
}

/** The legal moves that carry cards to a pile, or none if that cannot be done. */
export function singleMoves(position: Position, move: Move): Move[] {
  if (carryRefusal(position, move)) return [];
  const { from, to, count } = move;
  if (!refusal(position, move)) return [move];
  return carry(partsOf(position, from, count), from, to, emptyPiles(position, to));
}

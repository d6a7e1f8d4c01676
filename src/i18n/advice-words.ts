// Advice names cards, and adds a pile's number only where the cards alone would leave a doubt.
import type { Face } from '../engine/cards.js';
import {
  cardsIn,
  isTableau,
  sourceIds,
  tableauIds,
  topCard,
  type Move,
  type PileId,
  type Position,
} from '../engine/position.js';
import { carryCount } from '../engine/sequences.js';
import type { MoveWords, Which } from './messages.js';
import { moveWords, placeOf } from './words.js';

export const isSameFace = (one: Face | undefined, other: Face): boolean =>
  one?.rank === other.rank && one.suit === other.suit;

/** Describes a move that is advised. */
export function adviceWords(position: Position, move: Move): MoveWords {
  const words = moveWords(position, move);
  const { card, onto } = words;
  const couldMoveTwin = (pile: PileId): boolean =>
    pile !== move.from &&
    cardsIn(position, pile)
      .slice(-carryCount(position, pile))
      .some((other) => isSameFace(other, card));
  const isOnlyCarrier = (carrier: Face): boolean =>
    tableauIds(position).every((pile) => pile === move.to || !isSameFace(topCard(position, pile), carrier));
  const needsFrom = !isTableau(move.from) || sourceIds(position).some(couldMoveTwin);
  const needsTo = isTableau(move.to) && !(onto && isOnlyCarrier(onto));
  return { ...words, byCards: { needsFrom, needsTo } };
}

/** Whether the words of an advised move hold the number of a tableau pile. */
export function namesPile({ from, byCards }: MoveWords): boolean {
  return !!byCards && (byCards.needsTo || (byCards.needsFrom && from.kind === 'tableau'));
}

/** Tells a card that a move is to reach from its twin. The card lies face up in `pile`, and is not the one that moves. */
export function whichCard(position: Position, move: Move, card: Face, pile: PileId): Which {
  const { card: moved, onto } = moveWords(position, move);
  const isOther = isSameFace(moved, card) || (isTableau(move.to) && pile !== move.to && isSameFace(onto, card));
  const shown = [topCard(position, 'waste'), ...position.tableau.flatMap(({ up }) => up)];
  const showsTwice = shown.filter((other) => isSameFace(other, card)).length > 1;
  return { isOther, place: showsTwice && !isOther ? placeOf(pile) : undefined };
}

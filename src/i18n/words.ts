import type { Step } from '../engine/play.js';
import {
  cardsIn,
  faceDownIn,
  isTableau,
  pileIndex,
  topCard,
  type Move,
  type PileId,
  type Position,
} from '../engine/position.js';
import type { Messages, MoveWords, PileWords, Place } from './messages.js';

export function placeOf(pile: PileId): Place {
  if (pile === 'stock' || pile === 'waste') return { kind: pile, number: 1 };
  return { kind: isTableau(pile) ? 'tableau' : 'foundation', number: pileIndex(pile) + 1 };
}

export function pileWords(position: Position, pile: PileId): PileWords {
  const cards = cardsIn(position, pile);
  const faceDown = faceDownIn(position, pile).length;
  const shown = pile === 'stock' ? [] : cards.slice(isTableau(pile) ? 0 : -1);
  return { place: placeOf(pile), cards: shown.reverse(), count: cards.length + faceDown, faceDown };
}

/** Describes a move by the position before it. */
export function moveWords(position: Position, { from, to, count }: Move): MoveWords {
  const [card] = cardsIn(position, from).slice(-count);
  return { card, count, from: placeOf(from), to: placeOf(to), onto: topCard(position, to) };
}

/** A move or a draw that was made, as a sentence. */
export function stepText(text: Messages, before: Position, { move, cards, position }: Step): string {
  return move.from === 'stock' ? text.drew(cards[0], position.stock.length) : text.moved(moveWords(before, move));
}

/** A deal's name, led by its grade if it has one. */
export function graded(text: Messages, grade: keyof Messages['deals'] | undefined, name: string): string {
  return grade ? `${text.deals[grade]} · ${name}` : name;
}

/** 1:05, or 1:02:05 from an hour on. */
export function clockText(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number): string => `:${`${part}`.padStart(2, '0')}`;
  return (hours ? hours + padded(minutes) : minutes) + padded(seconds % 60);
}

import type { Card } from './cards.js';
import type { VariantId } from './variants.js';

/** `t1` and `f1` are the leftmost tableau pile and foundation. */
export type PileId = 'stock' | 'waste' | `t${number}` | `f${number}`;

/** A draw is a move from `stock` to `waste`. */
export interface Move {
  from: PileId;
  to: PileId;
  count: number;
}

/** A move as callers may write it: `count` defaults to 1. */
export type MoveInput = Omit<Move, 'count'> & { count?: number };

export interface TableauPile {
  down: Card[];
  up: Card[];
}

/** In every pile the last card is the top one. */
export interface Position {
  variant: VariantId;
  stock: Card[];
  waste: Card[];
  foundations: Card[][];
  tableau: TableauPile[];
}

export const isTableau = (pile: PileId): boolean => pile[0] === 't';
export const isFoundation = (pile: PileId): boolean => pile[0] === 'f';

/** The place of a tableau pile or foundation in its row, from 0. */
export const pileIndex = (pile: PileId): number => Number(pile.slice(1)) - 1;

export const tableauIds = ({ tableau }: Position): PileId[] => tableau.map((_, i): PileId => `t${i + 1}`);
export const foundationIds = ({ foundations }: Position): PileId[] => foundations.map((_, i): PileId => `f${i + 1}`);

/** The piles that cards are played from, in the order in which forced aces are looked for. */
export const sourceIds = (position: Position): PileId[] => ['waste', ...tableauIds(position)];

export function pileIds(position: Position): PileId[] {
  return ['stock', 'waste', ...foundationIds(position), ...tableauIds(position)];
}

export function hasPile(position: Position, pile: unknown): pile is PileId {
  if (pile === 'stock' || pile === 'waste') return true;
  if (typeof pile !== 'string' || !/^[tf][1-9]\d*$/.test(pile)) return false;
  const id = pile as PileId;
  return pileIndex(id) < (isTableau(id) ? position.tableau : position.foundations).length;
}

/** The cards of a pile, less the face-down ones of the tableau. */
export function cardsIn(position: Position, pile: PileId): Card[] {
  if (pile === 'stock' || pile === 'waste') return position[pile];
  return isTableau(pile) ? position.tableau[pileIndex(pile)].up : position.foundations[pileIndex(pile)];
}

export function topCard(position: Position, pile: PileId): Card | undefined {
  return cardsIn(position, pile).at(-1);
}

export function faceDownIn(position: Position, pile: PileId): Card[] {
  return isTableau(pile) ? position.tableau[pileIndex(pile)].down : [];
}

export function hasHiddenCards({ stock, tableau }: Position): boolean {
  return stock.length > 0 || tableau.some(({ down }) => down.length > 0);
}

export function foundationCards({ foundations }: Position): number {
  return foundations.reduce((total, pile) => total + pile.length, 0);
}

/** A position with other cards in one pile. The other piles are shared and not copied, so a long history stays small. */
export function withCards(position: Position, pile: PileId, cards: Card[]): Position {
  if (pile === 'stock' || pile === 'waste') return { ...position, [pile]: cards };
  const index = pileIndex(pile);
  if (isFoundation(pile)) {
    return { ...position, foundations: position.foundations.map((old, i) => (i === index ? cards : old)) };
  }
  const { down } = position.tableau[index];
  // A pile that is left with no face-up card turns its next one up.
  const changed = cards.length ? { down, up: cards } : { down: down.slice(0, -1), up: down.slice(-1) };
  return { ...position, tableau: position.tableau.map((old, i) => (i === index ? changed : old)) };
}

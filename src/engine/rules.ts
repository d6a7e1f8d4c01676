import { isObject } from '../helpers/values.js';
import { ACE, KING, type Card } from './cards.js';
import type { IllegalMoveReason } from './errors.js';
import {
  cardsIn,
  foundationIds,
  hasPile,
  isFoundation,
  isTableau,
  sourceIds,
  tableauIds,
  topCard,
  type Move,
  type PileId,
  type Position,
} from './position.js';
import { SUIT_RULES, type SuitRule } from './suits.js';
import { variants } from './variants.js';

export type Status = 'playing' | 'won' | 'lost';

const WRONG_SUIT: Partial<Record<SuitRule, IllegalMoveReason>> = {
  'same-suit': 'needs-same-suit',
  'alternate-colours': 'needs-other-colour',
  'other-suit': 'needs-other-suit',
};

/** How many cards may be lifted off the top of a pile. */
export function availableCount(position: Position, pile: PileId): number {
  const cards = cardsIn(position, pile);
  if (!cards.length || pile === 'stock' || isFoundation(pile)) return 0;
  if (pile === 'waste') return 1;
  const { runs } = variants[position.variant];
  let base = cards.length - 1;
  while (base > 0 && liesOn(runs, cards[base], cards[base - 1])) base--;
  return cards.length - base;
}

/** Whether `lower` is one rank below `higher`, in a suit that the rule allows. */
export function liesOn(rule: SuitRule | 'none', lower: Card, higher: Card): boolean {
  return rule !== 'none' && higher.rank === lower.rank + 1 && SUIT_RULES[rule](lower.suit, higher.suit);
}

/** Whether a foundation with this top card takes a card. */
function goesUpOn(top: Card | undefined, card: Card): boolean {
  return top ? liesOn('same-suit', top, card) : card.rank === ACE;
}

/** Why a move is illegal, or undefined if it is legal. */
export function refusal(position: Position, move: unknown): IllegalMoveReason | undefined {
  if (!isObject(move)) return 'malformed-move';
  const { from, to, count = 1 } = move;
  if (!from || !to || typeof count !== 'number' || !Number.isInteger(count) || count < 1) return 'malformed-move';
  if (!hasPile(position, from) || !hasPile(position, to)) return 'unknown-pile';
  if (from === to) return 'same-pile';
  return liftingRefusal(position, from, count) ?? landingRefusal(position, { from, to, count });
}

/** Why `count` cards cannot leave a pile, wherever they are bound. */
export function liftingRefusal(position: Position, from: PileId, count: number): IllegalMoveReason | undefined {
  if (!topCard(position, from)) return 'empty-source';
  if (isFoundation(from)) return 'foundation-is-final';
  if (count === 1 || count <= availableCount(position, from)) return undefined;
  const { runs } = variants[position.variant];
  if (!isTableau(from) || runs === 'none') return 'one-card-only';
  return runs === 'same-suit' ? 'not-a-run' : 'not-a-sequence';
}

function landingRefusal(position: Position, { from, to, count }: Move): IllegalMoveReason | undefined {
  if (from === 'stock') return to === 'waste' ? undefined : 'stock-only-draws';
  const source = cardsIn(position, from);
  const card = source[source.length - count];
  const target = topCard(position, to);
  if (isFoundation(to)) {
    if (count > 1) return 'one-card-only';
    if (goesUpOn(target, card)) return undefined;
    return target ? 'foundation-needs-next' : 'foundation-needs-ace';
  }
  if (!isTableau(to)) return 'not-a-destination';
  const { builds, emptyPileTakes } = variants[position.variant];
  if (!target) return from === 'waste' || emptyPileTakes === 'any' ? undefined : 'empty-pile-needs-waste';
  if (target.rank === ACE) return 'nothing-on-ace';
  if (target.rank !== card.rank + 1) return 'needs-one-rank-lower';
  return liesOn(builds, card, target) ? undefined : WRONG_SUIT[builds];
}

/** The legal moves of the cards of one pile. */
export function movesFrom(position: Position, from: PileId): Move[] {
  const destinations = [...foundationIds(position), ...tableauIds(position)];
  const moves: Move[] = [];
  const most = availableCount(position, from);
  for (let count = 1; count <= most; count++) {
    for (const to of destinations) {
      if (to !== from && !landingRefusal(position, { from, to, count })) moves.push({ from, to, count });
    }
  }
  return moves;
}

/** The move of a pile's top card to the first foundation that takes it. */
export function foundationMove(position: Position, from: PileId): Move | undefined {
  const card = topCard(position, from);
  if (!card || from === 'stock' || isFoundation(from)) return undefined;
  const index = position.foundations.findIndex((pile) => goesUpOn(pile.at(-1), card));
  return index < 0 ? undefined : { from, to: `f${index + 1}`, count: 1 };
}

/** Every legal move, one for each possible destination. */
export function legalMoves(position: Position): Move[] {
  const moves = sourceIds(position).flatMap((from) => movesFrom(position, from));
  if (position.stock.length) moves.push({ from: 'stock', to: 'waste', count: 1 });
  return moves;
}

export function status(position: Position): Status {
  if (position.foundations.every((pile) => pile.length === KING)) return 'won';
  const canMove = position.stock.length || sourceIds(position).some((from) => movesFrom(position, from).length);
  return canMove ? 'playing' : 'lost';
}

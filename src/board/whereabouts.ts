import { ACE, type Card, type Face } from '../engine/cards.js';
import { cardsIn, sourceIds, topCard, type PileId, type Position } from '../engine/position.js';
import type { FoundCard } from '../i18n/messages.js';
import { placeOf } from '../i18n/words.js';

export interface Whereabouts {
  /** Undefined for an empty foundation, which takes any ace. */
  next: Face | undefined;
  found: FoundCard[];
}

/** The card that a foundation takes next, and where such cards lie face up, the nearest to hand first. */
export function whereaboutsOfNext(position: Position, foundation: PileId): Whereabouts {
  const top = topCard(position, foundation);
  const next = top && { rank: top.rank + 1, suit: top.suit };
  const isNext = ({ rank, suit }: Card): boolean => (next ? rank === next.rank && suit === next.suit : rank === ACE);
  const found = sourceIds(position).flatMap((pile) => {
    const cards = cardsIn(position, pile);
    return cards
      .filter(isNext)
      .map((card) => ({ card, place: placeOf(pile), under: cards.length - 1 - cards.indexOf(card) }));
  });
  return { next, found: found.sort((one, other) => one.under - other.under) };
}

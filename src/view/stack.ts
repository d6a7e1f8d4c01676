import { cardsIn, faceDownIn, isTableau, type PileId } from '../engine/position.js';
import { CardView } from './card.js';
import { cardWidth, fan, isCompact } from './layout.js';
import { updateAttribute } from './nodes.js';
import type { Scene } from './scene.js';

/** Of the stock and the waste. Two are enough for one to lie under a card that is leaving or arriving. */
const SUPPLY_SHOWN = 2;

/** Cards by what they show and where they lie, the top one last. */
export type Stack = Map<string, CardView>;

/** Lays the cards of a pile on its slot. Those of the old stack that stay keep their nodes, and so their motion. */
export function restack(pile: PileId, slot: Element, old: Stack, { position, layout, text }: Scene): Stack {
  const [faceDown, cards] = [faceDownIn(position, pile).length, cardsIn(position, pile)];
  const top = faceDown + cards.length - 1;
  const spread = isTableau(pile) ? fan(layout, faceDown, cards.length) : undefined;
  const compact = isCompact(cardWidth(layout, pile));
  const lowest = pile === 'stock' || pile === 'waste' ? Math.max(0, top + 1 - SUPPLY_SHOWN) : 0;
  const stack: Stack = new Map();
  let beneath = slot;
  for (let index = lowest; index <= top; index++) {
    const card = pile === 'stock' || index < faceDown ? undefined : cards[index - faceDown];
    // All backs are alike, so the stock keeps its two through every draw.
    const key = card ? `${index} ${card.id} ${compact}` : `${index - lowest}`;
    const view = old.get(key) ?? new CardView(card, compact);
    if (spread) view.place(`top:${spread.offset(index)}px${index < top ? `;font-size:${spread.rankSize}px` : ''}`);
    if (card) {
      view.writeRank(text.ranks[card.rank - 1]);
      updateAttribute(view.element, 'data-card', spread || index === top ? card.id : undefined);
    }
    if (!old.has(key)) beneath.after(view.element);
    beneath = view.element;
    stack.set(key, view);
  }
  for (const [key, { element }] of old) if (!stack.has(key)) element.remove();
  return stack;
}

import { cardsIn, faceDownIn, isTableau, type PileId } from '../../engine/position.js';
import { cardWidth, fan, isCompact, type Fan, type Layout } from '../layout/layout.js';
import { updateAttribute } from '../nodes.js';
import { CardView, type CardViews } from './card.js';
import type { BoardState } from './state.js';

/** How many cards of the stock and the waste are drawn: the top one, and one that shows while it flies. */
const SUPPLY_SHOWN = 2;

function placeInPile(
  { offset, rankSize, tailedRankSize }: Fan,
  index: number,
  isCovered: boolean,
  hasTail: boolean,
): string {
  const top = `top:${offset(index)}px`;
  return isCovered ? `${top};font-size:${hasTail ? tailedRankSize : rankSize}px` : top;
}

function placeInWaste({ x, y, rankSize }: Layout['wasteFan'], steps: number): string {
  return steps ? `left:${steps * x}px;top:${steps * y}px;font-size:${rankSize}px` : '';
}

/** Replaces the `old` cards on a pile's slot with those of the position. Returns the new ones, the top one last. */
export function restack(pile: PileId, slot: Element, old: CardView[], faces: CardViews, state: BoardState): CardView[] {
  const { position, layout, text } = state;
  const [down, up] = [faceDownIn(position, pile), cardsIn(position, pile)];
  const { wasteFan } = layout;
  const fanned = pile === 'waste' ? wasteFan.cards : 0;
  const cards = pile === 'stock' || pile === 'waste' ? up.slice(-SUPPLY_SHOWN - fanned) : [...down, ...up];
  const spread = isTableau(pile) ? fan(layout, down.length, up.length) : undefined;
  const backs = old.filter(({ card }) => !card);
  const stack = cards.map((card, index) => {
    const depth = cards.length - 1 - index;
    const isBack = pile === 'stock' || index < down.length;
    const view = isBack ? (backs[index] ?? new CardView()) : faces.of(card, isCompact(cardWidth(layout, pile)));
    if (!isBack) view.writeRank(text.ranks[card.rank - 1]);
    view.place(
      spread ? placeInPile(spread, index, depth > 0, view.hasTail) : placeInWaste(wasteFan, Math.min(depth, fanned)),
    );
    if (isBack) return view;
    updateAttribute(view.element, 'data-card', spread || depth <= fanned ? card.id : undefined);
    return view;
  });
  // A card that has left may already be in its new pile, and must stay there.
  for (const view of old) {
    if (!stack.includes(view) && view.element.parentNode === slot.parentNode) view.element.remove();
  }
  stack.forEach(({ element }, index) => {
    const beneath = stack[index - 1]?.element ?? slot;
    if (beneath.nextSibling !== element) beneath.after(element);
  });
  return stack;
}

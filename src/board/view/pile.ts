import type { Card } from '../../engine/cards.js';
import { cardsIn, isFoundation, isTableau, type PileId } from '../../engine/position.js';
import { carriesFrom, carryCount } from '../../engine/sequences.js';
import { pileWords, placeOf } from '../../i18n/words.js';
import { foundationEmblem } from '../art/face.js';
import { cardWidth, pileHeight, rankSize, type Layout } from '../layout/layout.js';
import { CARD_HEIGHT } from '../layout/measures.js';
import { changeWatch, cloner, htmlNode, named, updateAttribute } from '../nodes.js';
import type { CardView, CardViews } from './card.js';
import { restack } from './stack.js';
import type { BoardState } from './state.js';

const blankPile = cloner(() => {
  const slot = htmlNode('span', { class: 'slot', part: 'slot' });
  // Hidden text names the button. With `aria-label`, checkers would take the ranks for a visible label that differs.
  const name = htmlNode('span', { class: 'spoken' });
  return htmlNode(
    'button',
    { type: 'button' },
    name,
    htmlNode('span', { class: 'cards', translate: 'no', 'aria-hidden': 'true' }, slot),
  );
});

/** How a pile stands to the player's hand and to the hint. The numbers count cards from the top. */
interface Marks {
  available: number;
  held: number;
  hinted: number;
  isTarget: boolean;
  isHintTarget: boolean;
  isTabStop: boolean;
  number: BoardState['pileNumbers'];
  sought: readonly Card[] | undefined;
  /** How many cards are not dimmed. */
  bright: number;
}

function marksOf(pile: PileId, state: BoardState): Marks {
  const { position, options, isViewOnly, grip, hint, targets, cursor, sought, pileNumbers } = state;
  const dims = options?.dimCards && pile !== 'stock' && !isFoundation(pile);
  return {
    available: carryCount(position, pile),
    held: grip?.from === pile ? grip.count : 0,
    hinted: hint?.from === pile ? hint.count : 0,
    isTarget: targets.includes(pile),
    isHintTarget: hint?.to === pile && hint.from !== 'stock',
    number: isTableau(pile) ? pileNumbers : undefined,
    sought,
    isTabStop: pile === cursor && !isViewOnly,
    bright: dims ? (carriesFrom(position, pile).at(-1)?.count ?? 0) : Infinity,
  };
}

/** The button of one pile. Each part of it is drawn again only when what it shows has changed. */
export class PileView {
  readonly element = blankPile();
  readonly id: PileId;
  /** The cards that are drawn, the top one last. */
  cards: CardView[] = [];
  readonly #faces: CardViews;
  readonly #name = this.element.firstChild as Element;
  readonly #slot = this.element.lastChild?.firstChild as Element;
  readonly #count: Element | undefined;
  readonly #hasNewLayout = changeWatch();
  readonly #hasNewCards = changeWatch();
  readonly #hasNewMarks = changeWatch();
  #number: HTMLElement | undefined;
  #held = 0;

  constructor(id: PileId, faces: CardViews) {
    this.id = id;
    this.#faces = faces;
    this.element.setAttribute('part', `pile ${placeOf(id).kind}`);
    this.element.setAttribute('data-pile', id);
    if (id === 'stock') {
      this.#count = htmlNode('span', { class: 'count', part: 'stock-count' });
      this.#slot.after(this.#count);
    }
  }

  draw(state: BoardState): void {
    // Positions share the piles that a move leaves alone.
    const hasNewCards = this.#hasNewCards(cardsIn(state.position, this.id), state.layout, state.text);
    const marks = marksOf(this.id, state);
    if (hasNewCards) {
      this.#lay(state);
      this.#describe(state);
    }
    if (this.#hasNewMarks(...Object.values(marks)) || hasNewCards) this.#mark(marks, state);
  }

  /** A covered card's picture shows only in motion, and would slow every hit test and paint. */
  dropCoveredPictures(): void {
    for (const card of this.cards.slice(0, -1 - this.#held)) card.dropPicture();
  }

  #mark(marks: Marks, { layout }: BoardState): void {
    const { available, held, hinted, isTarget, isHintTarget, isTabStop, bright, sought } = marks;
    const { element, cards } = this;
    this.#held = held;
    const classes = named('empty', !cards.length) + named('target', isTarget) + named('advised', isHintTarget);
    updateAttribute(element, 'class', `pile${classes}`);
    updateAttribute(element, 'tabindex', isTabStop ? 0 : -1);
    updateAttribute(element, 'aria-pressed', held ? 'true' : undefined);
    const fanned = this.id === 'waste' ? layout.wasteFan.cards : 0;
    cards.forEach((view, index) => {
      const depth = cards.length - 1 - index;
      const isInSight = isTableau(this.id) || depth <= fanned;
      const isSought = isInSight && !!view.card && !!sought?.includes(view.card);
      const isFanned = fanned > 0 && depth > 0;
      const isTailed = view.hasTail && depth > 0 && isTableau(this.id);
      const place = named('top', !depth) + named('available', depth < available) + named('fanned', isFanned);
      const light = named('hinted', depth < hinted) + named('sought', isSought) + named('dim', depth >= bright);
      view.mark(place + light + named('held', depth < held) + named('tailed', isTailed), isFanned);
      view.paint(depth <= held);
    });
    this.#showNumber(marks.number, layout);
  }

  /** On the cards, the number stands at the foot of the top one, where it hides no rank. */
  #showNumber(place: Marks['number'], { card }: Layout): void {
    this.#number?.remove();
    if (!place) return;
    this.#number ??= htmlNode('span', {}, document.createTextNode(`${placeOf(this.id).number}`));
    this.#number.className = `pile-number ${place}`;
    const foot = `calc(${this.cards.at(-1)?.element.style.top ?? '0px'} + ${card * CARD_HEIGHT}px)`;
    this.#number.style.top = place === 'on-cards' ? foot : '0';
    this.#slot.parentNode?.append(this.#number);
  }

  #lay(state: BoardState): void {
    const { layout, position } = state;
    if (this.#hasNewLayout(layout)) {
      const width = cardWidth(layout, this.id);
      const height = pileHeight(layout, this.id);
      this.element.style.cssText = `width:${width}px;height:${height}px;font-size:${rankSize(width)}px`;
    }
    if (this.#count) this.#count.textContent = `${position.stock.length}`;
    this.cards = restack(this.id, this.#slot, this.cards, this.#faces, state);
  }

  #describe({ position, text }: BoardState): void {
    const words = pileWords(position, this.id);
    this.#name.textContent = text.pileName(words);
    updateAttribute(this.element, 'aria-description', words.cards.length > 1 ? text.pileContents(words) : undefined);
    if (isFoundation(this.id)) this.#slot.replaceChildren(...(words.count ? [] : [foundationEmblem()]));
  }
}

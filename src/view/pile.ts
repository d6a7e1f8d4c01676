import { cardsIn, isFoundation, isTableau, type PileId } from '../engine/position.js';
import { availableCount } from '../engine/rules.js';
import { pileWords, placeOf } from '../i18n/words.js';
import { foundationPicture } from './art/face.js';
import type { CardView } from './card.js';
import { CARD_HEIGHT, cardWidth, rankSize } from './layout.js';
import { changeWatch, copiesOf, htmlNode, updateAttribute } from './nodes.js';
import type { Scene } from './scene.js';
import { restack } from './stack.js';

const blankPile = copiesOf(() => {
  const slot = htmlNode('span', { class: 'slot', part: 'slot' });
  return htmlNode('button', { type: 'button' }, htmlNode('span', { class: 'cards', 'aria-hidden': 'true' }, slot));
});

/** How a pile stands to the player's hand and to the hint. The numbers count cards from the top. */
interface Marks {
  held: number;
  hinted: number;
  isTarget: boolean;
  isHintTarget: boolean;
  isTabStop: boolean;
}

function marksOf(pile: PileId, { grip, hinted, targets, cursor }: Scene): Marks {
  return {
    held: grip?.from === pile ? grip.count : 0,
    hinted: hinted?.from === pile ? hinted.count : 0,
    isTarget: targets.includes(pile),
    isHintTarget: hinted?.to === pile && hinted.from !== 'stock',
    isTabStop: pile === cursor,
  };
}

const named = (name: string, isOn: boolean): string => (isOn ? ` ${name}` : '');

/** The button of one pile. Each part of it is drawn again only when what it shows has changed. */
export class PileView {
  readonly element = blankPile();
  readonly #id: PileId;
  readonly #slot = this.element.firstChild?.firstChild as Element;
  readonly #count: Element | undefined;
  readonly #hasNewLayout = changeWatch();
  readonly #hasNewCards = changeWatch();
  readonly #hasNewMarks = changeWatch();
  #name: Element | undefined;
  #stack: CardView[] = [];
  /** Whether the pile lies as on the first board, so that its covered pictures cannot have shown. */
  #isStill = true;

  constructor(id: PileId) {
    this.#id = id;
    this.element.setAttribute('part', `pile ${placeOf(id).kind}`);
    this.element.setAttribute('data-pile', id);
    if (id === 'stock') this.#slot.after((this.#count = htmlNode('span', { class: 'count', part: 'stock-count' })));
  }

  draw(scene: Scene): void {
    const { position, game, isWon, layout, text, isFirstFrame } = scene;
    // Positions share the piles that a move leaves alone. A deal and a win set those in motion too.
    const hasNewCards = this.#hasNewCards(cardsIn(position, this.#id), game, isWon, layout, text);
    const marks = marksOf(this.#id, scene);
    const { held, hinted, isTarget, isHintTarget, isTabStop } = marks;
    const hasNewMarks = this.#hasNewMarks(held, hinted, isTarget, isHintTarget, isTabStop, isFirstFrame);
    if (hasNewCards || held) this.#isStill &&= scene.isStill;
    if (hasNewCards) this.#lay(scene);
    if (hasNewCards || hasNewMarks) this.#mark(marks, scene);
    if (!isFirstFrame && (hasNewCards || !this.#name)) this.#describe(scene);
  }

  #mark({ held, hinted, isTarget, isHintTarget, isTabStop }: Marks, { position, isFirstFrame }: Scene): void {
    const { element } = this;
    const cards = this.#stack;
    const classes = named('empty', !cards.length) + named('target', isTarget) + named('advised', isHintTarget);
    updateAttribute(element, 'class', `pile${classes}`);
    updateAttribute(element, 'tabindex', isTabStop ? 0 : -1);
    updateAttribute(element, 'aria-pressed', held ? 'true' : undefined);
    const available = availableCount(position, this.#id);
    cards.forEach((card, index) => {
      const depth = cards.length - 1 - index;
      const place = named('top', !depth) + named('available', depth < available);
      card.mark(place + named('held', depth < held) + named('hinted', depth < hinted));
      if (!isFirstFrame) card.paint(!depth || !this.#isStill);
    });
  }

  #lay(scene: Scene): void {
    const { layout, position } = scene;
    if (this.#hasNewLayout(layout)) {
      const width = cardWidth(layout, this.#id);
      const height = isTableau(this.#id) ? layout.rowHeight : width * CARD_HEIGHT;
      this.element.style.cssText = `width:${width}px;height:${height}px;font-size:${rankSize(width)}px`;
    }
    if (this.#count) this.#count.textContent = `${position.stock.length}`;
    this.#stack = restack(this.#id, this.#slot, this.#stack, scene);
  }

  #describe({ position, text }: Scene): void {
    const words = pileWords(position, this.#id);
    // Named by its text: beside a label, the ranks on its cards would count as a second, different name.
    this.#name ??= this.element.insertBefore(htmlNode('span', { class: 'spoken' }), this.element.firstChild);
    this.#name.textContent = text.pileName(words);
    updateAttribute(this.element, 'aria-description', words.cards.length > 1 ? text.pileContents(words) : undefined);
    if (isFoundation(this.#id)) this.#slot.replaceChildren(...(words.count ? [] : [foundationPicture()]));
  }
}

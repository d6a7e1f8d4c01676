import { cardsIn, isFoundation, isTableau, type PileId } from '../engine/position.js';
import { availableCount } from '../engine/rules.js';
import { pileWords, placeOf } from '../i18n/words.js';
import { foundationPicture } from './art/face.js';
import { CARD_HEIGHT, cardWidth, rankSize } from './layout.js';
import { changeWatch, copiesOf, htmlNode, updateAttribute } from './nodes.js';
import type { Scene } from './scene.js';
import { restack, type Stack } from './stack.js';

const blankPile = copiesOf(() => {
  const slot = htmlNode('span', { class: 'slot', part: 'slot' });
  return htmlNode('button', { type: 'button' }, htmlNode('span', { class: 'cards', 'aria-hidden': 'true' }, slot));
});

const named = (name: string, isOn: unknown): string => (isOn ? ` ${name}` : '');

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
  #stack: Stack = new Map();
  /** While nothing in the pile has moved or been lifted, its covered pictures are left out. */
  #isUntouched = true;

  constructor(id: PileId) {
    this.#id = id;
    this.element.setAttribute('part', `pile ${placeOf(id).kind}`);
    this.element.setAttribute('data-pile', id);
    if (id === 'stock') this.#slot.after((this.#count = htmlNode('span', { class: 'count', part: 'stock-count' })));
  }

  draw(scene: Scene): void {
    const id = this.#id;
    const { position, layout, text, grip, hinted, isFirstFrame } = scene;
    // Positions share the piles that a move leaves alone.
    const hasNewCards = this.#hasNewCards(cardsIn(position, id), scene.occasion, layout, text);
    if (hasNewCards) this.#lay(scene);
    const held = grip?.from === id ? grip.count : 0;
    const advised = hinted?.from === id ? hinted.count : 0;
    const isTarget = scene.targets.includes(id);
    const isHintTarget = hinted?.to === id && hinted.from !== 'stock';
    const isTabStop = id === scene.cursor;
    if (!this.#hasNewMarks(held, advised, isTarget, isHintTarget, isTabStop, isFirstFrame) && !hasNewCards) return;

    const { element } = this;
    let depth = this.#stack.size;
    const classes = named('empty', !depth) + named('target', isTarget) + named('advised', isHintTarget);
    updateAttribute(element, 'class', `pile${classes}`);
    updateAttribute(element, 'tabindex', isTabStop ? 0 : -1);
    updateAttribute(element, 'aria-pressed', held ? 'true' : undefined);
    if (hasNewCards || held) this.#isUntouched &&= scene.isStill;
    const available = availableCount(position, id);
    for (const card of this.#stack.values()) {
      const marks = named('held', --depth < held) + named('hinted', depth < advised);
      card.mark(named('top', !depth) + named('available', depth < available) + marks);
      if (!isFirstFrame) card.paint(this.#isUntouched && depth > 0);
    }
    if (!isFirstFrame && (hasNewCards || !this.#name)) this.#describe(scene);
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

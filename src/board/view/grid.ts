import { isFoundation, isTableau, pileIds, type PileId, type Position } from '../../engine/position.js';
import { changeWatch, htmlNode, updateAttribute } from '../nodes.js';
import type { Arrow } from './arrow.js';
import { CardViews } from './card.js';
import { PileView } from './pile.js';
import type { BoardState } from './state.js';
import { WasteCount } from './waste-count.js';

/** The board's DOM: a CSS grid of piles. */
export class Grid {
  /** Three points without a size, by which `Geometry` measures the page's transforms. */
  readonly probes = ['probe', 'probe right', 'probe below'].map((name) => htmlNode('span', { class: name }));
  readonly #rows = ['supply', 'foundations', 'tableau'].map((name) => htmlNode('div', { class: name }));
  readonly element = htmlNode('div', { part: 'board' }, ...this.#rows, ...this.probes);
  readonly wasteCount = new WasteCount();
  piles: PileView[] = [];
  arrows: Arrow[] = [];
  /** The position that is drawn. */
  position: Position | undefined;
  readonly #faces = new CardViews();
  readonly #hasNewFrame = changeWatch();
  readonly #hasNewWaste = changeWatch();

  pile(id: PileId): PileView | undefined {
    return this.piles.find((pile) => pile.id === id);
  }

  draw(state: BoardState): void {
    const { position, layout, text } = state;
    if (position.variant !== this.position?.variant) this.#setPiles(pileIds(position));
    this.position = position;
    if (this.#hasNewFrame(layout, text, state.isViewOnly)) this.#drawFrame(state);
    for (const pile of this.piles) pile.draw(state);
    if (this.#hasNewWaste(position.waste, layout, text, state.sought)) this.wasteCount.draw(state);
  }

  showArrows(arrows: Arrow[]): void {
    for (const { element } of this.arrows) element.remove();
    this.arrows = arrows;
    for (const { element } of arrows) this.element.append(element);
  }

  dropCoveredPictures(): void {
    for (const pile of this.piles) pile.dropCoveredPictures();
  }

  #drawFrame({ layout, text, isViewOnly }: BoardState): void {
    const { element } = this;
    const { width, height, padding, columns, gap, parting, isSideBySide, isStockOnRight, wasteMargin } = layout;
    element.className = `board${isSideBySide ? ' side-by-side' : ''}${isStockOnRight ? ' stock-on-right' : ''}`;
    this.#rows[0].style.marginBottom = `${wasteMargin}px`;
    element.style.cssText = `width:${width}px;--width:${width}px;--height:${height}px;--space:${padding}px;--columns:${columns};--gap:${gap}px;--parting:${parting}px`;
    updateAttribute(element, 'aria-label', text.labels.board);
    updateAttribute(element, 'aria-description', isViewOnly ? undefined : text.boardHelp);
    // The role `application` makes a screen reader pass the arrow keys on.
    updateAttribute(element, 'role', isViewOnly ? 'group' : 'application');
    this.wasteCount.element.toggleAttribute('disabled', !!isViewOnly);
  }

  /** Piles that the new variant has too stay in the DOM, and so keep the focus. */
  #setPiles(ids: PileId[]): void {
    for (const { id, element } of this.piles) {
      if (ids.includes(id)) continue;
      if (element.matches(':focus')) this.piles[0].element.focus({ preventScroll: true });
      element.remove();
    }
    this.piles = ids.map((id) => this.pile(id) ?? this.#addPile(id));
  }

  #addPile(id: PileId): PileView {
    const [supply, foundations, tableau] = this.#rows;
    const pile = new PileView(id, this.#faces);
    if (isTableau(id)) tableau.append(pile.element);
    else if (isFoundation(id)) foundations.append(pile.element);
    else supply.append(pile.element);
    if (id === 'waste') supply.append(this.wasteCount.element);
    return pile;
  }
}

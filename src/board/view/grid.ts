import { isFoundation, isTableau, pileIds, type PileId, type Position } from '../../engine/position.js';
import type { Layout } from '../layout/layout.js';
import { changeWatch, htmlNode, named, updateAttribute } from '../nodes.js';
import type { Arrow } from './arrow.js';
import { CardViews } from './card.js';
import { PileView } from './pile.js';
import type { BoardState } from './state.js';
import { WasteCount } from './waste-count.js';

/** A puzzle that starts with no stock keeps no place for one. */
export function shownPiles(position: Position, { hasStock }: Layout): PileId[] {
  return pileIds(position).filter((pile) => hasStock || pile !== 'stock');
}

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
  readonly #hasNewPiles = changeWatch();
  readonly #hasNewFrame = changeWatch();
  readonly #hasNewWaste = changeWatch();

  pile(id: PileId): PileView | undefined {
    return this.piles.find((pile) => pile.id === id);
  }

  draw(state: BoardState): void {
    const { position, layout, text } = state;
    if (this.#hasNewPiles(position.variant, layout.hasStock)) this.#setPiles(shownPiles(position, layout));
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

  #drawFrame({ layout, text, isViewOnly, puzzle }: BoardState): void {
    const { element } = this;
    const { width, height, padding, columns, gap, parting, isStockOnRight, wasteMargin } = layout;
    const supply = named('stock-on-right', isStockOnRight) + named('stockless', !layout.hasStock);
    const kind = named('fans-down', layout.wasteFan.y > 0) + named('puzzle', !!puzzle);
    element.className = `board ${layout.form}${supply}${kind}`;
    this.#rows[0].style.marginBottom = `${wasteMargin}px`;
    element.style.cssText = `width:${width}px;--width:${width}px;--height:${height}px;--space:${padding}px;--columns:${columns};--gap:${gap}px;--parting:${parting}px;--number-height:${layout.numberHeight}px`;
    updateAttribute(element, 'aria-label', text.labels.board);
    updateAttribute(element, 'aria-description', isViewOnly ? undefined : text.boardHelp);
    // The role `application` makes a screen reader pass the arrow keys on.
    updateAttribute(element, 'role', isViewOnly ? 'group' : 'application');
    updateAttribute(this.wasteCount.element, 'tabindex', isViewOnly ? 0 : -1);
  }

  /** Piles that the new variant has too stay in the DOM, and so keep the focus. */
  #setPiles(ids: PileId[]): void {
    const leaving = this.piles.filter(({ id }) => !ids.includes(id));
    this.piles = ids.map((id) => this.pile(id) ?? this.#addPile(id));
    for (const { element } of leaving) {
      if (element.matches(':focus')) this.piles[0].element.focus({ preventScroll: true });
      element.remove();
    }
  }

  #addPile(id: PileId): PileView {
    const [supply, foundations, tableau] = this.#rows;
    const pile = new PileView(id, this.#faces);
    if (isTableau(id)) tableau.append(pile.element);
    else if (isFoundation(id)) foundations.append(pile.element);
    else if (id === 'stock') supply.prepend(pile.element);
    else supply.append(pile.element, this.wasteCount.element);
    return pile;
  }
}

import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Board } from '../board/board.js';
import { takeKey } from '../board/input/keys.js';
import type { Card } from '../engine/cards.js';
import { marked } from '../helpers/markers.js';
import type { Messages } from '../i18n/messages.js';
import { moveOffCards } from './notices/cheapest-place.js';
import { boxOf, COSTS, pricing } from './notices/ground.js';
import { wasteView } from './notices/waste.js';

/** The waste's list in a replay or a diagram, with its keys, its focus and its place. It needs `noticeStyles`. */
export class WasteViewer implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #board: () => Board;
  #isOpen = false;
  #isFocusDue = false;

  constructor(element: ReactiveElement, board: () => Board) {
    this.#element = element;
    this.#board = board;
    element.addController(this);
  }

  readonly toggle = (): void => {
    this.#isOpen = !this.#isOpen;
    this.#isFocusDue = true;
    this.#element.requestUpdate();
  };

  /** Returns whether the key was one of the list's. */
  takeKey(event: KeyboardEvent): boolean {
    return takeKey(event, { w: this.toggle, escape: this.#isOpen && this.toggle });
  }

  /** The view goes into the box that holds the board. */
  view(waste: Card[], text: Messages): TemplateResult | typeof nothing {
    if (!this.#isOpen) return nothing;
    return html`<div class="notices" data-off-cards>${wasteView(waste, text, { toggleWaste: this.toggle })}</div>`;
  }

  hostUpdated(): void {
    const isFocusDue = this.#isFocusDue;
    this.#isFocusDue = false;
    if (!this.#isOpen && !isFocusDue) return;
    const board = this.#board();
    const felt = board.element.parentElement;
    const layer = felt?.querySelector<HTMLElement>(marked('off-cards'));
    if (layer) moveOffCards(layer, boxOf(board.element), pricing(board.obstacles(), COSTS));
    if (!isFocusDue) return;
    // An empty waste has no count that could take the focus.
    const opener = board.tabStop?.hidden ? felt?.closest<HTMLElement>('[tabindex]') : board.tabStop;
    (layer?.querySelector<HTMLElement>(marked('list')) ?? opener)?.focus({ preventScroll: true });
  }
}

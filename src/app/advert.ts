import { marked } from '../helpers/markers.js';

/** The game's wait for a host's advert. An advert takes the focus, and the player's keys must work again afterwards. */
export class Advert {
  /** As of the last `takeChange`, so that it takes effect together with the attributes. */
  isInForce = false;
  readonly #element: HTMLElement;
  #isSetByHost = false;
  #hadFocus = false;

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  /** What the host has last set. */
  get isSetByHost(): boolean {
    return this.#isSetByHost;
  }

  /** The focus is noted at once, since the advert may take it before the next drawing. */
  request(isSetByHost: boolean): void {
    if (isSetByHost && !this.#isSetByHost && !this.isInForce)
      this.#hadFocus = !!this.#element.shadowRoot?.activeElement;
    this.#isSetByHost = isSetByHost;
  }

  /** Takes in what the host has set, and returns whether that is a change. */
  takeChange(): boolean {
    if (this.isInForce === this.#isSetByHost) return false;
    this.isInForce = this.#isSetByHost;
    if (!this.isInForce && this.#hadFocus) this.#takeFocusBack();
    return true;
  }

  /** Focuses the pause cover, which hands the focus to the game as it closes. A player who is typing elsewhere keeps it. */
  #takeFocusBack(): void {
    const { ownerDocument, shadowRoot } = this.#element;
    if (ownerDocument.activeElement?.matches('input, textarea, [contenteditable]')) return;
    shadowRoot?.querySelector<HTMLElement>(marked('top-focus'))?.focus({ preventScroll: true });
  }
}

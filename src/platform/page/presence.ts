import type { ReactiveController, ReactiveElement } from 'lit';

/** Safari does not always hide a page before it leaves it. The last three mean that the save is worth another look. */
const WINDOW_EVENTS = ['pagehide', 'pageshow', 'focus', 'storage', 'online'];

/** Knows whether the player can see the page, and calls `onChange` whenever the player leaves it or may have come back. */
export class Presence implements ReactiveController {
  readonly #onChange: () => void;
  #page: Document | undefined;
  #isPageGone = false;
  readonly #element: ReactiveElement;

  constructor(element: ReactiveElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    element.addController(this);
  }

  get isAway(): boolean {
    return !this.#page || this.#isPageGone || this.#page.hidden;
  }

  hostConnected(): void {
    this.#page = this.#element.ownerDocument;
    this.#isPageGone = false;
    this.#listen('addEventListener');
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.#page = undefined;
  }

  handleEvent({ type }: Event): void {
    if (type.startsWith('page')) this.#isPageGone = type === 'pagehide';
    this.#onChange();
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.#page?.[method]('visibilitychange', this);
    for (const type of WINDOW_EVENTS) this.#page?.defaultView?.[method](type, this);
  }
}

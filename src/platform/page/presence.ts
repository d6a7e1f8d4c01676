import type { ReactiveController, ReactiveElement } from 'lit';

/** Safari does not always hide a page before it leaves it. The last three mean that the save is worth another look. */
const WINDOW_EVENTS = ['pagehide', 'pageshow', 'focus', 'storage', 'online'];

/** Whether the element is in a page that the player can see, and when the player may have been elsewhere. */
export class Presence implements ReactiveController {
  readonly #onChange: () => void;
  #page: Document | undefined;
  #isPageGone = false;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  get isAway(): boolean {
    return !this.#page || this.#isPageGone || this.#page.hidden;
  }

  hostConnected(): void {
    this.#page = this.#host.ownerDocument;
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

import type { ReactiveController, ReactiveElement } from 'lit';

/** Whether the element is in a page that the player can see. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: (isAway: boolean) => void;
  #isPageGone = false;

  constructor(host: ReactiveElement, onChange: (isAway: boolean) => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  get isAway(): boolean {
    return !this.#host.isConnected || this.#isPageGone || document.hidden;
  }

  hostConnected(): void {
    this.#listen('addEventListener');
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.#onChange(true);
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    document[method]('visibilitychange', this);
    // Safari does not always hide a page before it leaves it.
    window[method]('pagehide', this);
    window[method]('pageshow', this);
  }

  handleEvent({ type }: Event): void {
    if (type !== 'visibilitychange') this.#isPageGone = type === 'pagehide';
    this.#onChange(this.isAway);
    this.#host.requestUpdate();
  }
}

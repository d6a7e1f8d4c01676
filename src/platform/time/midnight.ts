import type { ReactiveController, ReactiveElement } from 'lit';

/** Tells when the date changes in a page that is left open. */
export class Midnight implements ReactiveController {
  readonly #onNewDay: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, onNewDay: () => void) {
    this.#onNewDay = onNewDay;
    host.addController(this);
  }

  hostConnected(): void {
    this.wind();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Sets the timer anew, as it stands still while the device sleeps. */
  wind(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#ring, new Date().setHours(24, 0, 1) - Date.now());
  }

  readonly #ring = (): void => {
    this.wind();
    this.#onNewDay();
  };
}

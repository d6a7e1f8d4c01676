import type { ReactiveController, ReactiveElement } from 'lit';

/** Tells when the date changes in a page that is left open. */
export class Midnight implements ReactiveController {
  readonly #onNewDay: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: ReactiveElement, onNewDay: () => void) {
    this.#onNewDay = onNewDay;
    element.addController(this);
  }

  hostConnected(): void {
    this.wind();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  /** Sets the timer anew. Call this when the player returns, since timers stand still while a device sleeps. */
  wind(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.#ring, new Date().setHours(24, 0, 1) - Date.now());
  }

  readonly #ring = (): void => {
    this.wind();
    this.#onNewDay();
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Clock } from '../game/clock.js';

/** Redraws as each second of the clock turns over. It is the only timer of an idle board. */
export class Ticker implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #shownClock: () => Clock | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, shownClock: () => Clock | undefined) {
    this.#host = host;
    this.#shownClock = shownClock;
  }

  hostUpdated(): void {
    clearTimeout(this.#timer);
    const clock = this.#shownClock();
    if (clock?.isRunning) this.#timer = setTimeout(() => this.#host.requestUpdate(), 1000 - (clock.elapsedMs % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}

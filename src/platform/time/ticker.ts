import type { ReactiveController, ReactiveElement } from 'lit';
import type { Clock } from '../../game/play/clock.js';

/** Redraws as each second of the clock turns over. */
export class Ticker implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #shownClock: () => Clock | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The clock that the timer is set for. */
  #timed: Clock | undefined;

  constructor(element: ReactiveElement, shownClock: () => Clock | undefined) {
    this.#element = element;
    this.#shownClock = shownClock;
    element.addController(this);
  }

  hostUpdated(): void {
    const clock = this.#shownClock();
    if (clock?.isRunning && clock === this.#timed) return;
    this.#stop();
    if (!clock?.isRunning) return;
    this.#timed = clock;
    this.#timer = setTimeout(this.#tick, 1000 - (clock.elapsedMs % 1000));
  }

  hostDisconnected(): void {
    this.#stop();
  }

  readonly #tick = (): void => {
    this.#timed = undefined;
    this.#element.requestUpdate();
  };

  #stop(): void {
    if (this.#timed) clearTimeout(this.#timer);
    this.#timed = undefined;
  }
}

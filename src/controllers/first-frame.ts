import type { ReactiveController, ReactiveElement } from 'lit';

/** A hidden tab, or a frame that is out of sight, paints nothing. A screen reader may still go there. */
const LONGEST_WAIT_MS = 250;

/** Gives the first frame to the cards, with their ranks and suits. All else follows once they are painted. */
export class FirstFrame implements ReactiveController {
  isOver = false;
  readonly #host: ReactiveElement;
  #frame = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    // A screen reader needs the name of the pile.
    host.addEventListener('focusin', () => this.end());
  }

  hostUpdated(): void {
    if (this.isOver || this.#frame) return;
    this.#endIn(LONGEST_WAIT_MS);
    // A timer that is set during a frame runs after its paint.
    this.#frame = requestAnimationFrame(() => this.#endIn(0));
  }

  /** Asks for no update, which would fire the waiting events outside the page. The element's return brings one. */
  hostDisconnected(): void {
    this.#stopWaiting();
  }

  end(): void {
    if (this.isOver) return;
    this.#stopWaiting();
    this.#host.requestUpdate();
  }

  #stopWaiting(): void {
    this.isOver = true;
    clearTimeout(this.#timer);
    if (this.#frame) cancelAnimationFrame(this.#frame);
  }

  #endIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.end(), ms);
  }
}

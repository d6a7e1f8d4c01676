import type { ReactiveController, ReactiveElement } from 'lit';
import { times } from '../engine/times.js';

const THRESHOLDS = times(101, (step) => step / 100);

/** Which part of the element is in the window. An observer can tell that even in a frame from another site. */
export class VisiblePart implements ReactiveController {
  /** In the element's own pixels. Both are 0 while none of it shows. */
  outOfSight = { above: 0, below: 0 };
  /** How much of it shows, from 0 to 1. */
  share = 0;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  hostConnected(): void {
    const { IntersectionObserver } = this.#host.ownerDocument.defaultView ?? globalThis;
    this.#observer = new IntersectionObserver(this.#note, { threshold: THRESHOLDS });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  /** An element that is taller than the window scrolls without crossing a threshold. */
  lookAgain(): void {
    if (!this.#host.isConnected) return;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#host);
  }

  readonly #note = (entries: IntersectionObserverEntry[]): void => {
    const { boundingClientRect: whole, intersectionRect: part, intersectionRatio } = entries[entries.length - 1];
    const scale = intersectionRatio && this.#host.offsetHeight / whole.height;
    const [above, below] = [part.top - whole.top, whole.bottom - part.bottom].map(
      (gap) => Math.round(gap * scale) || 0,
    );
    const isSame =
      above === this.outOfSight.above && below === this.outOfSight.below && intersectionRatio === this.share;
    this.outOfSight = { above, below };
    this.share = intersectionRatio;
    if (!isSame) this.#onChange();
  };
}

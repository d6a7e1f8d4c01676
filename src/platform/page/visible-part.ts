import type { ReactiveController, ReactiveElement } from 'lit';
import { times } from '../../helpers/times.js';

const THRESHOLDS = times(101, (step) => step / 100);
/** The game counts as seen once this share of it shows, or this many pixels of its height. */
const SEEN_SHARE = 0.4;
const SEEN_HEIGHT = 260;
/** A dialog needs this height, so this much always counts as in sight. The browser scrolls to it when it opens. */
const LEAST_HEIGHT = 240;

export interface Size {
  width: number;
  height: number;
}

/** Which part of the element is in the window. An observer can tell that even in a frame from another site. */
export class VisiblePart implements ReactiveController {
  /** In the element's own pixels. Both are 0 while none of it shows. */
  outOfSight = { above: 0, below: 0 };
  isSeen = false;
  /** How much of the element's height showed when it was last observed, and in what window. */
  sighting: { height: number; window: Size } | undefined;
  readonly #element: ReactiveElement;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | undefined;

  /** `onChange` runs when `isSeen` changes. A change of `outOfSight` only redraws the element. */
  constructor(element: ReactiveElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    element.addController(this);
  }

  hostConnected(): void {
    const { IntersectionObserver } = this.#element.ownerDocument.defaultView ?? globalThis;
    this.#observer = new IntersectionObserver(this.#note, { threshold: THRESHOLDS });
    this.#observer.observe(this.#element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.isSeen = false;
  }

  /** Measures afresh. The observer is silent while an element that is taller than the window scrolls. */
  lookAgain(): void {
    if (!this.#element.isConnected) return;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#element);
  }

  readonly #note = (entries: IntersectionObserverEntry[]): void => {
    const { boundingClientRect: whole, intersectionRect: part, intersectionRatio } = entries[entries.length - 1];
    const height = this.#element.offsetHeight;
    const scale = intersectionRatio && height / whole.height;
    const [top, bottom] = [part.top - whole.top, whole.bottom - part.bottom].map((gap) => Math.round(gap * scale) || 0);
    const most = Math.max(0, height - LEAST_HEIGHT);
    const above = Math.min(top, most);
    const below = Math.min(bottom, most - above);
    if (above !== this.outOfSight.above || below !== this.outOfSight.below) this.#element.requestUpdate();
    this.outOfSight = { above, below };
    const view = this.#element.ownerDocument.defaultView;
    if (view) this.sighting = { height: part.height, window: { width: view.innerWidth, height: view.innerHeight } };
    const wasSeen = this.isSeen;
    this.isSeen = intersectionRatio > SEEN_SHARE || (part.height > SEEN_HEIGHT && part.width > whole.width / 2);
    if (this.isSeen !== wasSeen) this.#onChange();
  };
}

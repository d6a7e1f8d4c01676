import type { ReactiveController, ReactiveElement } from 'lit';
import { times } from '../../helpers/times.js';

const THRESHOLDS = times(101, (step) => step / 100);
/** So much of the height must show for a notice to count as seen: this share, or this many pixels of a tall game. */
const SEEN_SHARE = 0.4;
const SEEN_HEIGHT = 260;
/** Less than this would hold no dialog, so this much always counts as in sight. The browser scrolls to the rest. */
const LEAST_HEIGHT = 240;

/** Which part of the element is in the window. An observer can tell that even in a frame from another site. */
export class VisiblePart implements ReactiveController {
  /** In the element's own pixels. Both are 0 while none of it shows. */
  outOfSight = { above: 0, below: 0 };
  isSeen = false;
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #observer: IntersectionObserver | undefined;

  /** `onChange` tells of `isSeen`. A change of `outOfSight` needs only a drawing. */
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
    this.isSeen = false;
  }

  /** An element that is taller than the window scrolls without crossing a threshold. */
  lookAgain(): void {
    if (!this.#host.isConnected) return;
    this.#observer?.disconnect();
    this.#observer?.observe(this.#host);
  }

  readonly #note = (entries: IntersectionObserverEntry[]): void => {
    const { boundingClientRect: whole, intersectionRect: part, intersectionRatio } = entries[entries.length - 1];
    const height = this.#host.offsetHeight;
    const scale = intersectionRatio && height / whole.height;
    const [top, bottom] = [part.top - whole.top, whole.bottom - part.bottom].map((gap) => Math.round(gap * scale) || 0);
    const most = Math.max(0, height - LEAST_HEIGHT);
    const above = Math.min(top, most);
    const below = Math.min(bottom, most - above);
    if (above !== this.outOfSight.above || below !== this.outOfSight.below) this.#host.requestUpdate();
    this.outOfSight = { above, below };
    const wasSeen = this.isSeen;
    this.isSeen = intersectionRatio > SEEN_SHARE || (part.height > SEEN_HEIGHT && part.width > whole.width / 2);
    if (this.isSeen !== wasSeen) this.#onChange();
  };
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Size, VisiblePart } from './visible-part.js';

/** The player is looking at the game if it fills this share of the window's height. */
const WATCHED_SHARE = 0.5;

const isUpright = ({ width, height }: Size): boolean => height > width;

/**
 * Keeps the game in the window when the phone is turned. The text above the game then gets another height, and
 * browsers do not always scroll to make up for that.
 */
export class RotationKeeper implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #visible: VisiblePart;
  #view: Window | null = null;

  constructor(element: ReactiveElement, visible: VisiblePart) {
    this.#element = element;
    this.#visible = visible;
    element.addController(this);
  }

  hostConnected(): void {
    this.#view = this.#element.ownerDocument.defaultView;
    this.#view?.addEventListener('resize', this.#keepInView);
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('resize', this.#keepInView);
  }

  /** Observers report after `resize`, so the last sighting is still the one from before the turn. */
  readonly #keepInView = (): void => {
    const view = this.#view;
    const before = this.#visible.sighting;
    // A frame's shape says nothing of the phone's.
    if (!view || view.parent !== view || !before) return;
    const now = { width: view.innerWidth, height: view.innerHeight };
    // An on-screen keyboard can change the window's shape too, but not its width.
    const isTurned = isUpright(now) !== isUpright(before.window) && now.width !== before.window.width;
    const wasWatched = before.height >= WATCHED_SHARE * before.window.height;
    if (isTurned && wasWatched) this.#element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    this.#visible.lookAgain();
  };
}

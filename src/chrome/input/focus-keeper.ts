import type { ReactiveController, ReactiveElement } from 'lit';
import { marked, type Marker } from '../../helpers/markers.js';

export interface FocusSources {
  /** The kind of the open dialog or menu. */
  dialog(): string | undefined;
  isListOpen(): boolean;
  /** The board's tab stop. */
  pile(): HTMLElement | undefined;
}

/**
 * Moves the focus into a dialog or a list that opens, and back when that closes. If the focused element goes away,
 * another gets the focus. Only an opening takes the focus from the page.
 */
export class FocusKeeper implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #sources: FocusSources;
  /** What had the focus before the present drawing. */
  #focused: HTMLElement | undefined;
  #dialog: string | undefined;
  #wasListOpen = false;
  /** Where the focus was before a dialog or the pause covered it. */
  #covered: HTMLElement | undefined;

  constructor(element: ReactiveElement, sources: FocusSources) {
    this.#element = element;
    this.#sources = sources;
    element.addController(this);
  }

  /** Has the next drawing take the dialog for a new one, even if it is open already. */
  forgetDialog(): void {
    this.#dialog = undefined;
  }

  hostUpdate(): void {
    this.#focused = (this.#element.shadowRoot?.activeElement ?? undefined) as HTMLElement | undefined;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const hasOpened = this.#noteOpening();
    const isLost = !!focused && !isReachable(focused);
    if (!hasOpened && !isLost) return;
    if (focused?.isConnected && focused.closest(marked('play-area'))) this.#covered = focused;
    // A dialog that a button of the host's has opened gives the focus back to that button.
    if (!focused && this.#dialog) this.#covered = focusedIn(this.#element.ownerDocument);
    const choices = [
      this.#find('top-focus'),
      this.#find('first-focus'),
      this.#element.renderRoot.querySelector('dialog'),
      hasOpened ? this.#find('list') : undefined,
      this.#covered,
      this.#find('spare-focus'),
      this.#sources.pile(),
    ];
    const next = choices.find((choice) => choice && isReachable(choice));
    if (next === this.#covered) this.#covered = undefined;
    next?.focus({ preventScroll: !hasOpened });
  }

  /** Returns whether a dialog or the list has opened since the last drawing. */
  #noteOpening(): boolean {
    const dialog = this.#sources.dialog();
    const isListOpen = this.#sources.isListOpen();
    const hasOpened = dialog ? dialog !== this.#dialog : isListOpen && !this.#wasListOpen;
    this.#dialog = dialog;
    this.#wasListOpen = isListOpen;
    return hasOpened;
  }

  #find(marker: Marker): HTMLElement | null {
    return this.#element.renderRoot.querySelector(marked(marker));
  }
}

function focusedIn(page: Document): HTMLElement | undefined {
  let focused = page.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused && focused !== page.body ? (focused as HTMLElement) : undefined;
}

function isReachable(element: Element): boolean {
  return element.isConnected && !element.closest('[inert]');
}

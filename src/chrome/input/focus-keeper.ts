import type { ReactiveController, ReactiveElement } from 'lit';

/** Takes the focus into a dialog and back, and catches it when its holder goes away. It takes none from the page. */
export class FocusKeeper implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #openDialog: () => string | undefined;
  #focused: HTMLElement | null | undefined;
  #wasWasteOpen = false;
  #dialogKind: string | undefined;
  /** Where the focus was before a dialog or the pause covered it. */
  #covered: HTMLElement | undefined;

  constructor(host: ReactiveElement, openDialog: () => string | undefined) {
    this.#host = host;
    this.#openDialog = openDialog;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement as HTMLElement | null | undefined;
  }

  hostUpdated(): void {
    const focused = this.#focused;
    const kind = this.#openDialog();
    // The waste may have been open all along, behind a dialog.
    const hasOpened = kind && kind !== this.#dialogKind && (kind !== 'waste' || !this.#wasWasteOpen);
    this.#wasWasteOpen = !!kind && !!this.#find('.waste-list');
    this.#dialogKind = kind;
    if (!hasOpened && (!focused || isReachable(focused))) return;
    if (focused?.isConnected && focused.closest('.game')) this.#covered = focused;
    const choices = [
      this.#find('.veil[tabindex]'),
      this.#find('[data-first-focus]'),
      this.#find('dialog'),
      hasOpened ? this.#find('.waste-list ol') : null,
      this.#covered,
      this.#find('.result'),
      this.#find('.replay-bar input'),
      this.#find('[data-pile][tabindex="0"]'),
    ];
    const next = choices.find((element) => element && isReachable(element));
    if (next === this.#covered) this.#covered = undefined;
    next?.focus({ preventScroll: !hasOpened });
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}

function isReachable(element: Element): boolean {
  return element.isConnected && !element.closest('[inert]');
}

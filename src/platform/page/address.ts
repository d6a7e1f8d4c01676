import type { ReactiveController, ReactiveElement } from 'lit';
import { LINK_MARK } from '../../game/deals/deal-code.js';

/** The boards that take links. In each document the first of them opens one. */
const takers = new Set<Element>();

/** The page's address, for a board with `links`. */
export class Address implements ReactiveController {
  readonly #host: ReactiveElement;
  #isOn = false;
  #view: Window | null = null;
  /** The fragment that has been dealt with. */
  #seen = '';
  /** Whether that fragment is a link which this board has taken. */
  #isTaken = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Without its fragment; undefined where links are off. */
  get page(): string | undefined {
    return this.#isOn ? this.#host.ownerDocument.URL.split('#')[0] : undefined;
  }

  allow(isOn: boolean): void {
    this.#isOn = isOn;
    takers[isOn && this.#view ? 'add' : 'delete'](this.#host);
  }

  hostConnected(): void {
    this.#view = this.#host.ownerDocument.defaultView;
    this.#view?.addEventListener('hashchange', this);
    this.allow(this.#isOn);
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('hashchange', this);
    this.#view = null;
    takers.delete(this.#host);
  }

  handleEvent(): void {
    this.#host.requestUpdate();
  }

  /** The code of the deal that the address names, once for each time that it comes to name one. */
  takeCode(): string | undefined {
    const host = this.#host;
    const hash = takers.has(host) && this.#view?.location.hash;
    if (typeof hash !== 'string' || hash === this.#seen) return undefined;
    this.#seen = hash;
    const isFirst = ![...takers].some(
      (other) =>
        other.ownerDocument === host.ownerDocument &&
        other.compareDocumentPosition(host) === Node.DOCUMENT_POSITION_FOLLOWING,
    );
    this.#isTaken = isFirst && hash.startsWith(LINK_MARK);
    if (!this.#isTaken) return undefined;
    // As a link to a place in the page would. A frame must not scroll the page around it.
    if (this.#view === this.#view?.top) requestAnimationFrame(() => host.scrollIntoView({ block: 'nearest' }));
    return hash.slice(LINK_MARK.length);
  }

  /** The player has gone on to another deal, and a reload should not lead back to the link's. */
  dropLink(): void {
    const view = this.#view;
    if (!view || !this.#isTaken || view.location.hash !== this.#seen) return;
    this.#isTaken = false;
    this.#seen = '';
    try {
      view.history.replaceState(view.history.state, '', view.location.href.split('#')[0]);
    } catch {
      // A sandboxed frame may not change its address.
      this.#seen = view.location.hash;
    }
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import { LINK_MARK } from '../../game/deals/deal-code.js';

/** How well a board suits the deal of a link: 0 if it takes no links, and more the closer its own deal is. */
export type Claim = (code: string) => number;

/** Those of the boards that are in a page. */
const watchers = new Set<LinkWatcher>();

/** Watches the page's address for a link to a deal. The board with the best claim gets it, or of equals the first. */
export class LinkWatcher implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #claim: Claim;
  #view: Window | null = null;
  /** The fragment that this board has dealt with, and whether it got that link. */
  #seen = { hash: '', isOurs: false };
  #hasLost = false;

  constructor(element: ReactiveElement, claim: Claim) {
    this.#element = element;
    this.#claim = claim;
    element.addController(this);
  }

  hostConnected(): void {
    this.#view = this.#element.ownerDocument.defaultView;
    this.#view?.addEventListener('hashchange', this);
    watchers.add(this);
  }

  hostDisconnected(): void {
    this.#view?.removeEventListener('hashchange', this);
    this.#view = null;
    watchers.delete(this);
  }

  handleEvent(): void {
    this.#element.requestUpdate();
  }

  /** What is new since the last call: a link's code for this board, or that a later board has taken its link. */
  takeNews(): { code: string } | 'lost' | undefined {
    if (this.#hasLost) {
      this.#hasLost = false;
      return 'lost';
    }
    const hash = this.#view?.location.hash;
    if (hash === undefined || hash === this.#seen.hash) return undefined;
    const code = hash.slice(LINK_MARK.length);
    const isLink = hash.startsWith(LINK_MARK);
    if (isLink && !this.#claim(code)) return undefined;
    this.#seen = { hash, isOurs: isLink && this.#winsLink(hash, code) };
    if (!this.#seen.isOurs) return undefined;
    // A link to a place in the page would scroll too. A frame must not scroll the page around it.
    if (this.#view === this.#view?.top) requestAnimationFrame(() => this.#scrollIntoView());
    return { code };
  }

  /** The player has gone on to another deal, and a reload should not lead back to the link's. */
  dropLink(): void {
    const view = this.#view;
    if (!view || !this.#holds(view.location.hash)) return;
    try {
      view.history.replaceState(view.history.state, '', view.location.href.split('#')[0]);
    } catch {
      // A sandboxed frame may not change its address.
    }
    this.#seen = { hash: view.location.hash, isOurs: false };
  }

  #holds(hash: string): boolean {
    return this.#seen.isOurs && this.#seen.hash === hash;
  }

  #scrollIntoView(): void {
    if (this.#seen.isOurs) this.#element.scrollIntoView({ block: 'nearest' });
  }

  /** A board that comes into the page later takes the link from its holder only with a better claim. */
  #winsLink(hash: string, code: string): boolean {
    const others = [...watchers].filter((other) => other !== this && other.#view === this.#view);
    const holder = others.find((other) => other.#holds(hash));
    const ownClaim = this.#claim(code);
    const comesFirst = (other: LinkWatcher): boolean =>
      other === holder || other.#element.compareDocumentPosition(this.#element) === Node.DOCUMENT_POSITION_FOLLOWING;
    const beatsUs = (other: LinkWatcher): boolean =>
      comesFirst(other) ? other.#claim(code) >= ownClaim : other.#claim(code) > ownClaim;
    if (others.some(beatsUs)) return false;
    if (holder) {
      holder.#seen.isOurs = false;
      holder.#hasLost = true;
      holder.#element.requestUpdate();
    }
    return true;
  }
}

import type { ReactiveElement } from 'lit';
import { AttributeReader, type HostProperties, type Options } from '../attributes/reader.js';
import type { Reminders } from '../game/reminders.js';
import { checkLinkAddress } from '../platform/page/link-address.js';
import { LinkWatcher } from '../platform/page/link-watcher.js';
import { browserStorage, slotFor } from '../platform/storage.js';
import type { App } from './app.js';
import { claimOn, linkedWish } from './links.js';

/** The attributes that are also settings, which the player may change. */
const HOSTS_SETTINGS = ['theme', 'oneTap', 'sound', 'autoFoundation', 'hints', 'deals'] as const;

/** Hands what the page has set to the parts that it concerns: the attributes, a link in the address, and an advert. */
export class Setup {
  readonly #app: App;
  readonly #element: ReactiveElement;
  readonly #reminders: Reminders;
  readonly #attributes: AttributeReader;
  readonly #links: LinkWatcher;

  constructor(app: App, element: ReactiveElement & HostProperties, reminders: Reminders) {
    this.#app = app;
    this.#element = element;
    this.#reminders = reminders;
    this.#attributes = new AttributeReader(element, app.events.report);
    this.#links = new LinkWatcher(element, (code) => claimOn(code, element));
  }

  get options(): Readonly<Options> {
    return this.#attributes.options;
  }

  /** Returns whether anything is new. Does not deal yet, so `load()` right after setting an attribute wins over that attribute. */
  takeIn(): boolean {
    const changed = this.#attributes.takeChanges();
    if (changed) this.#configure(changed);
    const linkNews = this.#links.takeNews();
    if (linkNews) this.#noteLink(linkNews);
    const isAdvertNews = this.#app.advert.takeChange();
    return !!changed || !!linkNews || isAdvertNews;
  }

  dropLink(): void {
    this.#links.dropLink();
  }

  #noteLink(news: { code: string } | 'lost'): void {
    const wish = news === 'lost' ? undefined : linkedWish(news.code);
    if (wish || news === 'lost') this.#app.dealer.noteLink(wish);
    else this.#reminders.hasBadLink = true;
  }

  #configure(changed: Partial<Options>): void {
    const { dealer, profile, options, events } = this.#app;
    for (const name of HOSTS_SETTINGS) {
      if (name in changed) profile.setHostsValue(name, options[name], { overrules: this.#element.hasUpdated });
    }
    dealer.finder.deals = options.deals;
    dealer.finder.offersNewGames = options.controls.includes('new');
    if (changed.linkAddress) checkLinkAddress(changed.linkAddress, this.#element.ownerDocument, events.report);
    if (changed.deal) dealer.noteAttributes(changed.deal);
    if (changed.deal && dealer.fault) events.report(dealer.fault);
    if ('storage' in changed || 'storageKey' in changed) this.#openSlot();
  }

  #openSlot(): void {
    const { dealer, profile, options, events, session } = this.#app;
    const { game } = session;
    const [old, slot] = [profile.store.slot, slotFor(options.storage, options.storageKey, events.report)];
    if (slot === old) return;
    if (game?.clock.isRunning) profile.keepCounts(game);
    // Where the host's storage has only come late, the player is the same. Any other change may be to another player.
    const isSamePlayer = !old || (old.storage === browserStorage && old.key === slot?.key);
    profile.open(slot, { bringsPlay: isSamePlayer });
    dealer.noteNewSlot({ isSamePlayer });
    dealer.catchUp();
  }
}

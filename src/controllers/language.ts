import type { ReactiveController, ReactiveElement } from 'lit';
import { en } from '../i18n/en.js';
import type { Messages, PartialMessages } from '../i18n/messages.js';
import { findLocale, localeWatchers, overlay } from '../i18n/registry.js';

/** The element, and the host of each shadow root that it lies in. */
function selfAndHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return root instanceof ShadowRoot ? [element, ...selfAndHosts(root.host)] : [element];
}

/** The texts for the element's `lang`, own or inherited. */
export class Language implements ReactiveController {
  /** The language that is really shown: English where the wanted one is not registered. */
  tag = 'en';
  text: Messages = en;
  readonly #host: ReactiveElement;
  #source: PartialMessages | undefined;
  #observer: MutationObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#choose);
    for (const element of selfAndHosts(this.#host)) {
      this.#observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
    }
    localeWatchers.add(this.#choose);
    this.#choose();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    localeWatchers.delete(this.#choose);
  }

  readonly #choose = (): void => {
    const marked = selfAndHosts(this.#host).map((element) => element.closest('[lang]'));
    const locale = findLocale(marked.find(Boolean)?.getAttribute('lang') ?? '') ?? findLocale('en');
    if (locale?.messages === this.#source) return;
    this.#source = locale?.messages;
    this.tag = locale?.tag ?? 'en';
    this.text = overlay(en, locale?.messages);
    this.#host.requestUpdate();
  };
}

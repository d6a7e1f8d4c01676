import type { ReactiveController, ReactiveElement } from 'lit';
import type { Report } from '../../game/events.js';
import { checkedMessages } from '../../i18n/checked.js';
import { en } from '../../i18n/en.js';
import type { Messages, PartialMessages } from '../../i18n/messages.js';
import { findLocale, localeWatchers } from '../../i18n/registry.js';

/** The element, and the owner of each shadow root that it lies in. */
function selfAndOwners(element: Element): Element[] {
  const root = element.getRootNode();
  // `instanceof ShadowRoot` would fail for a root in another window.
  const owner = root.nodeType === Node.DOCUMENT_FRAGMENT_NODE && (root as ShadowRoot).host;
  return owner ? [element, ...selfAndOwners(owner)] : [element];
}

/** The texts for the element's `lang`, own or inherited. */
export class Language implements ReactiveController {
  /** The language that is really shown: English where the wanted one is not registered. */
  tag = 'en';
  text: Messages = en;
  readonly #element: ReactiveElement;
  readonly #report: Report;
  readonly #onChange: () => void;
  #source: PartialMessages | undefined;
  #observer: MutationObserver | undefined;

  constructor(element: ReactiveElement, report: Report, onChange: () => void) {
    this.#element = element;
    this.#report = report;
    this.#onChange = onChange;
    element.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#choose);
    for (const element of selfAndOwners(this.#element)) {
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
    const marked = selfAndOwners(this.#element).map((element) => element.closest('[lang]'));
    const locale = findLocale(marked.find(Boolean)?.getAttribute('lang') ?? '') ?? findLocale('en');
    if (locale?.messages === this.#source) return;
    this.#source = locale?.messages;
    const tag = locale?.tag ?? 'en';
    this.tag = tag;
    const reported = new Set<string>();
    this.text = checkedMessages(locale?.messages, (name, fault) => {
      const message = `The text "${name}" of the language "${tag}" is shown in English, as ${fault}`;
      if (!reported.has(name)) this.#report({ code: 'invalid-locale', message });
      reported.add(name);
    });
    this.#onChange();
  };
}

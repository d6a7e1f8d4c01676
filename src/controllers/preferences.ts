import type { ReactiveElement } from 'lit';
import type { Settings } from '../game/save.js';
import type { Store } from './store.js';

/** The settings in force: the attribute to start with, a stored choice over that, a changed attribute over both. */
export class Preferences {
  readonly #host: ReactiveElement;
  readonly #store: Store;
  #attributes: Settings = { theme: 'auto', fourColours: false, sound: false, autoFoundation: false };

  constructor(host: ReactiveElement, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  get settings(): Settings {
    return { ...this.#attributes, ...this.#store.save.settings };
  }

  followAttribute<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#attributes[name] = value;
    if (this.#host.hasUpdated && name in this.#store.save.settings) {
      this.#store.change(({ settings }) => Reflect.deleteProperty(settings, name));
    }
  }

  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#store.change(({ settings }) => (settings[name] = value));
    this.#host.requestUpdate();
  }

  resetStatistics(): void {
    this.#store.change((save) => Object.assign(save, { statistics: {}, counted: [] }));
    this.#host.requestUpdate();
  }
}

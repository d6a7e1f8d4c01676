import type { Settings } from './save.js';
import type { Store } from './store.js';

/** The settings in force: the host's to start with, the player's choice over that, a change by the host over both. */
export class Preferences {
  readonly #store: Store;
  readonly #hosts: Settings = { theme: 'auto', fourColours: false, sound: false, autoFoundation: false };

  constructor(store: Store) {
    this.#store = store;
  }

  get settings(): Settings {
    return { ...this.#hosts, ...this.#store.save.settings };
  }

  followHost<Name extends keyof Settings>(name: Name, value: Settings[Name], isChange: boolean): void {
    this.#hosts[name] = value;
    if (isChange && name in this.#store.save.settings) {
      this.#store.change(({ settings }) => Reflect.deleteProperty(settings, name));
    }
  }

  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.#store.change(({ settings }) => (settings[name] = value));
  }
}

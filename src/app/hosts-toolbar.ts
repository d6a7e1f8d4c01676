import { VIEWS, type ToolbarState, type View } from '../game/events.js';
import { DEFAULT_SETTINGS, isSetting, type Settings } from '../game/settings.js';
import { isObject, isSameData, quote } from '../helpers/values.js';
import type { App } from './app.js';

const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as (keyof Settings)[];

function checkSettings(changes: unknown): void {
  if (!isObject(changes)) throw new TypeError(`changeSettings takes an object, not ${quote(changes)}.`);
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(DEFAULT_SETTINGS, name)) {
      throw new RangeError(`Unknown setting ${quote(name)}. Use one of: ${SETTING_NAMES.join(', ')}.`);
    }
    if (!isSetting(name, value)) throw new RangeError(`The setting "${name}" cannot be ${quote(value)}.`);
  }
}

/** What a toolbar of the host's own needs to know and to do, besides moves and help. */
export class HostsToolbar {
  readonly #app: App;
  #toldState: ToolbarState = { canUndo: false, canRedo: false, openView: null };
  /** The settings last reported. Unset until they are first read, so that the first ones fire no event. */
  #toldSettings: Settings | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  get state(): ToolbarState {
    const { dealer, session, panels } = this.#app;
    const game = dealer.isReady ? session.game : undefined;
    return { canUndo: !!game?.canUndo, canRedo: !!game?.nextTurn, openView: panels.openView };
  }

  /** The settings in force, less any that a later release has stored. */
  readSettings(): Settings {
    const { profile, options } = this.#app;
    const stored = profile.settings;
    const settings = Object.fromEntries(SETTING_NAMES.map((name) => [name, stored[name]])) as unknown as Settings;
    if (!options.controls.includes('new')) settings.deals = options.deals;
    this.#toldSettings ??= { ...settings };
    return settings;
  }

  changeSettings(changes: Partial<Settings>): void {
    checkSettings(changes);
    const app = this.#app;
    app.act(() => {
      for (const name of Object.keys(changes) as (keyof Settings)[]) app.profile.choose(name, changes[name]);
    }, 'shown');
  }

  open(view: View): void {
    if (!VIEWS.includes(view)) throw new RangeError(`Unknown view ${quote(view)}. Use one of: ${VIEWS.join(', ')}.`);
    const app = this.#app;
    app.act(() => {
      const hasNothingToPause = app.phase === 'paused' || app.session.game?.status === 'won';
      if (view === 'pause' && hasNothingToPause) return;
      app.panels.openForHost({ kind: view }, app.options.controls);
      // The host's button has the focus, also after a second click.
      app.stage.focus.forgetDialog();
    });
  }

  /** Adds an event for each of the two that has changed since the last call. */
  tellChanges(): void {
    const { events } = this.#app;
    const [state, settings] = [this.state, this.readSettings()];
    if (!isSameData(state, this.#toldState)) events.add('solitaire-state', state);
    if (!isSameData(settings, this.#toldSettings)) events.add('solitaire-settings', settings);
    this.#toldState = state;
    this.#toldSettings = settings;
  }
}

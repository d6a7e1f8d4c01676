import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Settings } from '../../game/settings.js';
import type { Actions, State } from '../state.js';

const SWITCHES = ['fourColours', 'sound', 'autoFoundation', 'dimCards', 'stockOnRight', 'hideClock'] as const;

export function settingsContent({ settings, text }: State, actions: Actions): TemplateResult {
  const choice = <Name extends 'theme' | 'oneTap'>(name: Name, words: Record<string, string>): TemplateResult =>
    html`<label class="setting">
      ${text.settings[name]}
      <select
        @change=${({ target }: Event) => actions.choose(name, (target as HTMLSelectElement).value as Settings[Name])}
      >
        ${Object.entries(words).map(
          ([value, word]) => html`<option value=${value} .selected=${live(value === settings[name])}>${word}</option>`,
        )}
      </select>
    </label>`;
  const toggle = (name: (typeof SWITCHES)[number]): TemplateResult =>
    html`<label class="setting">
      ${text.settings[name]}
      <input
        type="checkbox"
        .checked=${live(settings[name])}
        @change=${({ target }: Event) => actions.choose(name, (target as HTMLInputElement).checked)}
      />
    </label>`;
  return html`${choice('theme', text.themes)}${choice('oneTap', text.oneTap)}${SWITCHES.map(toggle)}`;
}

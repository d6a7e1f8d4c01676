import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Settings } from '../../game/settings.js';
import type { Actions, State } from '../state.js';

const SWITCHES = ['fourColours', 'sound', 'autoFoundation', 'dimCards', 'stockOnRight', 'hideClock'] as const;

export function choiceView(
  { settings, text }: State,
  actions: Actions,
  name: 'theme' | 'oneTap' | 'hints' | 'deals',
): TemplateResult {
  return html`<label class="setting">
    ${text.settings[name]}
    <select
      @change=${({ target }: Event) => actions.choose(name, (target as HTMLSelectElement).value as Settings[typeof name])}
    >
      ${Object.entries(text[name === 'theme' ? 'themes' : name]).map(
        ([value, word]) => html`<option value=${value} .selected=${live(value === settings[name])}>${word}</option>`,
      )}
    </select>
  </label>`;
}

export function settingsContent(state: State, actions: Actions): TemplateResult {
  const { settings, controls, text } = state;
  const toggle = (name: (typeof SWITCHES)[number]): TemplateResult =>
    html`<label class="setting">
      ${text.settings[name]}
      <input
        type="checkbox"
        .checked=${live(settings[name])}
        @change=${({ target }: Event) => actions.choose(name, (target as HTMLInputElement).checked)}
      />
    </label>`;
  const hints = controls.includes('hint') ? choiceView(state, actions, 'hints') : nothing;
  return html`${choiceView(state, actions, 'theme')}${choiceView(state, actions, 'oneTap')}${hints}${SWITCHES.map(toggle)}`;
}

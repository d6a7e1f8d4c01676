import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Deals, Settings } from '../../game/settings.js';
import type { Actions, State } from '../state.js';
import { offersDeals } from './offered-deals.js';

const SWITCHES = ['fourColours', 'sound', 'autoFoundation', 'dimCards', 'stockOnRight', 'hideClock'] as const;

export function choiceView(
  { game, settings, text }: State,
  actions: Actions,
  name: 'theme' | 'oneTap' | 'hints' | 'deals',
): TemplateResult {
  const optionView = ([value, word]: [string, string]): TemplateResult | typeof nothing => {
    const isChosen = value === settings[name];
    const isOffered = name !== 'deals' || !game || offersDeals(game.variant, value as Deals);
    // A grade that the host has set, or that was chosen in another game, is still dealt. So the list must show it.
    if (!isOffered && !isChosen) return nothing;
    return html`<option value=${value} .selected=${live(isChosen)} ?disabled=${!isOffered}>${word}</option>`;
  };
  return html`<label class="setting">
    ${text.settings[name]}
    <select
      @change=${({ target }: Event) => actions.choose(name, (target as HTMLSelectElement).value as Settings[typeof name])}
    >
      ${Object.entries(text[name === 'theme' ? 'themes' : name]).map(optionView)}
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

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { VARIANT_IDS } from '../../engine/variants.js';
import type { Theme } from '../../game/save.js';
import type { Statistics } from '../../game/statistics.js';
import { clockText } from '../../i18n/words.js';
import { button } from '../buttons.js';
import { changing } from '../changing.js';
import type { Actions, Dialog, State } from '../state.js';

type SettingsDialog = Dialog & { kind: 'settings' };

const SWITCHES = ['fourColours', 'sound', 'autoFoundation'] as const;
const FIGURES = ['played', 'won', 'streak', 'bestStreak', 'bestTimeMs', 'fewestMoves'] as const;

function statisticsView(
  { statistics, isLasting, text }: State,
  actions: Actions,
  dialog: SettingsDialog,
): TemplateResult {
  const words = text.statistics;
  const cell = (figure: keyof Statistics, figures: Statistics): TemplateResult => {
    const value = figures[figure];
    return html`<td>${changing(value === null ? '–' : figure === 'bestTimeMs' ? clockText(value) : value)}</td>`;
  };
  const toggle = (): void => actions.showDialog({ ...dialog, isResetting: !dialog.isResetting });
  const erase = (): void => {
    actions.resetStatistics();
    toggle();
  };
  // The way out takes the first button's place, so that a double click erases nothing.
  return html`<h3 id="statistics">${words.title}</h3>
    <table aria-labelledby="statistics">
      <tr>
        <td></td>
        ${VARIANT_IDS.map((id) => html`<th scope="col">${text.variants[id]}</th>`)}
      </tr>
      ${FIGURES.map(
        (figure) =>
          html`<tr>
            <th scope="row">${words[figure]}</th>
            ${VARIANT_IDS.map((id) => cell(figure, statistics[id]))}
          </tr>`,
      )}
    </table>
    ${isLasting ? nothing : html`<p class="small">${words.fleeting}</p>`}
    <div class="actions reset">
      ${button(dialog.isResetting ? words.keep : words.reset, toggle)}
      ${dialog.isResetting ? button(words.confirmReset, erase, { isPrimary: true }) : nothing}
    </div>`;
}

export function settingsContent(state: State, actions: Actions, dialog: SettingsDialog): TemplateResult {
  const { settings, text } = state;
  return html`<label class="setting">
      ${text.settings.theme}
      <select @change=${({ target }: Event) => actions.choose('theme', (target as HTMLSelectElement).value as Theme)}>
        ${(Object.keys(text.themes) as Theme[]).map(
          (theme) =>
            html`<option value=${theme} .selected=${live(theme === settings.theme)}>${text.themes[theme]}</option>`,
        )}
      </select>
    </label>
    ${SWITCHES.map(
      (name) =>
        html`<label class="setting">
          ${text.settings[name]}
          <input
            type="checkbox"
            .checked=${live(settings[name])}
            @change=${({ target }: Event) => actions.choose(name, (target as HTMLInputElement).checked)}
          />
        </label>`,
    )}
    ${statisticsView(state, actions, dialog)}`;
}

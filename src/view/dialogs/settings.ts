import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Dialog } from '../../controllers/player.js';
import type { Table } from '../../controllers/table.js';
import { VARIANT_IDS } from '../../engine/variants.js';
import { THEMES, type Theme } from '../../game/save.js';
import { NO_STATISTICS, type Statistics } from '../../game/statistics.js';
import { clockText } from '../../i18n/words.js';
import { button } from '../buttons.js';

type SettingsDialog = Dialog & { kind: 'settings' };

const SWITCHES = ['fourColours', 'sound', 'autoFoundation'] as const;
const FIGURES = Object.keys(NO_STATISTICS) as (keyof Statistics)[];

function statisticsView({ store, preferences, player, language }: Table, dialog: SettingsDialog): TemplateResult {
  const { text } = language;
  const words = text.statistics;
  const cell = (figure: keyof Statistics, statistics = NO_STATISTICS): TemplateResult => {
    const value = statistics[figure];
    return html`<td>${value === null ? '–' : figure === 'bestTimeMs' ? clockText(value) : value}</td>`;
  };
  const toggle = (): void => player.showDialog({ ...dialog, isResetting: !dialog.isResetting });
  const erase = (): void => {
    preferences.resetStatistics();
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
            ${VARIANT_IDS.map((id) => cell(figure, store.save.statistics[id]))}
          </tr>`,
      )}
    </table>
    ${store.isLasting ? nothing : html`<p class="small">${words.fleeting}</p>`}
    <div class="actions reset">
      ${button(dialog.isResetting ? words.keep : words.reset, toggle)}
      ${dialog.isResetting ? button(words.confirmReset, erase, { isPrimary: true }) : nothing}
    </div>`;
}

export function settingsContent(table: Table, dialog: SettingsDialog): TemplateResult {
  const { preferences, language } = table;
  const { text } = language;
  const { settings } = preferences;
  return html`<label class="setting">
      ${text.settings.theme}
      <select
        @change=${({ target }: Event) => preferences.choose('theme', (target as HTMLSelectElement).value as Theme)}
      >
        ${THEMES.map(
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
            @change=${({ target }: Event) => preferences.choose(name, (target as HTMLInputElement).checked)}
          />
        </label>`,
    )}
    ${statisticsView(table, dialog)}`;
}

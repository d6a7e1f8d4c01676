import { html, nothing, type TemplateResult } from 'lit';
import type { Statistics } from '../../game/saves/statistics.js';
import { latestWeeks } from '../../helpers/dates.js';
import type { Actions, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { icon } from '../widgets/icons.js';
import { dateText, dayAndMonth } from './dates.js';

const WEEKS = 4;

/** The daily deals of the last weeks. Any of them can be played. */
export function calendarView(state: State, actions: Actions, statistics: Statistics, isOpen: boolean): TemplateResult {
  const { text, language, today } = state;
  const { dailyWins, dailyStreak } = statistics;
  const days = latestWeeks(today, WEEKS);
  const dayButton = (day: string): TemplateResult => {
    const isWon = dailyWins.includes(day);
    const name = dayAndMonth(day, language);
    return html`<button
      type="button"
      class=${isWon ? 'day won' : 'day'}
      aria-label=${isWon ? text.dayWon(name) : name}
      aria-current=${day === today ? 'date' : nothing}
      @click=${() => actions.chooseDeal({ seed: 'daily', ...(day !== today && { daily: day }) })}
    >
      ${Number(day.slice(-2))}${isWon ? icon('tick') : nothing}
    </button>`;
  };
  return html`<details ?open=${isOpen}>
    <summary ?data-first-focus=${isOpen}>
      ${text.deal.calendar} <span class="aside">${dailyStreak ? changing(text.daysInARow(dailyStreak)) : nothing}</span>
    </summary>
    <div class="calendar" translate="no">
      ${days.slice(0, 7).map((day) => html`<span aria-hidden="true">${dateText(day, language, { weekday: 'short' })}</span>`)}
      ${days.map(dayButton)}
    </div>
  </details>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Statistics } from '../../game/saves/statistics.js';
import { addDays, daysSinceMonday, daysUpTo } from '../../helpers/dates.js';
import { times } from '../../helpers/times.js';
import type { Actions, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { dailyRequest } from '../widgets/game-offers.js';
import { icon } from '../widgets/icons.js';
import { dayAndMonth, monthsOf, weekday } from './dates.js';

const DAYS = 28;

/** The daily deals or endgames of the last four weeks. Any of them can be played. */
export function calendarView(
  state: State,
  actions: Actions,
  { dailyWins, dailyStreak }: Pick<Statistics, 'dailyWins' | 'dailyStreak'>,
  { isEndgame, isOpen }: { isEndgame: boolean; isOpen: boolean },
): TemplateResult {
  const { text, language, today } = state;
  const days = daysUpTo(today, DAYS);
  const gaps = daysSinceMonday(days[0]);
  const firstWeek = daysUpTo(addDays(days[0], 6 - gaps), 7);
  const dayButton = (day: string): TemplateResult => {
    const isWon = dailyWins.includes(day);
    const name = dayAndMonth(day, language);
    return html`<button
      type="button"
      class=${isWon ? 'day won' : 'day'}
      aria-label=${isWon ? text.dayWon(name) : name}
      aria-current=${day === today ? 'date' : nothing}
      ?data-first-focus=${isOpen && day === today}
      @click=${() => actions.chooseDeal(dailyRequest({ isEndgame, day: day === today ? undefined : day }))}
    >
      ${Number(day.slice(-2))}${isWon ? icon('tick') : nothing}
    </button>`;
  };
  return html`<details ?open=${isOpen}>
    <summary>
      ${(isEndgame ? text.endgame : text.deal).calendar}
      <span class="aside">${dailyStreak ? changing(text.daysInARow(dailyStreak)) : nothing}</span>
    </summary>
    <p class="months">${changing(monthsOf(days, language))}</p>
    <div class="calendar" translate="no">
      ${firstWeek.map((day) => html`<span aria-hidden="true">${weekday(day, language)}</span>`)}
      ${times(gaps, () => html`<span></span>`)}${days.map(dayButton)}
    </div>
  </details>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { bee, wreath } from '../../board/art/emblems.js';
import { clockText } from '../../i18n/words.js';
import { resultText } from '../dialogs/share.js';
import type { Actions, GameState, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { emblem } from '../widgets/icons.js';
import { anotherGameButtons, todayButton } from './game-buttons.js';

function sharingView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  return html`<div class="actions">
    ${button(text.labels.share, () => actions.share(resultText(state, game)))}
    ${button(text.labels.watchAgain, actions.watchAgain)}
  </div>`;
}

export function victoryView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text, notice } = state;
  const isNoticeShown = notice && (!notice.reminder || notice.reminder.kind === 'bad-link');
  const { deal, ownMoves, elapsedMs, hints, undos, isTouched, daily } = game;
  const isTodayOffered = !state.isTodayWon && (state.isDailyPage || (!!daily && state.controls.includes('new')));
  const news = game.newBests.map((best) => text.newBest[best]);
  if (daily && state.dailyStreak > 1) news.unshift(text.daysInARow(state.dailyStreak));
  return html`<div
    class="result panel ${isTouched ? 'fresh' : ''}"
    part="result"
    role="group"
    aria-label=${text.victory}
    tabindex="-1"
    data-in-view
    data-spare-focus
  >
    <div class="crest">${emblem(wreath())}${emblem(bee())}</div>
    <p class="title">${text.victory}</p>
    <p>
      ${changing((deal.given ? text.solved : text.won)(ownMoves, clockText(elapsedMs)))}<br />${changing(text.helpTaken(hints, undos))}
    </p>
    ${news.length ? html`<p class="news">${news.map((line) => html`<span>${changing(line)}</span>`)}</p>` : nothing}
    <slot name="result"></slot>
    <div class="actions">
      ${isTodayOffered ? todayButton(state, actions) : nothing}${anotherGameButtons(state, actions, !isTodayOffered)}
    </div>
    ${state.controls.includes('share') ? sharingView(state, actions, game) : nothing}
    ${state.storage === 'failing' ? html`<p class="small">${changing(text.notSaved)}</p>` : nothing}
    ${isNoticeShown ? html`<p class="small">${changing(notice.sentence(text))}</p>` : nothing}
  </div>`;
}

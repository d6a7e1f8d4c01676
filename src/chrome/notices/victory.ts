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
  const { moves, elapsedMs, hints, undos, isTouched, daily } = game;
  const isTodayOffered = !state.isTodayWon && (state.isDailyPage || (!!daily && state.controls.includes('new')));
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
    <p>${changing(text.won(moves, clockText(elapsedMs)))}<br />${changing(text.helpTaken(hints, undos))}</p>
    <slot name="result"></slot>
    <div class="actions">
      ${isTodayOffered ? todayButton(state, actions) : nothing}${anotherGameButtons(state, actions, !isTodayOffered)}
    </div>
    ${state.controls.includes('share') ? sharingView(state, actions, game) : nothing}
    ${isNoticeShown ? html`<p class="small">${changing(notice.sentence(text))}</p>` : nothing}
  </div>`;
}

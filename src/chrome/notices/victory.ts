import { html, nothing, type TemplateResult } from 'lit';
import { bee, wreath } from '../../board/art/emblems.js';
import { clockText } from '../../i18n/words.js';
import { resultText } from '../dialogs/share.js';
import type { Actions, GameState, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { emblem } from '../widgets/icons.js';
import { newGameButton, restartButton, todayButton } from './game-buttons.js';
import { parText } from './par.js';

function sharingView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  return html`<div class="actions">
    ${game.sawSolution ? nothing : button(text.labels.share, () => actions.share(resultText(state, game)))}
    ${button(text.labels.watchAgain, actions.watchAgain)}
  </div>`;
}

/** Par, or why the win does not count. While par is sought, its place is kept, so that no button moves when it comes. */
function verdictView({ text }: State, { sawSolution, par, isParPending, ownMoves }: GameState): unknown {
  if (sawSolution) return html`<p>${changing(text.puzzle.afterSolution)}</p>`;
  if (!par) return isParPending ? html`<p class="par"></p>` : nothing;
  return html`<p class="par ${ownMoves <= par ? 'news' : ''}">${changing(parText(text, par, ownMoves))}</p>`;
}

export function victoryView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text, notice } = state;
  const isNoticeShown = notice && (!notice.reminder || notice.reminder.kind === 'bad-link');
  const { isPuzzle, sawSolution, ownMoves, elapsedMs, hints, undos, isTouched, daily } = game;
  const title = sawSolution ? text.puzzle.practised : text.victory;
  // Today's game cannot be won again once its solution was seen.
  const isTodayOver = state.isTodayWon || (sawSolution && daily === state.today);
  const isTodayOffered = !isTodayOver && (state.isDailyPage || (!!daily && state.controls.includes('new')));
  const news = game.newBests.map((best) => text.newBest[best]);
  if (daily && !sawSolution && state.dailyStreak > 1) news.unshift(text.daysInARow(state.dailyStreak));
  return html`<div
    class="result panel ${isTouched ? 'fresh' : ''}"
    part="result"
    role="group"
    aria-label=${title}
    tabindex="-1"
    data-in-view
    data-spare-focus
  >
    <div class="crest" part="emblem">${emblem(wreath())}${emblem(bee())}</div>
    <p class="title">${changing(title)}</p>
    <p>
      ${changing((isPuzzle ? text.solved : text.won)(ownMoves, clockText(elapsedMs)))}<br />${changing(text.helpTaken(hints, undos))}
    </p>
    ${verdictView(state, game)}
    ${news.length ? html`<p class="news">${news.map((line) => html`<span>${changing(line)}</span>`)}</p>` : nothing}
    ${sawSolution ? nothing : html`<slot name="result"></slot>`}
    <div class="actions">
      ${isTodayOffered ? todayButton(state, actions) : nothing}
      ${newGameButton(state, actions, { isPrimary: !isTodayOffered })}${restartButton(state, actions)}
    </div>
    ${state.controls.includes('share') ? sharingView(state, actions, game) : nothing}
    ${state.storage === 'failing' ? html`<p class="small">${changing(text.notSaved)}</p>` : nothing}
    ${isNoticeShown ? html`<p class="small">${changing(notice.sentence(text))}</p>` : nothing}
  </div>`;
}

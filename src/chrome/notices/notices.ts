import { html, nothing, type TemplateResult } from 'lit';
import type { Actions, GameState, State } from '../state.js';
import { button, closeButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import type { Notice } from './announcer.js';
import { anotherGameButtons, todayButton } from './game-buttons.js';
import { victoryView } from './victory.js';
import { wasteView } from './waste.js';

const mayLookBack = ({ game, controls, hasNoWayBack }: State): boolean =>
  controls.includes('hint') && !!game?.canUndo && !hasNoWayBack;

function rewindButton(state: State, actions: Actions): unknown {
  const isOffered = mayLookBack(state) && state.controls.includes('undo');
  return isOffered ? button(state.text.labels.rewind, actions.rewind, { isPrimary: true }) : nothing;
}

function lossView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  return html`<div class="notice lost" part="notice lost">
    <p>${changing(text.lost[game.isDeadEnd ? 'dead-end' : 'no-moves'])}</p>
    ${closeButton(text, actions.closeLoss)}
    <div class="actions">
      ${rewindButton(state, actions)}${mayLookBack(state) ? button(text.labels.review, actions.review) : nothing}${anotherGameButtons(state, actions, false)}
    </div>
  </div>`;
}

function offerView(state: State, actions: Actions, sentence: string, answer: unknown): TemplateResult {
  return html`<div class="notice offer" part="notice">
    <p>${changing(sentence)}</p>
    ${closeButton(state.text, actions.closeNotice)}${answer}
  </div>`;
}

const pointsAtCards = ({ tone }: Notice): boolean => tone === 'hint' || tone === 'review' || tone === 'whereabouts';

/** A notice that points at cards on the board. It has a place of its own, where it hides none of them. */
export function adviceView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { notice, game, text } = state;
  if (!notice || !pointsAtCards(notice) || !game) return nothing;
  const isReview = notice.tone === 'review';
  return html`<div class="notice advice" part="notice" data-below-cards>
    <p>${changing(notice.sentence(text))}</p>
    ${notice.outlook && game.hints === 1 ? html`<p class="small">${text.solverPeeks}</p>` : nothing}
    ${isReview || (notice.leadsBack && game.status === 'playing') ? rewindButton(state, actions) : nothing}
    ${isReview ? closeButton(text, actions.closeNotice) : nothing}
  </div>`;
}

function noticeView(state: State, actions: Actions, game: GameState): TemplateResult | undefined {
  const { notice, settings, text } = state;
  if (!notice || pointsAtCards(notice)) return undefined;
  const { tone, reminder, outlook, leadsBack } = notice;
  const sentence = notice.sentence(text);
  if (reminder?.kind === 'new-day') return offerView(state, actions, sentence, todayButton(state, actions));
  if (reminder?.kind === 'left-over') {
    const goOn = button(text.labels.goOn, () => actions.takeUp(reminder.id), { isPrimary: true });
    return offerView(state, actions, sentence, goOn);
  }
  // Where hints are fair, the player does not expect it.
  const tellsOfPeeking = outlook && (game.hints === 1 || settings.hints === 'fair');
  return html`<div class="notice ${tone}" part=${reminder?.kind === 'intro' ? 'intro' : 'notice'}>
    <p>${changing(sentence)}</p>
    ${tellsOfPeeking ? html`<p class="small">${text.solverPeeks}</p>` : nothing}
    ${leadsBack && game.status === 'playing' ? rewindButton(state, actions) : nothing}
  </div>`;
}

/** All that lies in front of the cards while play goes on. */
export function noticesView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { game, notice, waste, isLossClosed, isDailyPage, today, controls, text } = state;
  if (!game) return nothing;
  if (game.status === 'won') return victoryView(state, actions, game);
  // Without the control `new`, nothing else would lead a daily page back to today's deal.
  const needsWayBack = isDailyPage && game.daily && game.daily !== today && !controls.includes('new') && !notice;
  const views = [
    waste && wasteView(waste, text, actions),
    notice && pointsAtCards(notice) && adviceView(state, actions),
    noticeView(state, actions, game),
    game.status === 'lost' && !isLossClosed && notice?.tone !== 'review' && lossView(state, actions, game),
    needsWayBack && todayButton(state, actions),
    game.canFinish && button(text.labels.finish, actions.finish, { isPrimary: true }),
  ];
  return views.some(Boolean)
    ? html`<div class="notices" data-off-cards>${views.map((view) => view || nothing)}</div>`
    : nothing;
}

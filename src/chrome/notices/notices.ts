import { html, nothing, type TemplateResult } from 'lit';
import type { Actions, GameState, State } from '../state.js';
import { button, closeButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { newGameButton, restartButton, todayButton } from './game-buttons.js';
import type { Notice } from './notice.js';
import { victoryView } from './victory.js';
import { wasteView } from './waste.js';

const mayLookBack = ({ game, controls, hasNoWayBack }: State): boolean =>
  controls.includes('hint') && !!game?.canUndo && !hasNoWayBack;

/** The notice of a loss shows until the player closes it, and gives way to the answer to "What went wrong?". */
const isLossShown = ({ game, isLossClosed, notice }: State): boolean =>
  game?.status === 'lost' && !isLossClosed && notice?.tone !== 'review';

/** While the notice of a loss shows, that one has the buttons. */
const offersWayBack = (state: State): boolean => !!state.notice?.leadsBack && !isLossShown(state);

const pointsAtCards = ({ tone }: Notice): boolean => tone === 'hint' || tone === 'review' || tone === 'whereabouts';

function rewindButton(state: State, actions: Actions, { isPrimary = true } = {}): unknown {
  const isOffered = mayLookBack(state) && state.controls.includes('undo');
  return isOffered ? button(state.text.labels.rewind, actions.rewind, { isPrimary }) : nothing;
}

function reviewButton(state: State, actions: Actions): unknown {
  return mayLookBack(state) ? button(state.text.labels.review, actions.review) : nothing;
}

/** The notice's sentence, and the remark in small print that it may have. */
function wordsView(notice: Notice, { text }: State): TemplateResult {
  const remark = (notice.tellsOfPeeking && text.solverPeeks) || (notice.review && text.lookingBack);
  return html`<p>${changing(notice.sentence(text))}</p>
    ${remark ? html`<p class="small">${changing(remark)}</p>` : nothing}`;
}

function solutionButton({ controls, text }: State, actions: Actions): unknown {
  return controls.includes('hint') ? button(text.puzzle.seeSolution, actions.solution) : nothing;
}

/** After a whole game, going back comes first. A puzzle is short, and is rather tried again. */
function lossButtons(state: State, actions: Actions, { isPuzzle }: GameState): unknown[] {
  const waysBack = [rewindButton(state, actions, { isPrimary: !isPuzzle }), reviewButton(state, actions)];
  if (isPuzzle) return [restartButton(state, actions, { isPrimary: true }), solutionButton(state, actions), waysBack];
  return [waysBack, newGameButton(state, actions), restartButton(state, actions)];
}

function lossView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  return html`<div class="notice lost" part="notice lost">
    <p>${changing(text.lost[game.isDeadEnd ? 'dead-end' : 'no-moves'])}</p>
    ${closeButton(text, actions.closeLoss)}
    <div class="actions">${lossButtons(state, actions, game)}</div>
  </div>`;
}

/** A notice that points at cards on the board. It has a place of its own, where it hides none of them. */
export function adviceView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { notice, text } = state;
  if (!notice || !pointsAtCards(notice)) return nothing;
  return html`<div class="notice advice" part="notice" data-below-cards>
    ${wordsView(notice, state)}${offersWayBack(state) ? rewindButton(state, actions) : nothing}
    ${notice.review ? closeButton(text, actions.closeNotice) : nothing}
  </div>`;
}

/** The buttons with which the player can answer a notice, if it has any. */
function answersView({ reminder }: Notice, state: State, actions: Actions): TemplateResult | undefined {
  if (reminder?.kind === 'new-day') return todayButton(state, actions);
  if (reminder?.kind === 'left-over') {
    return button(state.text.labels.goOn, () => actions.takeUp(reminder.id), { isPrimary: true });
  }
  if (!offersWayBack(state) || !mayLookBack(state)) return undefined;
  return html`<div class="actions">${rewindButton(state, actions)}${reviewButton(state, actions)}</div>`;
}

function noticeView(state: State, actions: Actions): TemplateResult | undefined {
  const { notice, text } = state;
  if (!notice || pointsAtCards(notice)) return undefined;
  const answers = answersView(notice, state, actions);
  const part = notice.reminder?.kind === 'intro' ? 'intro' : 'notice';
  return html`<div class="notice ${answers ? 'offer' : notice.tone}" part=${part}>
    ${wordsView(notice, state)}${answers ? [closeButton(text, actions.closeNotice), answers] : nothing}
  </div>`;
}

function stackOf(views: unknown[]): TemplateResult | typeof nothing {
  if (!views.some(Boolean)) return nothing;
  return html`<div class="notices" data-off-cards>${views.map((view) => view || nothing)}</div>`;
}

/** All that lies in front of the cards while play goes on. */
export function noticesView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { game, notice, waste, isDailyPage, today, controls, text } = state;
  if (!game) return nothing;
  if (state.replay) return stackOf([waste && wasteView(waste, text, actions)]);
  if (game.status === 'won') return victoryView(state, actions, game);
  // A daily page without the control `new` has no other button that leads to today's deal.
  const needsToday = isDailyPage && game.daily && game.daily !== today && !controls.includes('new') && !notice;
  return stackOf([
    waste && wasteView(waste, text, actions),
    noticeView(state, actions),
    isLossShown(state) && lossView(state, actions, game),
    needsToday && todayButton(state, actions),
    game.canFinish && button(text.labels.finish, actions.finish, { isPrimary: true }),
  ]);
}

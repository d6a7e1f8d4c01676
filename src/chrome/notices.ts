import { html, nothing, type TemplateResult } from 'lit';
import { bee, wreath } from '../board/art/emblems.js';
import { clockText } from '../i18n/words.js';
import { button, toolButton } from './buttons.js';
import { changing } from './changing.js';
import { emblem } from './icons.js';
import type { Actions, GameState, State } from './state.js';

function rewindButton({ game, controls, hasNoWayBack, text }: State, actions: Actions): unknown {
  const isOffered = controls.includes('hint') && controls.includes('undo') && game?.canUndo && !hasNoWayBack;
  return isOffered ? button(text.labels.rewind, actions.rewind, { isPrimary: true }) : nothing;
}

function anotherGameButtons({ controls, text }: State, actions: Actions, isPrimary: boolean): unknown[] {
  return [
    controls.includes('new') ? button(text.labels.new, () => actions.newDeal(), { isPrimary }) : nothing,
    controls.includes('restart') ? button(text.labels.restart, actions.restart) : nothing,
  ];
}

function victoryView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  const { moves, elapsedMs, hints, undos, isTouched } = game;
  return html`<div
    class="result panel ${isTouched ? 'fresh' : ''}"
    part="result"
    role="group"
    aria-label=${text.victory}
    tabindex="-1"
  >
    <div class="crest">${emblem(wreath())}${emblem(bee())}</div>
    <p class="title">${text.victory}</p>
    <p>${changing(text.won(moves, clockText(elapsedMs)))}<br />${changing(text.helpTaken(hints, undos))}</p>
    <div class="actions">${anotherGameButtons(state, actions, true)}</div>
  </div>`;
}

function lossView(state: State, actions: Actions, game: GameState): TemplateResult {
  const { text } = state;
  return html`<div class="notice lost" part="notice lost">
    <p>${changing(text.lost[game.isDeadEnd ? 'dead-end' : 'no-moves'])}</p>
    ${toolButton('close', text.labels.close, actions.closeLoss)}
    <div class="actions">${rewindButton(state, actions)}${anotherGameButtons(state, actions, false)}</div>
  </div>`;
}

function noticeView(state: State, actions: Actions, game: GameState): TemplateResult | typeof nothing {
  const { notice, isHopeless, text } = state;
  if (!notice) return nothing;
  const isAdvice = notice.tone === 'advice';
  return html`<div class="notice ${notice.tone}" part="notice">
    <p>${changing(notice.sentence(text))}</p>
    ${isAdvice && game.hints === 1 ? html`<p class="small">${text.solverPeeks}</p>` : nothing}
    ${isAdvice && isHopeless && game.status === 'playing' ? rewindButton(state, actions) : nothing}
  </div>`;
}

/** All that lies on the felt in front of the cards. */
export function noticesView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { game, isLossClosed, text } = state;
  if (!game) return nothing;
  if (game.status === 'won') return victoryView(state, actions, game);
  return html`<div class="notices">
    ${noticeView(state, actions, game)}
    ${game.status === 'lost' && !isLossClosed ? lossView(state, actions, game) : nothing}
    ${game.canFinish ? button(text.labels.finish, actions.finish, { isPrimary: true }) : nothing}
  </div>`;
}

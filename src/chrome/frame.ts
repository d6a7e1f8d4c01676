import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { variants } from '../engine/variants.js';
import type { ReplayState } from '../game/play/replay.js';
import { directionOf } from '../i18n/direction.js';
import { statusView, toolbarView } from './bars/bars.js';
import { dialogView } from './dialogs/dialog.js';
import { takeShortcut } from './input/shortcuts.js';
import { adviceView, noticesView } from './notices/notices.js';
import { lastMoveText, replayBar } from './replay/controls.js';
import type { Actions, State } from './state.js';
import { button, closeButton } from './widgets/buttons.js';
import { changing } from './widgets/changing.js';
import { faultView } from './widgets/faults.js';

const isPaused = ({ phase, dialog }: State): boolean => phase === 'paused' || dialog?.kind === 'pause';

/** What covers the game while it cannot be played. The player cannot end a pause that the host has set. */
function coverView(state: State, actions: Actions): TemplateResult | typeof nothing {
  const { fault, phase, awaitsAdvert, text } = state;
  if (fault) return faultView(fault);
  if (!isPaused(state)) return nothing;
  const isByHost = phase === 'paused';
  return html`<div
    class="veil"
    part="paused"
    tabindex=${isByHost ? -1 : nothing}
    data-in-view
    ?data-top-focus=${isByHost}
  >
    <div class="panel pause">
      <p class="title">${changing(awaitsAdvert ? text.labels.advert : text.labels.paused)}</p>
      ${isByHost ? nothing : button(text.labels.resume, actions.closeDialog, { isPrimary: true, isFirst: true })}
    </div>
  </div>`;
}

function waitView({ wait, game, text }: State): TemplateResult | typeof nothing {
  if (!wait) return nothing;
  const words = { save: text.loading, solver: text.shuffling, endgame: text.endgame.picking };
  return html`<div class="veil ${game ? 'late' : 'solid'}" data-in-view>
    <p class="notice busy" part="notice" role="status">${changing(words[wait])}</p>
  </div>`;
}

/** Says what a puzzle asks. It stays through the whole puzzle, so that the cards keep their size. */
function taskView({ game, text }: State): TemplateResult | typeof nothing {
  if (!game?.isPuzzle) return nothing;
  return html`<p class="task" part="intro">${changing(text.puzzle.task(variants[game.variant]))}</p>`;
}

function watchingView(replay: ReplayState, { text }: State, actions: Actions): TemplateResult {
  return html`${replayBar(replay, actions.replay, text, closeButton(text, actions.closePlayback))}
    <p class="spoken" role="status">${changing(lastMoveText(replay, text))}</p>`;
}

/** All that stands around the board. */
export function frameView(state: State, actions: Actions, board: Element): TemplateResult {
  const { phase, text, spoken, replay } = state;
  const { theme, fourColours } = state.settings;
  return html`<div
    class="frame theme-${theme} ${fourColours ? 'four-colours' : ''} ${state.isShort ? 'short' : ''}"
    lang=${state.language}
    dir=${directionOf(state.language)}
    @keydown=${(event: KeyboardEvent) => takeShortcut(event, state, actions)}
  >
    <div class="strut"></div>
    <div class="table" part="table" tabindex="-1">
      <div
        class="game ${isPaused(state) ? 'covered' : ''}"
        data-play-area
        ?inert=${phase !== 'playing' && phase !== 'dealing'}
      >
        ${replay ? watchingView(replay, state, actions) : toolbarView(state, actions)} ${taskView(state)}
        <div class="felt">${board}</div>
        ${noticesView(state, actions)}${replay ? nothing : adviceView(state, actions)}${waitView(state)}
        <button type="button" class="spoken" tabindex="-1" @click=${actions.readMoves}>${text.labels.readMoves}</button>
        ${statusView(state, actions)}
      </div>
      ${dialogView(state, actions)}${coverView(state, actions)}
      <div class="spoken" role="status" aria-live="polite">
        ${keyed(spoken, html`<p>${spoken.map((sentence) => sentence(text)).join(' ')}</p>`)}
      </div>
    </div>
  </div>`;
}

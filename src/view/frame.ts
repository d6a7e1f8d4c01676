import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Table } from '../controllers/table.js';
import { statusView, toolbarView } from './bars.js';
import { boardView } from './board.js';
import { dialogView } from './dialogs/dialog.js';
import { noticesView } from './notices.js';

/** What covers the game while it cannot be played. */
function coverView({ dealer, player, language: { text } }: Table): TemplateResult | typeof nothing {
  if (dealer.fault) {
    return html`<div class="veil solid" tabindex="-1">
      <p class="panel fault" part="fault" role="alert" lang="en">${dealer.fault.message}</p>
    </div>`;
  }
  if (!player.isPaused) return nothing;
  return html`<div class="veil" part="paused" tabindex="-1"><p class="panel title">${text.labels.paused}</p></div>`;
}

export function frameView(table: Table): TemplateResult {
  const { player, dealer, session, announcer, keyboard, language, preferences, firstFrame } = table;
  const { text } = language;
  const { theme, fourColours } = preferences.settings;
  return html`<div
    class="frame theme-${theme} ${fourColours ? 'four-colours' : ''} ${firstFrame.isOver ? '' : 'first-frame'}"
    lang=${language.tag}
    @keydown=${keyboard}
    @focusin=${keyboard}
  >
    <div class="strut"></div>
    <div class="table" part="table" tabindex="-1">
      <div class="game" ?inert=${player.isPaused || !!player.dialog || !!dealer.fault}>
        ${toolbarView(table)}
        <div class="felt">
          ${boardView(table)} ${noticesView(table)}
          ${
            dealer.isPicking
              ? html`<div class="veil ${session.game ? 'late' : 'solid'}">
                  <p class="notice busy" part="notice" role="status">${text.shuffling}</p>
                </div>`
              : nothing
          }
        </div>
        <button type="button" class="spoken" tabindex="-1" @click=${() => player.readMoves()}>
          ${text.labels.readMoves}
        </button>
        <div class="status" part="status">${firstFrame.isOver ? statusView(table) : nothing}</div>
      </div>
      ${dialogView(table)} ${coverView(table)}
      <div class="spoken" role="status" aria-live="polite">
        ${keyed(announcer.spoken, html`<p>${announcer.spoken.map((sentence) => sentence(text)).join(' ')}</p>`)}
      </div>
    </div>
  </div>`;
}

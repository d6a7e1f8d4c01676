import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Table } from '../controllers/table.js';
import { statusView, toolbarView } from './bars.js';
import { boardView } from './board.js';
import { dialogView } from './dialogs/dialog.js';
import { noticesView } from './notices.js';
import { hasTools } from './tools.js';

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

function shufflingView({ dealer, session, language }: Table): TemplateResult | typeof nothing {
  if (!dealer.isPicking) return nothing;
  return html`<div class="veil ${session.game ? 'late' : 'solid'}">
    <p class="notice busy" part="notice" role="status">${language.text.shuffling}</p>
  </div>`;
}

function readMovesView({ player, language }: Table): TemplateResult {
  return html`<button type="button" class="spoken" tabindex="-1" @click=${() => player.readMoves()}>
    ${language.text.labels.readMoves}
  </button>`;
}

function announcementView({ announcer: { spoken }, language }: Table): unknown {
  return keyed(spoken, html`<p>${spoken.map((sentence) => sentence(language.text)).join(' ')}</p>`);
}

export function frameView(table: Table): TemplateResult {
  const { player, dealer, keyboard, language, preferences, firstFrame } = table;
  const { theme, fourColours } = preferences.settings;
  const later = (view: (table: Table) => unknown): unknown => (firstFrame.isOver ? view(table) : nothing);
  return html`<div
    class="frame theme-${theme} ${fourColours ? 'four-colours' : ''}"
    lang=${language.tag}
    @keydown=${keyboard}
    @focusin=${keyboard}
  >
    <div class="strut"></div>
    <div class="table" part="table" tabindex="-1">
      <div class="game" ?inert=${player.isPaused || !!player.dialog || !!dealer.fault}>
        ${hasTools(player) ? html`<div class="toolbar" part="toolbar">${later(toolbarView)}</div>` : nothing}
        <div class="felt">${boardView(table)}${later(noticesView)}${later(shufflingView)}</div>
        ${later(readMovesView)}
        <div class="status" part="status">${later(statusView)}</div>
      </div>
      ${later(dialogView)}${later(coverView)}
      <div class="spoken" role="status" aria-live="polite">${later(announcementView)}</div>
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Table } from '../controllers/table.js';
import type { Game } from '../game/game.js';
import { clockText } from '../i18n/words.js';
import { bee, emblem, wreath } from './art/emblems.js';
import { button, toolButton } from './buttons.js';

function rewindButton({ player, advisor, language: { text } }: Table, game: Game): unknown {
  const isOffered = player.offers('hint') && player.offers('undo') && game.canUndo && !advisor.hasNoWayBack;
  return isOffered ? button(text.labels.rewind, () => player.rewind(), { isPrimary: true }) : nothing;
}

function anotherGameButtons({ player, language: { text } }: Table, isPrimary: boolean): unknown[] {
  return [
    player.offers('new') ? button(text.labels.new, () => player.newDeal(), { isPrimary }) : nothing,
    player.offers('restart') ? button(text.labels.restart, () => player.restart()) : nothing,
  ];
}

function victoryView(table: Table, game: Game): TemplateResult {
  const { text } = table.language;
  const { moves, elapsedMs, hints, undos } = game.summary();
  return html`<div class="result panel" part="result" role="group" aria-label=${text.victory} tabindex="-1">
    <div class="crest">${emblem(wreath())}${emblem(bee())}</div>
    <p class="title">${text.victory}</p>
    <p>${text.won(moves, clockText(elapsedMs))}<br />${text.helpTaken(hints, undos)}</p>
    <div class="actions">${anotherGameButtons(table, true)}</div>
  </div>`;
}

function lossView(table: Table, game: Game): TemplateResult {
  const { text } = table.language;
  return html`<div class="notice lost" part="notice lost">
    <p>${text.lost[game.isDeadEnd ? 'dead-end' : 'no-moves']}</p>
    ${toolButton('close', text.labels.close, () => table.announcer.closeLoss())}
    <div class="actions">${rewindButton(table, game)}${anotherGameButtons(table, false)}</div>
  </div>`;
}

function noticeView(table: Table, game: Game): TemplateResult | typeof nothing {
  const { announcer, advisor, language } = table;
  const { notice } = announcer;
  if (!notice) return nothing;
  const isAdvice = notice.tone === 'advice';
  return html`<div class="notice ${notice.tone}" part="notice">
    <p>${notice.sentence(language.text)}</p>
    ${isAdvice && game.hints === 1 ? html`<p class="small">${language.text.solverPeeks}</p>` : nothing}
    ${isAdvice && advisor.isHopeless && game.status === 'playing' ? rewindButton(table, game) : nothing}
  </div>`;
}

/** All that lies on the felt in front of the cards. */
export function noticesView(table: Table): TemplateResult | typeof nothing {
  const { session, player, language } = table;
  const { game } = session;
  if (!game) return nothing;
  const { status } = game;
  if (status === 'won') return victoryView(table, game);
  return html`<div class="notices">
    ${noticeView(table, game)} ${status === 'lost' && !table.announcer.isLossClosed ? lossView(table, game) : nothing}
    ${session.finishingMoves ? button(language.text.labels.finish, () => player.finish(), { isPrimary: true }) : nothing}
  </div>`;
}

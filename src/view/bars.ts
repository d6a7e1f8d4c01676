import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Control } from '../attributes.js';
import type { Table } from '../controllers/table.js';
import { VARIANT_IDS } from '../engine/variants.js';
import { clockText } from '../i18n/words.js';
import type { IconName } from './art/icons.js';
import { toolButton } from './buttons.js';

export function toolbarView({ player, session: { game }, language: { text } }: Table): TemplateResult | typeof nothing {
  const tool = (name: Exclude<IconName, 'close'>, control: Control, action: () => void, isEnabled = true): unknown =>
    player.offers(control) && (name !== 'fullscreen' || document.fullscreenEnabled)
      ? toolButton(name, text.labels[name], action, isEnabled)
      : nothing;
  const isOpen = !!game && game.status !== 'won';
  const tools = [
    tool('new', 'new', () => player.newDeal()),
    tool('restart', 'restart', () => player.restart()),
    tool('undo', 'undo', () => player.undo(), !!game?.canUndo),
    tool('redo', 'undo', () => player.redo(), !!game?.nextTurn),
    tool('hint', 'hint', () => player.hint(), isOpen),
    tool('check', 'hint', () => player.check(), isOpen),
    tool('rules', 'rules', () => player.showDialog({ kind: 'rules', control: 'rules' })),
    tool('settings', 'settings', () => player.showDialog({ kind: 'settings', control: 'settings' })),
    tool('fullscreen', 'fullscreen', () => player.toggleFullscreen()),
  ];
  return tools.some((shown) => shown !== nothing) ? html`<div class="toolbar" part="toolbar">${tools}</div>` : nothing;
}

function variantView({ player, session: { game }, language: { text } }: Table): unknown {
  if (!game) return nothing;
  if (!player.offers('variant')) return html`<span class="variant">${text.variants[game.variant]}</span>`;
  return html`<select
    class="variant"
    part="variant"
    aria-label=${text.labels.variant}
    @change=${({ target }: Event) => player.newDeal({ variant: (target as HTMLSelectElement).value }, 'variant')}
  >
    ${VARIANT_IDS.map(
      (id) => html`<option value=${id} .selected=${live(id === game.variant)}>${text.variants[id]}</option>`,
    )}
  </select>`;
}

function figure(name: string, label: string, value: string | number): TemplateResult {
  return html`<span class="figure ${name}" part=${name}><span class="label">${label}</span> <b>${value}</b></span>`;
}

export function statusView(table: Table): TemplateResult {
  const { player, session, language } = table;
  const { labels, deal } = language.text;
  const summary = session.game?.summary();
  const seed = figure('seed', labels.seed, summary?.seed ?? '');
  return html`<div class="status" part="status">
    ${variantView(table)}
    ${
      player.offers('new')
        ? html`<button
            type="button"
            class="chooser"
            title=${deal.title}
            aria-haspopup="dialog"
            @click=${() => player.showDialog({ kind: 'deal', control: 'new' })}
          >
            ${seed}
          </button>`
        : seed
    }
    ${figure('moves', labels.moves, summary?.moves ?? 0)}
    ${figure('clock', labels.time, clockText(summary?.elapsedMs ?? 0))}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Table } from '../controllers/table.js';
import { VARIANT_IDS } from '../engine/variants.js';
import { clockText } from '../i18n/words.js';
import { toolButton } from './buttons.js';
import { offeredTools } from './tools.js';

export function toolbarView(table: Table): TemplateResult | typeof nothing {
  const { labels } = table.language.text;
  const tools = offeredTools(table);
  const buttons = tools.map(({ name, act, isEnabled }) => toolButton(name, labels[name], act, isEnabled));
  return tools.length
    ? html`<div class="toolbar" part="toolbar">${table.firstFrame.isOver ? buttons : nothing}</div>`
    : nothing;
}

/** In a closed menu an arrow key would choose at once, and so throw a game away. */
function openOnArrow(event: KeyboardEvent): void {
  if (!event.key.startsWith('Arrow') || event.altKey) return;
  try {
    (event.target as HTMLSelectElement).showPicker();
    event.preventDefault();
  } catch {
    // Not every browser or frame allows it. A game in progress is still asked about.
  }
}

function variantView({ player, session: { game }, language: { text } }: Table): unknown {
  if (!game) return nothing;
  if (!player.offers('variant')) return html`<span class="variant">${text.variants[game.variant]}</span>`;
  return html`<select
    class="variant"
    part="variant"
    aria-label=${text.labels.variant}
    @keydown=${openOnArrow}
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
  return html`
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
  `;
}

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Table } from '../controllers/table.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { clockText } from '../i18n/words.js';
import { toolButton } from './buttons.js';
import { offeredTools } from './tools.js';

export function toolbarView(table: Table): unknown {
  const {
    player,
    session: { game },
    language: { text },
  } = table;
  return guard([text, player.controls, game?.status, game?.canUndo, !game?.nextTurn], () =>
    offeredTools(table).map(({ name, act, isEnabled }) => toolButton(name, text.labels[name], act, isEnabled)),
  );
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

function variantView({ player, language: { text } }: Table, variant: VariantId): TemplateResult {
  if (!player.offers('variant')) return html`<span class="variant">${text.variants[variant]}</span>`;
  const choose = ({ target }: Event): void => {
    const menu = target as HTMLSelectElement;
    const request = { variant: menu.value };
    // The menu shows the game in play, and the player may yet keep it.
    menu.value = variant;
    player.newDeal(request, 'variant');
  };
  return html`<select
    class="variant"
    part="variant"
    aria-label=${text.labels.variant}
    @keydown=${openOnArrow}
    @change=${choose}
  >
    ${VARIANT_IDS.map((id) => html`<option value=${id} .selected=${id === variant}>${text.variants[id]}</option>`)}
  </select>`;
}

function figure(name: string, label: string, value: string | number): TemplateResult {
  return html`<span class="figure ${name}" part=${name}><span class="label">${label}</span> <b>${value}</b></span>`;
}

function seedView({ player, session, language: { text } }: Table): TemplateResult {
  const seed = figure('seed', text.labels.seed, session.game?.seed ?? '');
  if (!player.offers('new')) return seed;
  return html`<button
    type="button"
    class="chooser"
    title=${text.deal.title}
    aria-haspopup="dialog"
    @click=${() => player.showDialog({ kind: 'deal', control: 'new' })}
  >
    ${seed}
  </button>`;
}

export function statusView(table: Table): unknown[] {
  const { player, session, language } = table;
  const { game } = session;
  const { labels } = language.text;
  return [
    guard([game, language.text, player.controls], () => [
      game ? variantView(table, game.variant) : nothing,
      seedView(table),
    ]),
    figure('moves', labels.moves, game?.moves ?? 0),
    figure('clock', labels.time, clockText(game?.clock.elapsedMs ?? 0)),
  ];
}

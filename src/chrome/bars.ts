import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { clockText } from '../i18n/words.js';
import { toolButton } from './buttons.js';
import { changing } from './changing.js';
import { offeredTools } from './tools.js';
import type { Actions, State } from './state.js';

export function toolbarView(state: State, actions: Actions): unknown {
  const { game, text, controls } = state;
  return guard([text, controls, game?.status, game?.canUndo, game?.canRedo], () => {
    const tools = offeredTools(state, actions);
    if (!tools.length) return nothing;
    return html`<div class="toolbar" part="toolbar">
      ${tools.map(({ name, act, isEnabled }) => toolButton(name, text.labels[name], act, isEnabled))}
    </div>`;
  });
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

function variantView({ controls, text }: State, actions: Actions, variant: VariantId): TemplateResult {
  if (!controls.includes('variant')) return html`<span class="variant">${changing(text.variants[variant])}</span>`;
  const choose = ({ target }: Event): void => {
    const menu = target as HTMLSelectElement;
    const request = { variant: menu.value };
    // The menu shows the game in play, and the player may yet keep it.
    menu.value = variant;
    actions.newDeal(request, 'variant');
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
  return html`<span class="figure ${name}" part=${name}
    ><span class="label">${label}</span> <b translate="no">${changing(value)}</b></span
  >`;
}

function seedView({ game, controls, text }: State, actions: Actions): TemplateResult {
  const seed = figure('seed', text.labels.seed, game?.seed ?? '');
  if (!controls.includes('new')) return seed;
  return html`<button
    type="button"
    class="chooser"
    title=${text.deal.title}
    aria-haspopup="dialog"
    @click=${() => actions.showDialog({ kind: 'deal', control: 'new' })}
  >
    ${seed}
  </button>`;
}

export function statusView(state: State, actions: Actions): TemplateResult {
  const { game, text, controls } = state;
  return html`<div class="status" part="status">
    ${guard([game?.variant, game?.seed, text, controls], () => [
      game ? variantView(state, actions, game.variant) : nothing,
      seedView(state, actions),
    ])}
    ${figure('moves', text.labels.moves, game?.moves ?? 0)}
    ${figure('clock', text.labels.time, clockText(game?.elapsedMs ?? 0))}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { variants, type VariantId } from '../../engine/variants.js';
import type { Actions, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { icon } from '../widgets/icons.js';
import { rulesList } from './rules.js';

/** So many games lead the list. The rest are folded away, to keep the days, the seed and the unfinished games in sight. */
const LEADING = 2;
/** A list of so few games is not worth folding. */
const FEW = 4;

/** What is unfolded at the foot of the dialog would otherwise open out of sight. */
function reveal({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) (details.closest('.choice') ?? details).scrollIntoView({ block: 'nearest' });
}

function variantRow({ game, controls, text }: State, actions: Actions, variant: VariantId): TemplateResult {
  const name = text.variants[variant];
  const isCurrent = variant === game?.variant;
  const choose = ({ detail }: MouseEvent): void => {
    // The second click of a double click lands here once the first has unfolded the list.
    if (detail > 1) return;
    if (isCurrent) actions.closeDialog();
    else actions.chooseDeal({ variant });
  };
  const rules = html`<details @toggle=${reveal}>
    <summary title=${text.labels.rules} aria-label="${text.labels.rules}: ${name}">${icon('rules')}</summary>
    ${rulesList(text, variant)}
  </details>`;
  return html`<div class="choice">
    <button type="button" class="row" aria-current=${isCurrent ? 'true' : nothing} @click=${choose}>
      <span class="name">${changing(name)}</span>${isCurrent ? icon('tick') : nothing}
      <span class="outline">${changing(text.outline(variants[variant]))}</span>
    </button>
    ${controls.includes('rules') ? rules : nothing}
  </div>`;
}

/** The games on offer, each with a line about it and its rules to unfold. The one in play is never folded away. */
export function variantRows(state: State, actions: Actions): TemplateResult[] {
  const { variants: offered, game, text } = state;
  const folded = offered.length > FEW ? offered.slice(LEADING).filter((variant) => variant !== game?.variant) : [];
  const rowOf = (variant: VariantId): TemplateResult => variantRow(state, actions, variant);
  const rows = offered.filter((variant) => !folded.includes(variant)).map(rowOf);
  if (!folded.length) return rows;
  const more = html`<details class="more" @toggle=${reveal}>
    <summary>${text.deal.more} <span class="aside" translate="no">${changing(folded.length)}</span></summary>
    ${folded.map(rowOf)}
  </details>`;
  return [...rows, more];
}

import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_VARIANT, variants, type VariantId } from '../../engine/variants.js';
import type { Messages } from '../../i18n/messages.js';
import type { State } from '../state.js';
import { changing } from '../widgets/changing.js';

function entry(term: TemplateResult, meaning: string): TemplateResult {
  return html`<li><span>${term}</span> ${changing(meaning)}</li>`;
}

export function rulesList(text: Messages, variant: VariantId): TemplateResult {
  return html`<ul>
    ${text.rules(variants[variant]).map((rule) => html`<li>${changing(rule)}</li>`)}
  </ul>`;
}

export function rulesContent({ game, controls, settings, text }: State): TemplateResult {
  const variant = game?.variant ?? DEFAULT_VARIANT;
  const { keys } = text;
  const { builds, runs, runsMove, emptyPileTakes } = variants[variant];
  const carries = emptyPileTakes === 'any' && runs !== builds;
  const rows: [key: string, meaning: string, isOffered?: boolean][] = [
    ['← →', keys.walk],
    [keys.enter, keys.act],
    ['↑ ↓', keys.run, runsMove || carries],
    [keys.escape, keys.drop],
    ['D', keys.draw],
    ['F', keys.up],
    ['U', keys.undo, controls.includes('undo')],
    ['R', keys.redo, controls.includes('undo')],
    ['H', keys.hint, controls.includes('hint')],
    ['W', text.labels.waste],
    ['P', keys.pile],
    ['M', keys.moves],
  ];
  return html`<h3>${changing(text.variants[variant])}</h3>
    ${rulesList(text, variant)}
    <p>${text.howToPlay} ${settings.oneTap === 'never' ? nothing : text.howToTap}</p>
    ${carries ? html`<p>${text.howToCarry}</p>` : nothing}
    ${controls.includes('hint') ? html`<p>${text.solverPeeks}</p>` : nothing}
    <h3>${keys.title}</h3>
    <ul class="legend">
      ${rows.map(([key, meaning, isOffered = true]) => (isOffered ? entry(html`<kbd translate="no">${changing(key)}</kbd>`, meaning) : nothing))}
    </ul>`;
}

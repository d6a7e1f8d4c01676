import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_VARIANT, variants } from '../../engine/variants.js';
import { changing } from '../changing.js';
import type { State } from '../state.js';

function entry(term: TemplateResult, meaning: string): TemplateResult {
  return html`<li><span>${term}</span> ${changing(meaning)}</li>`;
}

export function rulesContent({ game, controls, settings, text }: State): TemplateResult {
  const variant = game?.variant ?? DEFAULT_VARIANT;
  const { keys } = text;
  const rows: [key: string, meaning: string, isOffered?: boolean][] = [
    ['← →', keys.walk],
    [keys.enter, keys.act],
    ['↑ ↓', keys.run, variants[variant].runsMove],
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
    <ul>
      ${text.rules(variants[variant]).map((rule) => html`<li>${changing(rule)}</li>`)}
    </ul>
    <p>${text.howToPlay} ${settings.oneTap === 'never' ? nothing : text.howToTap}</p>
    ${controls.includes('hint') ? html`<p>${text.solverPeeks}</p>` : nothing}
    <h3>${keys.title}</h3>
    <ul class="legend">
      ${rows.map(([key, meaning, isOffered = true]) => (isOffered ? entry(html`<kbd translate="no">${changing(key)}</kbd>`, meaning) : nothing))}
    </ul>`;
}

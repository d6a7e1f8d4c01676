import { html, nothing, type TemplateResult } from 'lit';
import type { Table } from '../../controllers/table.js';
import { DEFAULT_VARIANT, variants } from '../../engine/variants.js';

export function rulesContent({ session, player, language: { text } }: Table): TemplateResult {
  const variant = session.game?.variant ?? DEFAULT_VARIANT;
  const { keys } = text;
  const rows: [key: string, meaning: string, isOffered?: boolean][] = [
    ['← →', keys.walk],
    [keys.enter, keys.act],
    ['↑ ↓', keys.run, variants[variant].runsMove],
    [keys.escape, keys.drop],
    ['D', keys.draw],
    ['F', keys.up],
    ['U', keys.undo, player.offers('undo')],
    ['R', keys.redo, player.offers('undo')],
    ['H', keys.hint, player.offers('hint')],
    ['P', keys.pile],
    ['M', keys.moves],
  ];
  return html`<h3>${text.variants[variant]}</h3>
    <ul>
      ${text.rules(variants[variant]).map((rule) => html`<li>${rule}</li>`)}
    </ul>
    <p>${text.howToPlay}</p>
    ${player.offers('hint') ? html`<p>${text.solverPeeks}</p>` : nothing}
    <h3>${keys.title}</h3>
    <dl class="keys">
      ${rows.map(([key, meaning, isOffered = true]) =>
        isOffered
          ? html`<div>
              <dt><kbd>${key}</kbd></dt>
              <dd>${meaning}</dd>
            </div>`
          : nothing,
      )}
    </dl>`;
}

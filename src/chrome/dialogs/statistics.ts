import { html, nothing, type TemplateResult } from 'lit';
import { VARIANT_IDS } from '../../engine/variants.js';
import type { Statistics } from '../../game/saves/statistics.js';
import type { Messages } from '../../i18n/messages.js';
import { clockText } from '../../i18n/words.js';
import type { Actions, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';

const NONE = '–';

function figuresView(name: string, statistics: Statistics, words: Messages['statistics']): TemplateResult {
  const { played, won, streak, bestStreak, bestTimeMs, fewestMoves, dailyStreak } = statistics;
  const figures = {
    played,
    won,
    winRate: played ? `${Math.round((100 * won) / played)}%` : NONE,
    dailyStreak,
    streak,
    bestStreak,
    bestTimeMs: bestTimeMs === null ? NONE : clockText(bestTimeMs),
    fewestMoves: fewestMoves ?? NONE,
  };
  return html`<h3>${changing(name)}</h3>
    <dl>
      ${Object.entries(figures).map(
        ([figure, value]) =>
          html`<div>
            <dt>${words[figure as keyof typeof figures]}</dt>
            <dd translate="no">${changing(value)}</dd>
          </div>`,
      )}
    </dl>`;
}

/** A block for the variant in play, and one for each other that was ever played. */
export function statisticsContent({ statistics, game, isLasting, text }: State, actions: Actions): TemplateResult {
  const words = text.statistics;
  const others = VARIANT_IDS.filter((id) => id !== game?.variant && statistics[id].played);
  const shown = game ? [game.variant, ...others] : others;
  return html`${shown.map((id) => figuresView(text.variants[id], statistics[id], words))}
    ${isLasting ? nothing : html`<p class="small">${words.fleeting}</p>`}
    <div class="actions">${button(words.reset, () => actions.showDialog({ kind: 'reset' }))}</div>`;
}

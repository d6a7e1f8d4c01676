import { html, nothing, type TemplateResult } from 'lit';
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import type { Statistics } from '../../game/saves/statistics.js';
import type { Messages } from '../../i18n/messages.js';
import { clockText } from '../../i18n/words.js';
import type { Actions, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';

const NONE = '–';

type Words = Messages['statistics'];
type Shown = Partial<Record<keyof Words, string | number>>;

function endgameFigures({ played, won, dailyStreak }: Statistics['endgames']): Shown {
  return { played, won, winRate: played ? `${Math.round((100 * won) / played)}%` : NONE, dailyStreak };
}

/** Whole games have the same four figures as endgames, and four more. */
function wholeGameFigures(statistics: Statistics): Shown {
  const { streak, bestStreak, bestTimeMs, fewestMoves } = statistics;
  return {
    ...endgameFigures(statistics),
    streak,
    bestStreak,
    bestTimeMs: bestTimeMs === null ? NONE : clockText(bestTimeMs),
    fewestMoves: fewestMoves ?? NONE,
  };
}

function figuresView(name: string, figures: Shown, words: Words): TemplateResult {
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

/** The file field is only there to open the browser's own chooser. */
function backupView({ text }: State, actions: Actions): TemplateResult {
  const chooseFile = ({ target }: Event): void => (target as Element).parentElement?.querySelector('input')?.click();
  const restore = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const file = field.files?.[0];
    if (file) void actions.restore(file);
    // The same file may be chosen again.
    field.value = '';
  };
  return html`<div class="actions">
    ${button(text.statistics.backUp, actions.backUp)}${button(text.statistics.restore, chooseFile)}
    <input type="file" hidden @change=${restore} />
  </div>`;
}

/** A variant's whole games and its endgames each have a block if they were ever played, or are being played. */
function variantView({ statistics, game, playsEndgames, text }: State, variant: VariantId): unknown[] {
  const [name, figures] = [text.variants[variant], statistics[variant]];
  const isInPlay = variant === game?.variant;
  const showsWholeGames = figures.played || (isInPlay && !playsEndgames);
  const showsEndgames = figures.endgames.played || (isInPlay && playsEndgames);
  return [
    showsWholeGames ? figuresView(name, wholeGameFigures(figures), text.statistics) : nothing,
    showsEndgames
      ? figuresView(`${name} · ${text.endgame.title}`, endgameFigures(figures.endgames), text.statistics)
      : nothing,
  ];
}

/** The variant in play comes first. */
export function statisticsContent(state: State, actions: Actions): TemplateResult {
  const { game, dialog, storage, text } = state;
  const words = text.statistics;
  const remark = dialog?.kind === 'statistics' && dialog.remark;
  const others = VARIANT_IDS.filter((id) => id !== game?.variant);
  const shown = game ? [game.variant, ...others] : others;
  return html`${shown.map((id) => variantView(state, id))}
    ${storage === 'working' ? nothing : html`<p class="small">${words.fleeting}</p>`} ${backupView(state, actions)}
    <p class="backup-remark" role="status">${changing(remark ? words[remark] : '')}</p>
    <div class="actions">${button(words.reset, () => actions.showDialog({ kind: 'reset' }))}</div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { KING, SUITS } from '../../engine/cards.js';
import { variants } from '../../engine/variants.js';
import { clockText, graded } from '../../i18n/words.js';
import { dayAndMonth } from '../dialogs/dates.js';
import type { Actions, GameState, State } from '../state.js';
import { toolButton } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { layoutName } from '../widgets/deal-names.js';
import { icon } from '../widgets/icons.js';
import { barTools } from './tools.js';

function menuButton({ text, phase }: State, actions: Actions): TemplateResult {
  return html`<button
    type="button"
    class="tool menu"
    part="tool"
    aria-haspopup="menu"
    aria-expanded=${phase === 'menu'}
    @click=${() => actions.showDialog({ kind: 'menu' })}
  >
    ${icon('menu')}<span class="label">${changing(text.labels.menu)}</span>
  </button>`;
}

export function toolbarView(state: State, actions: Actions): unknown {
  const { game, text, controls, today, isTodayWon, dailyStreak, isFullscreen, phase } = state;
  const ofGame = [game?.status, game?.canUndo, game?.canRedo, game?.deal, state.playsEndgames];
  return guard([...ofGame, text, controls, today, isTodayWon, dailyStreak, isFullscreen, phase === 'menu'], () => {
    const { tools, hasMenu } = barTools(state, actions);
    if (!tools.length) return nothing;
    return html`<div
      class="toolbar ${hasMenu ? 'with-menu' : ''}"
      part="toolbar"
      data-tools
      role="group"
      aria-label=${text.tools}
    >
      ${tools.map((tool) => toolButton(tool))}${hasMenu ? menuButton(state, actions) : nothing}
    </div>`;
  });
}

function figure(name: string, label: string, value: string | number): TemplateResult {
  return html`<span class="figure ${name}" part=${name}
    ><span class="label">${changing(label)}</span> <b translate="no">${changing(value)}</b></span
  >`;
}

/** Names the variant and the deal, as a button that opens "Choose a game". */
function gameView({ controls, text, language }: State, actions: Actions, game: GameState): TemplateResult {
  const { variant, seed, layout, day, grade } = game.deal;
  const kind = layout ? layoutName(game, text) : graded(text, grade, text.labels.seed);
  const mayChange = controls.includes('variant');
  const names = html`<span class="variant" part=${mayChange ? 'variant' : nothing}
      >${changing(text.variants[variant])}</span
    >
    ${figure('seed', kind, day ? dayAndMonth(day, language) : seed)}`;
  if (!mayChange && !controls.includes('new')) return html`<span class="names">${names}</span>`;
  return html`<button
    type="button"
    class="names chooser"
    title=${text.deal.title}
    aria-haspopup="dialog"
    @click=${() => actions.showDialog({ kind: 'games' })}
  >
    ${names}
  </button>`;
}

function figuresView({ game, text, settings }: State): TemplateResult {
  const { labels } = text;
  const cards = game && variants[game.variant].decks * SUITS.length * KING;
  return html`${game ? figure('progress', labels.progress, `${game.foundationCards}/${cards}`) : nothing}
  ${figure('moves', labels.moves, game?.ownMoves ?? 0)}
  ${settings.hideClock ? nothing : figure('clock', labels.time, clockText(game?.elapsedMs ?? 0))}`;
}

export function statusView(state: State, actions: Actions): TemplateResult {
  const { game, text, controls, isSolutionShown } = state;
  // A review's words lie over this bar, and may leave only a sliver of its button.
  return html`<div class="status" part="status" data-dock ?inert=${!!state.notice?.review}>
    ${guard([game?.deal, text, controls], () => (game ? gameView(state, actions, game) : nothing))}
    ${isSolutionShown ? html`<b class="showing">${changing(text.labels.solution)}</b>` : figuresView(state)}
  </div>`;
}

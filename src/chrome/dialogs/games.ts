import { html, nothing, type TemplateResult } from 'lit';
import type { GameListing } from '../../game/saves/kept-games.js';
import { clockText } from '../../i18n/words.js';
import type { Actions, Dialog, GameState, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { calendarView } from './calendar.js';
import { dayAndMonth } from './dates.js';
import { seedView } from './seed.js';
import { choiceView } from './settings.js';
import { variantRows } from './variants.js';

function row(name: string, aside: unknown, act: () => void): TemplateResult {
  return html`<button type="button" class="row" @click=${act}>
    <span class="name">${changing(name)}</span> <span class="aside">${aside}</span>
  </button>`;
}

function group(title: string, rows: TemplateResult[]): TemplateResult | typeof nothing {
  if (!rows.length) return nothing;
  return html`<h3>${title}</h3>
    <div class="rows">${rows}</div>`;
}

function unfinishedRows(
  { otherGames, variants, controls, text, language }: State,
  actions: Actions,
  game: GameState,
): TemplateResult[] {
  const details = ({ deal, moves, elapsedMs, isLost }: GameListing): TemplateResult =>
    html`<span class="deal" translate="no"
        >${changing(deal.day ? dayAndMonth(deal.day, language) : `#${deal.seed}`)}</span
      >
      ${changing(`· ${text.movesMade(moves)} · ${clockText(elapsedMs)}${isLost ? ` · ${text.deal.lost}` : ''}`)}`;
  const isOffered = ({ deal }: GameListing): boolean =>
    controls.includes('variant') ? variants.includes(deal.variant) : deal.variant === game.variant;
  return otherGames
    .filter(isOffered)
    .map((kept) => row(text.variants[kept.deal.variant], details(kept), () => actions.takeUp(kept.id)));
}

/** The one place to choose a game: by variant, by day, from those that are unfinished, or by seed. */
export function gamesContent(state: State, actions: Actions, dialog: Dialog & { kind: 'games' }): unknown {
  const { game, controls, text, today, language, isTodayWon } = state;
  if (!game) return nothing;
  const variants = controls.includes('variant') ? group(text.labels.variant, variantRows(state, actions)) : nothing;
  const wayBack = state.hasLeftHostsDeal
    ? html`<div class="rows way-back">${row(text.deal.own, nothing, actions.chooseHostsDeal)}</div>`
    : nothing;
  if (!controls.includes('new')) return html`${wayBack}${variants}`;
  const day = dayAndMonth(today, language);
  const playToday = (): void => actions.chooseDeal({ seed: 'daily' });
  return html`${wayBack}${variants}
    <h3>${changing(text.variants[game.variant])}</h3>
    <div class="rows">
      ${choiceView(state, actions, 'deals')} ${row(text.labels.new, nothing, actions.newGame)}
      ${row(text.deal.daily, changing(isTodayWon ? text.dayWon(day) : day), playToday)}
      ${calendarView(state, actions, state.statistics[game.variant], { isOpen: !!dialog.showsCalendar })}
      ${seedView(state, actions, dialog)}
    </div>
    ${group(text.deal.unfinished, unfinishedRows(state, actions, game))}`;
}

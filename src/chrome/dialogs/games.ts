import { html, nothing, type TemplateResult } from 'lit';
import { clockText } from '../../i18n/words.js';
import { joinParts } from '../../i18n/writing.js';
import type { Actions, Dialog, GameState, ListedGame, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { layoutName } from '../widgets/deal-names.js';
import { dailyRequest } from '../widgets/game-offers.js';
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

function unfinishedRow({ text, language }: State, actions: Actions, listed: ListedGame): TemplateResult {
  const { id, deal, moves, elapsedMs, isLost } = listed;
  const name = joinParts(' · ', text.variants[deal.variant], deal.layout && layoutName(listed, text));
  const which = deal.day ? dayAndMonth(deal.day, language) : deal.seed && `#${deal.seed}`;
  const counts = joinParts(' · ', text.movesMade(moves), clockText(elapsedMs), isLost && text.deal.lost);
  const details = which
    ? html`<span class="deal" translate="no">${changing(which)}</span> ${changing(`· ${counts}`)}`
    : changing(counts);
  return row(name, details, () => actions.takeUp(id));
}

function unfinishedRows(state: State, actions: Actions, game: GameState): TemplateResult[] {
  const { otherGames, variants, dialogControls } = state;
  const isOffered = ({ deal }: ListedGame): boolean =>
    dialogControls.includes('variant') ? variants.includes(deal.variant) : deal.variant === game.variant;
  return otherGames.filter(isOffered).map((listed) => unfinishedRow(state, actions, listed));
}

/** A fresh game, today's and the calendar, for whole games or for endgames. */
function pickedRows(state: State, actions: Actions, game: GameState, { isEndgame }: { isEndgame: boolean }): unknown {
  const { text, today, language, dialog } = state;
  const figures = isEndgame ? state.statistics[game.variant].endgames : state.statistics[game.variant];
  const day = dayAndMonth(today, language);
  const isKindInPlay = isEndgame === state.playsEndgames;
  // A game of the other kind is no reason to give this one up.
  const playFresh = isKindInPlay ? actions.newGame : (): void => actions.chooseDeal({ endgame: isEndgame });
  const playToday = (): void => actions.chooseDeal(dailyRequest({ isEndgame }));
  const isOpen = isKindInPlay && dialog?.kind === 'games' && !!dialog.showsCalendar;
  return [
    row(isEndgame ? text.endgame.fresh : text.labels.new, nothing, playFresh),
    row(
      (isEndgame ? text.endgame : text.deal).daily,
      changing(figures.dailyWins.includes(today) ? text.dayWon(day) : day),
      playToday,
    ),
    calendarView(state, actions, figures, { isEndgame, isOpen }),
  ];
}

/** The one place to choose a game: by variant, by day, from those that are unfinished, or by seed. */
export function gamesContent(state: State, actions: Actions, dialog: Dialog & { kind: 'games' }): unknown {
  const { game, controls, dialogControls, text } = state;
  if (!game) return nothing;
  const variants = dialogControls.includes('variant')
    ? group(text.labels.variant, variantRows(state, actions))
    : nothing;
  const wayBack = state.hasLeftHostsDeal
    ? html`<div class="rows way-back">${row(text.deal.own, nothing, actions.chooseHostsDeal)}</div>`
    : nothing;
  if (!dialogControls.includes('new')) return html`${wayBack}${variants}`;
  const wholeGames = [
    controls.includes('new') ? choiceView(state, actions, 'deals') : nothing,
    pickedRows(state, actions, game, { isEndgame: false }),
  ];
  return html`${wayBack}${variants}
    <h3>${changing(text.variants[game.variant])}</h3>
    <div class="rows">
      ${state.isEndgamePage ? nothing : wholeGames}${pickedRows(state, actions, game, { isEndgame: true })}
      ${seedView(state, actions, dialog)}
    </div>
    ${group(text.deal.unfinished, unfinishedRows(state, actions, game))}`;
}

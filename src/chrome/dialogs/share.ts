import { html, nothing, type TemplateResult } from 'lit';
import type { ShareForms } from '../../game/deals/share-forms.js';
import { keptWhole } from '../../i18n/direction.js';
import { clockText, graded } from '../../i18n/words.js';
import { joinParts } from '../../i18n/writing.js';
import type { Actions, Dialog, GameState, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { copyField } from './copy-field.js';
import { dayAndMonth } from './dates.js';

export type ShareForm = keyof ShareForms | 'result';

function winSentence({ text, language }: State, { deal, ownMoves, elapsedMs }: GameState): string {
  const variant = text.variants[deal.variant];
  const time = clockText(elapsedMs);
  const day = deal.day && dayAndMonth(deal.day, language);
  if (deal.layout) {
    return day ? text.sharedEndgame(variant, day, ownMoves, time) : text.sharedLayout(variant, ownMoves, time);
  }
  const name = graded(text, deal.grade, day ?? `${text.labels.seed} ${keptWhole(deal.seed, language)}`);
  return (deal.given ? text.sharedPuzzle : text.shared)(variant, name, ownMoves, time);
}

/** What a winner passes on. It names no move and no card. */
export function resultText(state: State, game: GameState): string {
  const { text } = state;
  const par = game.isPuzzle && game.par && text.par.plain(game.par);
  return joinParts(' ', winSentence(state, game), par, text.helpTaken(game.hints, game.undos));
}

/** The game in play as text to copy, so that no author has to type moves. */
export function shareContent(state: State, actions: Actions, dialog: Dialog & { kind: 'share' }): unknown {
  const { game, shareForms, text } = state;
  if (!game || !shareForms) return nothing;
  const forms = {
    ...(game.status === 'won' && !game.sawSolution && { result: `${resultText(state, game)} ${shareForms.deal}` }),
    ...shareForms,
  };
  const chosen = dialog.form && dialog.form in forms ? dialog.form : 'deal';
  const choice = (form: ShareForm): TemplateResult =>
    html`<label class="setting">
      ${text.share[form]}
      <input
        type="radio"
        name="form"
        .checked=${form === chosen}
        @change=${() => actions.showDialog({ kind: 'share', form })}
      />
    </label>`;
  const isWithheld = chosen === 'layout' && !forms.layout;
  const field = html`<label class="spoken" for="copy">${changing(text.share[chosen])}</label>
    ${copyField(forms[chosen] ?? '', text.deal.copy, (remark) => actions.showDialog({ ...dialog, remark }))}`;
  const remark = dialog.remark ? text.deal[dialog.remark] : '';
  return html`<div role="radiogroup" aria-labelledby="title">${(Object.keys(forms) as ShareForm[]).map(choice)}</div>
    ${isWithheld ? nothing : field}
    <p class="small remark" role="status">${changing(isWithheld ? text.share.layoutWithheld : remark)}</p>`;
}

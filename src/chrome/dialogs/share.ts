import { html, nothing, type TemplateResult } from 'lit';
import type { ShareForms } from '../../game/deals/share-forms.js';
import { clockText, graded } from '../../i18n/words.js';
import type { Actions, Dialog, GameState, State } from '../state.js';
import { changing } from '../widgets/changing.js';
import { copyField } from './copy-field.js';
import { dayAndMonth } from './dates.js';

export type ShareForm = keyof ShareForms | 'result';

/** What a winner passes on. */
export function resultText({ text, language }: State, game: GameState): string {
  const { deal, ownMoves, elapsedMs, hints, undos } = game;
  const name = graded(
    text,
    deal.grade,
    deal.day ? dayAndMonth(deal.day, language) : `${text.labels.seed} ${deal.seed}`,
  );
  const sentence = deal.given ? text.sharedPuzzle : text.shared;
  return `${sentence(text.variants[deal.variant], name, ownMoves, clockText(elapsedMs))} ${text.helpTaken(hints, undos)}`;
}

/** The game in play as text to copy, so that no author has to type moves. */
export function shareContent(state: State, actions: Actions, dialog: Dialog & { kind: 'share' }): unknown {
  const { game, shareForms, text } = state;
  if (!game || !shareForms) return nothing;
  const forms = {
    ...(game.status === 'won' && { result: `${resultText(state, game)} ${shareForms.deal}` }),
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
  return html`<div role="radiogroup" aria-labelledby="title">${(Object.keys(forms) as ShareForm[]).map(choice)}</div>
    <label class="spoken" for="copy">${changing(text.share[chosen])}</label>
    ${copyField(forms[chosen] ?? '', text.deal.copy, (remark) => actions.showDialog({ ...dialog, remark }))}
    <p class="small remark" role="status">${changing(dialog.remark ? text.deal[dialog.remark] : '')}</p>`;
}

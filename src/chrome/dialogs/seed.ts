import { html, type TemplateResult } from 'lit';
import type { Actions, Dialog, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { copyField, fieldBeside } from './copy-field.js';

export function seedView(
  { game, shareForms, text }: State,
  actions: Actions,
  dialog: Dialog & { kind: 'games' },
): TemplateResult {
  const words = text.deal;
  const play = (event: Event): void => {
    const field = fieldBeside(event);
    if (!field.value.trim()) return field.focus();
    const remark = actions.choosePasted(field.value);
    if (remark) actions.showDialog({ ...dialog, remark });
  };
  // Enter is handled by hand, since a sandboxed frame may not submit a form.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  return html`<details>
    <summary>${text.labels.seed} <span class="aside deal" translate="no">${changing(game?.seed ?? '')}</span></summary>
    <label for="copy">${words.present}</label>
    ${copyField(shareForms?.deal ?? '', words.copy, (remark) => actions.showDialog({ ...dialog, remark }))}
    <label for="other">${words.other}</label>
    <div class="field">
      <input id="other" autocomplete="off" autocapitalize="off" spellcheck="false" @keydown=${playOnEnter} />
      ${button(words.play, play)}
    </div>
    <p class="small" role="status">${changing(words[dialog.remark ?? 'caveat'])}</p>
  </details>`;
}

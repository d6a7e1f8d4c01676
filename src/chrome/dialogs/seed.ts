import { html, nothing, type TemplateResult } from 'lit';
import type { Actions, Dialog, State } from '../state.js';
import { button } from '../widgets/buttons.js';
import { changing } from '../widgets/changing.js';
import { layoutName } from '../widgets/deal-names.js';
import { copyField, fieldBeside, rowsFor } from './copy-field.js';

function fitRows({ target }: Event): void {
  const field = target as HTMLTextAreaElement;
  field.rows = rowsFor(field.value);
}

/** The remark stands under the field, which may be the last that shows of the dialog. It is drawn by the next frame. */
function revealRemark(field: Element): void {
  const remark = field.closest('details')?.querySelector('[role="status"]');
  requestAnimationFrame(() => remark?.scrollIntoView({ block: 'nearest' }));
}

export function seedView(
  { game, shareForms, text }: State,
  actions: Actions,
  dialog: Dialog & { kind: 'games' },
): TemplateResult {
  const words = text.deal;
  const play = (event: Event): void => {
    const field = fieldBeside(event);
    if (!field.value.trim()) return field.focus();
    const refusal = actions.choosePasted(field.value);
    if (!refusal) return;
    actions.showDialog({ ...dialog, ...refusal });
    revealRemark(field);
  };
  // Enter is handled by hand, since a sandboxed frame may not submit a form.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  const name = game?.deal.layout ? layoutName(game, text) : (game?.seed ?? '');
  const detail = dialog.remark === 'badLayout' && dialog.detail;
  // The field is a textarea, since an input would lose the line breaks of a pasted layout.
  return html`<details>
    <summary>${text.labels.seed} <span class="aside deal" translate="no">${changing(name)}</span></summary>
    <label for="copy">${words.present}</label>
    ${copyField(shareForms?.deal ?? '', words.copy, (remark) => actions.showDialog({ ...dialog, remark }))}
    <label for="other">${words.other}</label>
    <div class="field">
      <textarea
        id="other"
        dir="auto"
        rows="1"
        enterkeyhint="go"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        @input=${fitRows}
        @keydown=${playOnEnter}
      ></textarea>
      ${button(words.play, play)}
    </div>
    <p class="small" role="status">
      ${changing(words[dialog.remark ?? 'caveat'])}
      ${detail ? html`<span lang="en" dir="ltr">${changing(detail)}</span>` : nothing}
    </p>
  </details>`;
}

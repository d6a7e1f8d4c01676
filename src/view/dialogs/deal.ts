import { html, type TemplateResult } from 'lit';
import type { Dialog } from '../../controllers/player.js';
import type { Table } from '../../controllers/table.js';
import { readSeed } from '../../engine/spelling.js';
import { button } from '../buttons.js';

type DealDialog = Dialog & { kind: 'deal' };

/** The text field that stands in one row with the element that an event hit. */
function fieldBeside({ target }: Event): HTMLInputElement {
  return (target as Element).closest('.field')?.querySelector('input') as HTMLInputElement;
}

export function dealContent({ player, session, language }: Table, dialog: DealDialog): TemplateResult {
  const words = language.text.deal;
  const remark = (said: DealDialog['remark']): void => {
    if (player.dialog?.kind === 'deal') player.showDialog({ ...dialog, remark: said });
  };
  const copy = async (event: Event): Promise<void> => {
    const field = fieldBeside(event);
    try {
      await navigator.clipboard.writeText(field.value);
      remark('copied');
    } catch {
      // Frames and plain HTTP have no clipboard, but the player's own copy command always works.
      field.focus();
      field.select();
      remark('copyFailed');
    }
  };
  const play = (event: Event): void => {
    const field = fieldBeside(event);
    let seed;
    try {
      seed = readSeed(field.value);
    } catch {
      return remark('tooLong');
    }
    if (seed) player.newDeal({ seed });
    else field.focus();
  };
  // No form: a sandboxed frame may not submit one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  return html`<label for="present">${words.present}</label>
    <div class="field">
      <input id="present" readonly .value=${session.game?.seed ?? ''} />${button(words.copy, copy)}
    </div>
    <label for="other">${words.other}</label>
    <div class="field">
      <input id="other" autocomplete="off" autocapitalize="off" spellcheck="false" @keydown=${playOnEnter} />
      ${button(words.play, play)}
    </div>
    <p class="small" role="status">${words[dialog.remark ?? 'caveat']}</p>
    <div class="actions">${button(words.daily, () => player.newDeal({ seed: 'daily' }), { isPrimary: true })}</div>`;
}

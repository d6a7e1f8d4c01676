import { html, type TemplateResult } from 'lit';
import { readSeed } from '../../engine/spelling.js';
import { button } from '../buttons.js';
import { changing } from '../changing.js';
import type { Actions, Dialog, State } from '../state.js';

type GamesDialog = Dialog & { kind: 'games' };

/** The text field that stands in one row with the element that an event hit. */
function fieldBeside({ target }: Event): HTMLInputElement {
  return (target as Element).closest('.field')?.querySelector('input') as HTMLInputElement;
}

export function seedView({ game, text }: State, actions: Actions, dialog: GamesDialog): TemplateResult {
  const words = text.deal;
  const remark = (field: HTMLElement, said: GamesDialog['remark']): void => {
    // The dialog may have closed while the clipboard was asked.
    if (field.isConnected) actions.showDialog({ ...dialog, remark: said });
  };
  const copy = async (event: Event): Promise<void> => {
    const field = fieldBeside(event);
    try {
      await navigator.clipboard.writeText(field.value);
      remark(field, 'copied');
    } catch {
      // Frames and plain HTTP have no clipboard, but the player's own copy command always works.
      field.focus();
      field.select();
      remark(field, 'copyFailed');
    }
  };
  const play = (event: Event): void => {
    const field = fieldBeside(event);
    let seed;
    try {
      seed = readSeed(field.value);
    } catch {
      return remark(field, 'tooLong');
    }
    if (seed) actions.chooseDeal({ seed });
    else field.focus();
  };
  // No form: a sandboxed frame may not submit one.
  const playOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    play(event);
  };
  return html`<details>
    <summary>${text.labels.seed} <span class="aside deal" translate="no">${changing(game?.seed ?? '')}</span></summary>
    <label for="present">${words.present}</label>
    <div class="field"><input id="present" readonly .value=${game?.seed ?? ''} />${button(words.copy, copy)}</div>
    <label for="other">${words.other}</label>
    <div class="field">
      <input id="other" autocomplete="off" autocapitalize="off" spellcheck="false" @keydown=${playOnEnter} />
      ${button(words.play, play)}
    </div>
    <p class="small" role="status">${changing(words[dialog.remark ?? 'caveat'])}</p>
  </details>`;
}

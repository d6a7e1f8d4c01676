import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../widgets/buttons.js';

type TextField = HTMLInputElement | HTMLTextAreaElement;

const MOST_ROWS = 5;

/** The height of a field for a text: its lines, as far as a dialog has room. */
export function rowsFor(text: string): number {
  return text.split('\n', MOST_ROWS).length;
}

/** The text field that stands in one row with the element that an event hit. */
export function fieldBeside({ target }: Event): TextField {
  return (target as Element).closest('.field')?.querySelector('input, textarea') as TextField;
}

/** A text field with a button that copies it. The caller gives it a label, with `for="copy"`. */
export function copyField(
  value: string,
  label: string,
  remark: (said: 'copied' | 'copyFailed') => void,
): TemplateResult {
  const copy = async (event: Event): Promise<void> => {
    const field = fieldBeside(event);
    try {
      await navigator.clipboard.writeText(value);
      // The dialog may have closed meanwhile.
      if (field.isConnected) remark('copied');
    } catch {
      // Frames and plain HTTP have no clipboard, but the player's own copy command always works.
      field.focus();
      field.select();
      if (field.isConnected) remark('copyFailed');
    }
  };
  const rows = rowsFor(value);
  const field =
    rows > 1
      ? html`<textarea id="copy" dir="ltr" rows=${rows} readonly .value=${live(value)}></textarea>`
      : html`<input id="copy" dir="auto" readonly .value=${live(value)} />`;
  return html`<div class="field">${field}${button(label, copy)}</div>`;
}

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../widgets/buttons.js';

/** The text field that stands in one row with the element that an event hit. */
export function fieldBeside({ target }: Event): HTMLInputElement {
  return (target as Element).closest('.field')?.querySelector('input') as HTMLInputElement;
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
  return html`<div class="field"><input id="copy" readonly .value=${live(value)} />${button(label, copy)}</div>`;
}

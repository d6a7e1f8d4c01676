import { html, nothing, type TemplateResult } from 'lit';
import { changing } from './changing.js';
import { icon, type IconName } from './icons.js';

interface ButtonOptions {
  isPrimary?: boolean;
  /** Gets the focus when its dialog opens. */
  isFirst?: boolean;
}

export function button(
  label: string,
  action: (event: Event) => void,
  { isPrimary, isFirst }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    type="button"
    class="button ${isPrimary ? 'primary' : ''}"
    part="button"
    ?data-first-focus=${isFirst}
    @click=${action}
  >
    ${changing(label)}
  </button>`;
}

/** It is marked as disabled but stays focusable, so that the last undo does not drop the keyboard's place. */
export function toolButton(name: IconName, label: string, action: () => void, isEnabled = true): TemplateResult {
  return html`<button
    type="button"
    class="tool ${name}"
    part="tool"
    title=${label}
    aria-label=${label}
    aria-disabled=${isEnabled ? nothing : 'true'}
    @click=${isEnabled ? action : nothing}
  >
    ${icon(name)}<span class="label">${changing(label)}</span>
  </button>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Messages } from '../../i18n/messages.js';
import type { Tool } from '../bars/tools.js';
import { changing } from './changing.js';
import { icon } from './icons.js';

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
    data-answer
    ?data-first-focus=${isFirst}
    @click=${action}
  >
    ${changing(label)}
  </button>`;
}

/** A disabled tool stays focusable, so that the keyboard keeps its place after the last undo. */
export function toolButton(
  tool: Tool,
  { role, isFirst }: { role?: 'menuitem'; isFirst?: boolean } = {},
): TemplateResult {
  const { name, label, act, description, count, isEnabled = true } = tool;
  return html`<button
    type="button"
    class="tool ${name}"
    part="tool"
    role=${role ?? nothing}
    title=${description ?? label}
    aria-label=${label}
    aria-disabled=${isEnabled ? nothing : 'true'}
    ?data-first-focus=${isFirst}
    @click=${isEnabled ? act : nothing}
  >
    ${icon(name)}<span class="label"
      >${changing(label)}${count ? html`<b class="streak" translate="no">${changing(count)}</b>` : nothing}</span
    >
  </button>`;
}

export function closeButton(text: Messages, act: () => void): TemplateResult {
  return toolButton({ name: 'close', label: text.labels.close, act });
}

import { html, type TemplateResult } from 'lit';
import type { Messages } from '../../i18n/messages.js';
import { changing } from './changing.js';

/** For the host, and so in English. */
export function faultView(message: string): TemplateResult {
  return html`<div class="veil solid" tabindex="-1">
    <p class="panel fault" part="fault" role="alert" lang="en">${changing(message)}</p>
  </div>`;
}

/** In place of the game, with whatever the host wrote inside the tag. */
export function oldBrowserView({ language, text }: { language: string; text: Messages }): TemplateResult {
  return html`<div>
    <p part="fault" role="alert" lang=${language}>${text.oldBrowser}</p>
    <slot></slot>
  </div>`;
}

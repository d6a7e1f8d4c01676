import { html, type TemplateResult } from 'lit';
import { directionOf } from '../../i18n/direction.js';
import type { Messages } from '../../i18n/messages.js';
import { changing } from './changing.js';

/** A fault is meant for the host, and so is in English. */
export function faultView(message: string): TemplateResult {
  return html`<div class="veil solid" tabindex="-1" data-in-view data-top-focus>
    <p class="panel fault" part="fault" role="alert" lang="en" dir="ltr">${changing(message)}</p>
  </div>`;
}

/** Stands in for the game, with whatever the host wrote inside the tag. */
export function oldBrowserView({ language, text }: { language: string; text: Messages }): TemplateResult {
  return html`<div>
    <p part="fault" role="alert" lang=${language} dir=${directionOf(language)}>${text.oldBrowser}</p>
    <slot></slot>
  </div>`;
}

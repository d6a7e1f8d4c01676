import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Dialog } from '../../controllers/player.js';
import type { Table } from '../../controllers/table.js';
import { button, toolButton } from '../buttons.js';
import { dealContent } from './deal.js';
import { rulesContent } from './rules.js';
import { settingsContent } from './settings.js';

function titleAndContent(table: Table, dialog: Dialog): [string, TemplateResult] {
  const { player, language } = table;
  const { text } = language;
  switch (dialog.kind) {
    case 'rules':
      return [text.labels.rules, rulesContent(table)];
    case 'settings':
      return [text.labels.settings, settingsContent(table, dialog)];
    case 'deal':
      return [text.deal.title, dealContent(table, dialog)];
    case 'confirm':
      return [
        text.confirm.title,
        html`<p id="question">${text.confirm.text}</p>
          <div class="actions">
            ${button(text.confirm.keep, () => player.closeDialog(), { isPrimary: true, isFirst: true })}
            ${button(text.confirm.discard, dialog.proceed)}
          </div>`,
      ];
  }
}

/** Open inside the element's box only: `showModal()` would freeze the whole host page. */
export function dialogView(table: Table): unknown {
  const { player, language } = table;
  const { dialog } = player;
  if (!dialog) return nothing;
  const [title, content] = titleAndContent(table, dialog);
  const close = (): void => player.closeDialog();
  return keyed(
    dialog.kind,
    html`<div class="veil" ?inert=${player.isPaused}>
      <div class="backdrop" @click=${close}></div>
      <dialog
        open
        class="panel ${dialog.kind}"
        part="dialog"
        tabindex="-1"
        aria-labelledby="title"
        aria-describedby=${dialog.kind === 'confirm' ? 'question' : nothing}
      >
        <div class="heading">
          <h2 id="title" class="title">${title}</h2>
          ${toolButton('close', language.text.labels.close, close)}
        </div>
        <div class="content" tabindex=${dialog.kind === 'rules' ? 0 : nothing}>${content}</div>
      </dialog>
    </div>`,
  );
}

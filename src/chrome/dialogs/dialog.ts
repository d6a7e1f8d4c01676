import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, toolButton } from '../buttons.js';
import { dealContent } from './deal.js';
import { rulesContent } from './rules.js';
import { settingsContent } from './settings.js';
import type { Actions, Dialog, State } from '../state.js';

function titleAndContent(state: State, actions: Actions, dialog: Dialog): [string, TemplateResult] {
  const { text } = state;
  switch (dialog.kind) {
    case 'rules':
      return [text.labels.rules, rulesContent(state, actions)];
    case 'settings':
      return [text.labels.settings, settingsContent(state, actions, dialog)];
    case 'deal':
      return [text.deal.title, dealContent(state, actions, dialog)];
    case 'confirm':
      return [
        text.confirm.title,
        html`<p id="question">${text.confirm.text}</p>
          <div class="actions">
            ${button(text.confirm.keep, actions.closeDialog, { isPrimary: true, isFirst: true })}
            ${button(text.confirm.discard, dialog.proceed)}
          </div>`,
      ];
  }
}

/** Open inside the element's box only: `showModal()` would freeze the whole host page. */
export function dialogView(state: State, actions: Actions): unknown {
  const { dialog, text, phase } = state;
  if (!dialog) return nothing;
  const [title, content] = titleAndContent(state, actions, dialog);
  return keyed(
    dialog.kind,
    html`<div class="veil" ?inert=${phase === 'paused'}>
      <div class="backdrop" @click=${actions.closeDialog}></div>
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
          ${toolButton('close', text.labels.close, actions.closeDialog)}
        </div>
        <div class="content" tabindex=${dialog.kind === 'rules' ? 0 : nothing}>${content}</div>
      </dialog>
    </div>`,
  );
}

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { takeKey } from '../../board/input/keys.js';
import { menuView } from '../bars/menu.js';
import type { Actions, Dialog, State } from '../state.js';
import { button, closeButton } from '../widgets/buttons.js';
import { gamesContent } from './games.js';
import { rulesContent } from './rules.js';
import { settingsContent } from './settings.js';
import { shareContent } from './share.js';
import { statisticsContent } from './statistics.js';

type Answer = [label: string, act: () => void];

function question(sentence: string, no: Answer, yes: Answer): TemplateResult {
  return html`<p id="question">${sentence}</p>
    <div class="actions">${button(...no, { isPrimary: true, isFirst: true })}${button(...yes)}</div>`;
}

/** How far an arrow key scrolls, and the share of the content's height that a page key does. */
const ARROW_SCROLL_PX = 40;
const PAGE_SCROLL_SHARE = 0.85;

/** Keys scroll the dialog's content, wherever in the dialog the focus is. The browser would scroll the page. */
function scrollByKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const content = (event.currentTarget as Element).querySelector('.content');
  if (!content || target.matches('select, textarea, input:not([type=checkbox])')) return;
  const by = (top: number) => (): void => content.scrollBy({ top });
  const page = content.clientHeight * PAGE_SCROLL_SHARE;
  takeKey(event, {
    arrowup: by(-ARROW_SCROLL_PX),
    arrowdown: by(ARROW_SCROLL_PX),
    pageup: by(-page),
    pagedown: by(page),
    home: by(-content.scrollHeight),
    end: by(content.scrollHeight),
    ' ': !target.matches('button, input, summary') && by(event.shiftKey ? -page : page),
  });
}

function titleAndContent(state: State, actions: Actions, dialog: Dialog): [string, unknown] {
  const { labels, deal, statistics } = state.text;
  switch (dialog.kind) {
    case 'rules':
      return [labels.rules, rulesContent(state)];
    case 'settings':
      return [labels.settings, settingsContent(state, actions)];
    case 'games':
      return [deal.title, gamesContent(state, actions, dialog)];
    case 'share':
      return [state.text.share.title, shareContent(state, actions, dialog)];
    case 'confirm': {
      const { title, text, keep, discard } = dialog.control === 'hint' ? state.text.puzzle.confirm : state.text.confirm;
      return [title, question(text, [keep, actions.closeDialog], [discard, dialog.proceed])];
    }
    case 'reset': {
      const keep = (): void => actions.showDialog({ kind: 'statistics' });
      return [
        statistics.reset,
        question(statistics.resetText, [statistics.keep, keep], [statistics.confirmReset, actions.resetStatistics]),
      ];
    }
    default:
      return [statistics.title, statisticsContent(state, actions)];
  }
}

/** A dialog covers only the element. `showModal()` would freeze the whole page. */
export function dialogView(state: State, actions: Actions): unknown {
  const { dialog, text, phase } = state;
  if (!dialog || dialog.kind === 'pause') return nothing;
  if (dialog.kind === 'menu') return menuView(state, actions);
  const { kind } = dialog;
  const [title, content] = titleAndContent(state, actions, dialog);
  const isQuestion = kind === 'confirm' || kind === 'reset';
  return keyed(
    kind,
    html`<div class="veil" data-in-view ?inert=${phase === 'paused'}>
      <div class="backdrop" @click=${actions.closeDialog}></div>
      <dialog
        open
        class="panel ${kind}"
        part="dialog"
        tabindex="-1"
        data-scrolls
        aria-labelledby="title"
        @keydown=${scrollByKey}
        aria-describedby=${isQuestion ? 'question' : nothing}
      >
        <div class="heading">
          <h2 id="title" class="title">${title}</h2>
          ${closeButton(text, actions.closeDialog)}
        </div>
        <div class="content" tabindex=${kind === 'rules' || kind === 'statistics' ? 0 : nothing}>${content}</div>
      </dialog>
    </div>`,
  );
}

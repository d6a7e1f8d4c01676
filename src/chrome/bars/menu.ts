import { html, type TemplateResult } from 'lit';
import { takeKey } from '../../board/input/keys.js';
import type { Actions, State } from '../state.js';
import { toolButton } from '../widgets/buttons.js';
import { menuTools, type Tool } from './tools.js';

function walk(event: KeyboardEvent, close: () => void): void {
  const items = [...(event.currentTarget as Element).querySelectorAll('button')].filter((item) => item.offsetParent);
  const here = items.indexOf(event.target as HTMLButtonElement);
  const goTo = (index: number) => (): void => items.at(index % items.length)?.focus();
  takeKey(event, { arrowup: goTo(here - 1), arrowdown: goTo(here + 1), home: goTo(0), end: goTo(-1), tab: close });
}

/** An open menu does not stop the clock, and fires no pause event. */
export function menuView(state: State, actions: Actions): TemplateResult {
  const item = (tool: Tool, index: number): TemplateResult =>
    toolButton({ ...tool, act: () => actions.leaveMenu(tool.act) }, { role: 'menuitem', isFirst: !index });
  return html`<div class="veil clear" data-in-view ?inert=${state.phase === 'paused'}>
    <div class="backdrop" @click=${actions.closeDialog}></div>
    <div
      class="menu-list"
      part="menu"
      role="menu"
      data-scrolls
      aria-label=${state.text.labels.menu}
      @keydown=${(event: KeyboardEvent) => walk(event, actions.closeDialog)}
    >
      ${menuTools(state, actions).map(item)}
    </div>
  </div>`;
}

import type { SolitaireEventMap } from '../index.js';

/** Typed as a record, so that the compiler complains if an event is missing. */
const EVENTS: Record<keyof SolitaireEventMap, true> = {
  'solitaire-start': true,
  'solitaire-move': true,
  'solitaire-undo': true,
  'solitaire-win': true,
  'solitaire-lose': true,
  'solitaire-before-new': true,
  'solitaire-before-help': true,
  'solitaire-state': true,
  'solitaire-settings': true,
  'solitaire-pause': true,
  'solitaire-resume': true,
  'solitaire-share': true,
  'solitaire-step': true,
  'solitaire-error': true,
};

export function tellParent(message: { type: string } & Record<string, unknown>): void {
  // Any site may frame the game, and a parent on file:// or in a sandbox has no origin to name.
  parent.postMessage(message, '*');
}

/** Reports a fault in the frame's address to the console, and to the parent as if it were in an attribute. */
export function reportFault(message: string): void {
  console.warn(message);
  tellParent({ type: 'solitaire-error', detail: { code: 'invalid-attribute', message } });
}

export function relayEvents(board: HTMLElement): void {
  for (const type of Object.keys(EVENTS) as (keyof SolitaireEventMap)[]) {
    board.addEventListener(type, ({ detail }) => tellParent({ type, detail }));
  }
}

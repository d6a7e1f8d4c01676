// The elements of an editor's page. That may be a frame's page, in which the game's script runs later than ours.
import type { NapoleonSolitaire } from '../../index.js';
import type { TagAttributes } from '../presets.js';

export const GAME_TAG = 'napoleon-solitaire';

export function isGameLoaded(box: Element): boolean {
  return !!box.ownerDocument.defaultView?.customElements.get(GAME_TAG);
}

export async function whenGameLoaded(box: Element): Promise<void> {
  await box.ownerDocument.defaultView?.customElements.whenDefined(GAME_TAG);
}

export function createElement(box: Element, tag: string, attributes: TagAttributes): HTMLElement {
  const element = box.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function createGame(box: Element, attributes: TagAttributes): NapoleonSolitaire {
  return createElement(box, GAME_TAG, attributes) as NapoleonSolitaire;
}

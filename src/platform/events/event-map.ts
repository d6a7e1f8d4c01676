import type { SolitaireEventDetails } from '../../game/events.js';

export type SolitaireEventMap = { [Type in keyof SolitaireEventDetails]: CustomEvent<SolitaireEventDetails[Type]> };

declare global {
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

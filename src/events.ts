import type { Card } from './engine/cards.js';
import type { Move } from './engine/position.js';
import type { GameRecord } from './engine/record.js';
import type { VariantId } from './engine/variants.js';
import type { Summary } from './game/game.js';
import type { LossReason } from './game/session.js';

/** The argument of `newGame`. */
export interface DealRequest {
  variant?: VariantId | (string & {}) | null;
  seed?: string | number | null;
}

export type ProblemCode =
  'unknown-variant' | 'invalid-seed' | 'invalid-attribute' | 'unreadable-save' | 'newer-save' | 'storage-failed';

export interface Problem {
  code: ProblemCode;
  message: string;
}

/** The `detail` of each event. */
export interface SolitaireEventDetails {
  'solitaire-start': Summary & { resumed: boolean };
  'solitaire-move': Summary & { move: Move; cards: Card[]; auto: boolean; forced: boolean };
  'solitaire-undo': Summary & { move: Move };
  'solitaire-win': Summary & { record: GameRecord };
  'solitaire-lose': Summary & { reason: LossReason };
  'solitaire-before-new': Summary & { request: DealRequest };
  'solitaire-pause': Summary;
  'solitaire-resume': Summary;
  'solitaire-error': Problem;
}

export type SolitaireEventMap = { [Type in keyof SolitaireEventDetails]: CustomEvent<SolitaireEventDetails[Type]> };

declare global {
  // The events bubble, so every element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SolitaireEventMap {}
}

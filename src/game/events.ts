import type { Card } from '../engine/cards.js';
import { SolitaireError } from '../engine/errors.js';
import type { Move } from '../engine/position.js';
import type { GameRecord } from '../engine/record.js';
import type { DealRequest } from './deals/deal.js';
import type { Summary } from './play/game.js';
import type { LossReason } from './play/session.js';

export type ProblemCode =
  | 'unknown-variant'
  | 'invalid-seed'
  | 'invalid-moves'
  | 'invalid-attribute'
  | 'unreadable-save'
  | 'newer-save'
  | 'storage-failed'
  | 'solver-failed'
  | 'invalid-locale'
  | 'unsupported-browser';

export interface Problem {
  code: ProblemCode;
  message: string;
}

/** The problem for an error in the host's attributes. Any other error is thrown on. */
export function problemOf(error: unknown): Problem {
  if (!(error instanceof SolitaireError)) throw error;
  return { code: error.code as ProblemCode, message: error.message };
}

export type Report = (problem: Problem) => void;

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
  'solitaire-share': Summary & { text: string; url?: string };
  /** From `<napoleon-replay>`. */
  'solitaire-step': { step: number; steps: number; move: Move | null; comment: string };
  'solitaire-error': Problem;
}

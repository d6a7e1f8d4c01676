import type { Card } from '../engine/cards.js';
import { SolitaireError } from '../engine/errors.js';
import type { Move } from '../engine/position.js';
import type { GameRecord } from '../engine/record.js';
import type { DealRequest } from './deals/deal.js';
import type { Summary } from './play/game.js';
import type { LossReason, StartCause } from './play/session.js';
import type { Settings } from './settings.js';

export type ProblemCode =
  | 'unknown-variant'
  | 'invalid-seed'
  | 'invalid-layout'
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

/** What a host can open. */
export const VIEWS = ['rules', 'settings', 'statistics', 'games', 'pause'] as const;

export type View = (typeof VIEWS)[number];

/** What can stand in front of the game. A `question` asks the player to confirm something. */
export type OpenView = View | 'menu' | 'share' | 'question';

export interface ToolbarState {
  canUndo: boolean;
  canRedo: boolean;
  openView: OpenView | null;
}

export type HelpKind = 'hint' | 'check' | 'review' | 'rewind' | 'solution';

/** The `detail` of each event. */
export interface SolitaireEventDetails {
  'solitaire-start': Summary & { resumed: boolean; cause: StartCause };
  'solitaire-move': Summary & { move: Move; cards: Card[]; auto: boolean; forced: boolean; redo: boolean };
  'solitaire-undo': Summary & { move: Move };
  'solitaire-win': Summary & { record: GameRecord };
  'solitaire-lose': Summary & { reason: LossReason };
  'solitaire-before-new': Summary & { request: DealRequest };
  'solitaire-before-help': Summary & { kind: HelpKind };
  'solitaire-state': ToolbarState;
  'solitaire-settings': Settings;
  'solitaire-pause': Summary;
  'solitaire-resume': Summary;
  'solitaire-share': Summary & { text: string; url?: string };
  /** From `<napoleon-replay>`. */
  'solitaire-step': { step: number; steps: number; move: Move | null; comment: string };
  'solitaire-error': Problem;
}

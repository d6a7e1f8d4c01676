// All that the bars, notices and dialogs know, and all that they can ask for.
import type { VariantId } from '../engine/variants.js';
import type { DealRequest } from '../game/events.js';
import type { Summary } from '../game/game.js';
import type { Settings } from '../game/save.js';
import type { Statistics } from '../game/statistics.js';
import type { Messages } from '../i18n/messages.js';
import type { Notice, Sentence } from './announcer.js';

export const CONTROLS = ['new', 'restart', 'undo', 'hint', 'variant', 'settings', 'rules', 'fullscreen'] as const;

export type Control = (typeof CONTROLS)[number];

/** What may happen now. The player acts on the game only while `playing`. */
export type Phase = 'paused' | 'dialog' | 'faulty' | 'dealing' | 'playing';

/** `control` is the one that the dialog is a way in to. */
export type Dialog = { control: Control } & (
  | { kind: 'rules' }
  | { kind: 'settings'; isResetting?: boolean }
  | { kind: 'deal'; remark?: 'copied' | 'copyFailed' | 'tooLong' }
  | { kind: 'confirm'; proceed(): void }
);

export interface GameState extends Summary {
  canUndo: boolean;
  canRedo: boolean;
  canFinish: boolean;
  isDeadEnd: boolean;
  /** Whether a card has moved since the game was dealt or resumed. */
  isTouched: boolean;
}

export type State = Readonly<{
  phase: Phase;
  game: GameState | undefined;
  isPicking: boolean;
  /** What is wrong with the attributes. */
  fault: string | undefined;
  dialog: Dialog | undefined;
  controls: readonly Control[];
  language: string;
  text: Messages;
  settings: Settings;
  statistics: Record<VariantId, Statistics>;
  /** Whether the statistics will outlive the page. */
  isLasting: boolean;
  notice: Notice | undefined;
  spoken: Sentence[];
  isLossClosed: boolean;
  /** The player has been told that this position cannot be won. */
  isHopeless: boolean;
  hasNoWayBack: boolean;
}>;

export interface Actions {
  newDeal(request?: DealRequest, control?: Control): void;
  restart(): void;
  undo(): void;
  redo(): void;
  finish(): void;
  hint(): void;
  check(): void;
  rewind(): void;
  readPile(): void;
  readMoves(): void;
  closeLoss(): void;
  showDialog(dialog: Dialog): void;
  closeDialog(): void;
  choose<Name extends keyof Settings>(name: Name, value: Settings[Name]): void;
  resetStatistics(): void;
  toggleFullscreen(): void;
  /** The board's shortcuts work from the bars too. */
  passKeyToBoard(event: KeyboardEvent): void;
}

import type { Control } from '../game/controls.js';
import type { Replay } from '../game/play/replay.js';
import type { Dialog } from './state.js';

/** A dialog may stay open only while one of these controls is offered. */
function controlsOf(dialog: Dialog): Control[] | undefined {
  switch (dialog.kind) {
    case 'menu':
      return undefined;
    case 'confirm':
      return [dialog.control];
    case 'games':
      return ['new', 'variant'];
    case 'statistics':
    case 'reset':
      return ['settings'];
    default:
      return [dialog.kind];
  }
}

/** What the player has opened. */
export class Panels {
  dialog: Dialog | undefined;
  isWasteOpen = false;
  /** The won game, while it is watched again. */
  replay: Replay | undefined;

  /** Closes a dialog that is no longer offered. A new game also closes what was about the old one. */
  closeStale(controls: readonly Control[], { isNewGame }: { isNewGame: boolean }): void {
    const { dialog } = this;
    const isOffered = (dialog && controlsOf(dialog)?.some((control) => controls.includes(control))) ?? true;
    if (!isOffered || (isNewGame && dialog?.kind === 'confirm')) this.dialog = undefined;
    if (!isNewGame) return;
    this.isWasteOpen = false;
    this.closeReplay();
  }

  closeReplay(): void {
    this.replay?.stop();
    this.replay = undefined;
  }
}

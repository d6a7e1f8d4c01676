import type { Control } from '../game/controls.js';
import type { OpenView } from '../game/events.js';
import type { Playback } from '../game/play/playback.js';
import type { Dialog } from './state.js';

/** The controls that lead to a dialog. */
function controlsOf(dialog: Dialog): Control[] {
  switch (dialog.kind) {
    case 'menu':
      return [];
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

function isOffered(dialog: Dialog, controls: readonly Control[]): boolean {
  return dialog.kind === 'menu' || controlsOf(dialog).some((control) => controls.includes(control));
}

/** What the player or the host has opened. */
export class Panels {
  dialog: Dialog | undefined;
  isWasteOpen = false;
  /** The won game or the solution, while it is watched. */
  playback: Playback | undefined;
  /** The controls that a dialog of the host's brings with it, until the player is back at the game. */
  #granted: Control[] = [];

  get openView(): OpenView | null {
    const kind = this.dialog?.kind;
    return kind === 'confirm' || kind === 'reset' ? 'question' : (kind ?? null);
  }

  /** The controls that hold within a dialog, given those that are offered. */
  dialogControls(controls: readonly Control[]): Control[] {
    return [...controls, ...this.#granted];
  }

  /** Opens a dialog even if none of the controls leads to it. */
  openForHost(dialog: Dialog, controls: readonly Control[]): void {
    this.dialog = dialog;
    this.#granted = isOffered(dialog, controls) ? [] : controlsOf(dialog);
  }

  /** Closes a dialog that is no longer offered. A new game also closes what was about the old one. */
  closeStale(controls: readonly Control[], { isNewGame }: { isNewGame: boolean }): void {
    const { dialog } = this;
    if (dialog && !isOffered(dialog, this.dialogControls(controls))) this.dialog = undefined;
    if (isNewGame && dialog?.kind === 'confirm') this.dialog = undefined;
    if (!this.dialog) this.#granted = [];
    if (isNewGame) this.isWasteOpen = false;
  }

  closePlayback(): void {
    this.playback?.stop();
    this.playback = undefined;
  }
}

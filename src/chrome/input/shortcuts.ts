import { takeKey } from '../../board/input/keys.js';
import { takeReplayKey } from '../replay/controls.js';
import type { Actions, State } from '../state.js';

/** The keys that work wherever the focus is in the element. */
export function takeShortcut(event: KeyboardEvent, { phase, controls, waste, replay }: State, actions: Actions): void {
  // The page's own content, in a slot, keeps its keys.
  if (!(event.currentTarget as Element).contains(event.target as Node)) return;
  if (phase === 'dialog' || phase === 'menu') takeKey(event, { escape: actions.closeDialog });
  if (phase !== 'playing') return;
  if (replay) {
    const keys = { w: actions.toggleWaste, escape: waste ? actions.toggleWaste : actions.closePlayback };
    if (!takeKey(event, keys)) takeReplayKey(event, replay, actions.replay);
    return;
  }
  const [undo, redo] = [actions.undo, actions.redo].map((action) => controls.includes('undo') && action);
  const isTaken = takeKey(event, {
    u: undo,
    'ctrl+z': undo,
    r: redo,
    'ctrl+y': redo,
    'ctrl+shift+z': redo,
    h: controls.includes('hint') && actions.hint,
    w: actions.toggleWaste,
    escape: !!waste && actions.toggleWaste,
    p: actions.readPile,
    m: actions.readMoves,
  });
  if (!isTaken) actions.passKeyToBoard(event);
}

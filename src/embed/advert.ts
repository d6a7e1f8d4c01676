import type { NapoleonSolitaire } from '../index.js';

/** Keeps a flag on, and returns the way to let it go. It then has the value that others last gave it. */
function keepOn(board: NapoleonSolitaire, flag: 'paused' | 'muted'): () => void {
  let wanted = board[flag];
  board[flag] = true;
  Object.defineProperty(board, flag, { configurable: true, get: () => true, set: (value) => (wanted = value) });
  return () => {
    Reflect.deleteProperty(board, flag);
    board[flag] = wanted;
  };
}

/** Pauses and mutes the board, and returns the way to end that. A host's own pause or mute outlasts the advert. */
export function holdForAdvert(board: NapoleonSolitaire): () => void {
  const hadFocus = !!board.shadowRoot?.activeElement;
  const releases = [keepOn(board, 'paused'), keepOn(board, 'muted')];
  return () => {
    // Adverts take the focus. The cover hands it on to where it was, once play goes on.
    if (hadFocus) board.shadowRoot?.querySelector<HTMLElement>('[part~="paused"]')?.focus({ preventScroll: true });
    for (const release of releases) release();
  };
}

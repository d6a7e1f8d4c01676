import type { NapoleonSolitaire } from '../index.js';

/** Holds a flag on until the returned function is called. The flag then takes the value that was last written to it. */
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
    // The advert has taken the focus. Given to the pause cover, it returns to its old place once play goes on.
    if (hadFocus) board.shadowRoot?.querySelector<HTMLElement>('[part~="paused"]')?.focus({ preventScroll: true });
    for (const release of releases) release();
  };
}

import type { SolitaireStorage } from '../game/saves/slot.js';

/** Looks `localStorage` up at each use, since merely naming it throws where storage is forbidden. */
export const browserStorage: SolitaireStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

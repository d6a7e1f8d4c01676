import type { TextStorage } from '../game/store.js';

/** Looks `localStorage` up at each use, since merely naming it throws where storage is forbidden. */
export const browserStorage: TextStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

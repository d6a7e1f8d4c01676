import type { Report } from '../game/events.js';
import { Slot, type SolitaireStorage } from '../game/saves/slot.js';
import { quote } from '../helpers/values.js';

/** Looks `localStorage` up at each use, since merely naming it throws where storage is forbidden. */
const browserStorage: SolitaireStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

/** Where the save is kept, if anywhere. A host's faulty storage is not replaced by the browser's. */
export function slotFor(storage: unknown, key: string, report: Report): Slot | undefined {
  const given = (storage ?? browserStorage) as SolitaireStorage;
  if (typeof given.getItem === 'function' && typeof given.setItem === 'function') {
    return key ? Slot.of(given, key) : undefined;
  }
  const message = `Nothing is stored, as "storage" must have the methods getItem and setItem, and is ${quote(storage)}.`;
  report({ code: 'storage-failed', message });
  return undefined;
}

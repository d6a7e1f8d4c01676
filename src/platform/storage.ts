import type { Report } from '../game/events.js';
import { Slot, type Lock, type SolitaireStorage } from '../game/saves/storage/slot.js';
import { quote } from '../helpers/values.js';

/** Looks `localStorage` up at each use, since merely naming it throws where storage is forbidden. */
export const browserStorage: SolitaireStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

/** A tab whose write hangs must not keep the others from saving. */
const LOCK_WAIT_MS = 5000;

/** A sandboxed frame and a page on plain HTTP have no locks, and go on without. */
const lock: Lock = (key) =>
  new Promise((resolve) => {
    const goOnWithout = (): void => resolve(() => undefined);
    if (!globalThis.navigator?.locks) return goOnWithout();
    const holdUntilUnlocked = (): Promise<void> => new Promise((unlock) => resolve(unlock));
    const options = { signal: AbortSignal.timeout(LOCK_WAIT_MS) };
    navigator.locks.request(`napoleon-solitaire:${key}`, options, holdUntilUnlocked).catch(goOnWithout);
  });

/** Where the save is kept, if anywhere. A host's faulty storage is not replaced by the browser's. */
export function slotFor(storage: unknown, key: string, report: Report): Slot | undefined {
  const given = (storage ?? browserStorage) as SolitaireStorage;
  if (typeof given.getItem === 'function' && typeof given.setItem === 'function') {
    return key ? Slot.of(given, key, lock) : undefined;
  }
  const message = `Nothing is stored, as "storage" must have the methods getItem and setItem, and is ${quote(storage)}.`;
  report({ code: 'storage-failed', message });
  return undefined;
}

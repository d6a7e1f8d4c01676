import { isObject } from '../helpers/values.js';
import type { SolitaireStorage } from '../index.js';
import { tellParent } from './parent.js';

/** A parent whose script comes late has missed the first request. A read can safely be asked for again. */
const ASK_AGAIN_MS = 1000;
const MAX_ASKS = 20;

/** Keeps the save with the parent page. */
export function parentStorage(): SolitaireStorage {
  const waiting = new Map<unknown, (reply: Record<string, unknown>) => void>();
  let lastId = 0;

  addEventListener('message', ({ source, data }: MessageEvent<unknown>) => {
    if (source === parent && isObject(data) && data.type === 'solitaire-storage-reply') waiting.get(data.id)?.(data);
  });

  function ask(request: { key: string; text?: string }, times: number): Promise<string | null> {
    const id = ++lastId;
    const send = (left: number): void => {
      if (!waiting.has(id)) return;
      tellParent({ type: 'solitaire-storage', id, ...request });
      if (left > 1) setTimeout(send, ASK_AGAIN_MS, left - 1);
    };
    return new Promise((resolve, reject) => {
      waiting.set(id, ({ text, error }) => {
        waiting.delete(id);
        if (error) reject(new Error(String(error)));
        else resolve(text as string | null);
      });
      send(times);
    });
  }

  return { getItem: (key) => ask({ key }, MAX_ASKS), setItem: (key, text) => ask({ key, text }, 1) };
}

import { tagAndFallbacks } from '../helpers/language-tags.js';
import { isObject } from '../helpers/values.js';
import type { PartialMessages } from './messages.js';

interface Registry {
  locales: Map<string, PartialMessages>;
  watchers: Set<() => void>;
}

// A language file is a script of its own and may run before the element's, so they meet on the global object.
const shared = globalThis as Record<symbol, Registry | undefined>;
const { locales, watchers } = (shared[Symbol.for('napoleon-solitaire.locales')] ??= {
  locales: new Map(),
  watchers: new Set(),
});

export const localeWatchers = watchers;

/** `base` with the texts of `changes` in place of its own, also inside groups of texts. */
function overlay(base: object, changes: object): object {
  const merged: Record<string, unknown> = { ...base };
  for (const [name, value] of Object.entries(changes)) {
    const old = merged[name];
    merged[name] = isObject(value) ? overlay(isObject(old) ? old : {}, value) : (value ?? old);
  }
  return merged;
}

/** Adds a language, or rewords one. Texts that are left out stay English. */
export function registerLocale(tag: string, messages: PartialMessages): void {
  const key = typeof tag === 'string' && tagAndFallbacks(tag)[0];
  if (!key || typeof messages !== 'object' || !messages) {
    throw new TypeError('registerLocale takes a language tag, such as "nl", and an object of texts.');
  }
  locales.set(key, overlay(locales.get(key) ?? {}, messages));
  for (const watcher of watchers) watcher();
}

/** The closest registered language: `de-CH` falls back to `de`. */
export function findLocale(wanted: string): { tag: string; messages: PartialMessages } | undefined {
  for (const tag of tagAndFallbacks(wanted)) {
    const messages = locales.get(tag);
    if (messages) return { tag, messages };
  }
  return undefined;
}

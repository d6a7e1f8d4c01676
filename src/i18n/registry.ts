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

function subtags(tag: string): string[] {
  return tag.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** `base` with the texts of `changes` in place of its own, also inside groups of texts. */
function overlay(base: PartialMessages, changes: PartialMessages): PartialMessages {
  const merged: Record<string, unknown> = { ...base };
  for (const [name, value] of Object.entries(changes)) {
    const isGroup = value && typeof value === 'object' && !Array.isArray(value);
    merged[name] = isGroup ? { ...(merged[name] as object), ...value } : (value ?? merged[name]);
  }
  return merged;
}

/** Adds a language, or rewords one. Texts that are left out stay English. */
export function registerLocale(tag: string, messages: PartialMessages): void {
  if (typeof tag !== 'string' || !subtags(tag).length || typeof messages !== 'object' || !messages) {
    throw new TypeError('registerLocale takes a language tag, such as "it", and an object of texts.');
  }
  const key = subtags(tag).join('-');
  locales.set(key, overlay(locales.get(key) ?? {}, messages));
  for (const watcher of watchers) watcher();
}

/** The closest registered language: `de-CH` falls back to `de`. */
export function findLocale(wanted: string): { tag: string; messages: PartialMessages } | undefined {
  for (const parts = subtags(wanted); parts.length; parts.pop()) {
    const tag = parts.join('-');
    const messages = locales.get(tag);
    if (messages) return { tag, messages };
  }
  return undefined;
}

import { keyword } from '../helpers/typed-text.js';

/** The value of a query parameter, or undefined if it is absent. */
type Query = (name: string) => string | undefined;

/** Anyone can write a link to the page, so no other name may become an attribute. */
const ATTRIBUTES = [
  'variant',
  'variants',
  'seed',
  'moves',
  'step',
  'still',
  'links',
  'deals',
  'hints',
  'auto-foundation',
  'controls',
  'one-tap',
  'theme',
  'sound',
  'muted',
  'paused',
];

/** For the same reason, a link must not reach what the rest of the site keeps in `localStorage`. */
const STORAGE_PREFIX = 'napoleon-solitaire:';

/** A parent that keeps the save has no need to name a key. */
const DEFAULT_KEY = 'save';

export const keepsWithParent = (query: Query): boolean =>
  parent !== window && keyword(query('storage') ?? '') === 'parent';

export function readQuery(search: string): Query {
  const values = new Map<string, string>();
  // An editor that escapes the address once too often leaves "amp;" before each name.
  new URLSearchParams(search).forEach((value, name) => values.set(keyword(name).replace(/^(amp;)+/, ''), value));
  return (name) => values.get(keyword(name));
}

export function setAttributes(board: Element, query: Query): void {
  for (const name of ATTRIBUTES) {
    const value = query(name);
    if (value !== undefined) board.setAttribute(name, value);
  }
  const storageKey = query('storage-key') || (keepsWithParent(query) && DEFAULT_KEY);
  if (storageKey) board.setAttribute('storage-key', STORAGE_PREFIX + storageKey);
}

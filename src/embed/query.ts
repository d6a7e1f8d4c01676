import { attributeName, GAME_ATTRIBUTES, REPLAY_ATTRIBUTES } from '../attributes/table.js';
import { keyword, readFlag, withoutPadding } from '../helpers/typed-text.js';

/** The value of a query parameter, or undefined if it is absent. */
type Query = (name: string) => string | undefined;

/** Anyone can write a link to the page, so no other name may become an attribute. */
const ATTRIBUTES = Object.keys({ ...GAME_ATTRIBUTES, ...REPLAY_ATTRIBUTES }).map(attributeName);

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

function storageKeyOf(query: Query): string | undefined {
  const key = query('storage-key') || (keepsWithParent(query) && DEFAULT_KEY);
  return key ? STORAGE_PREFIX + key : undefined;
}

/** The page's address with the parameters that a friend's frame needs too. Any other could be a secret. */
function ownAddress(query: Query): string {
  const address = new URL(location.pathname, location.href);
  for (const name of [...ATTRIBUTES, 'lang', 'stylesheet']) {
    const value = query(name);
    // Opened by itself, the page has no parent to end a pause.
    if (value !== undefined && name !== 'paused') address.searchParams.set(name, value);
  }
  return address.href;
}

/** Without its parent, the page would have no save. So links must lead to the parent's page, and only the parent can name that. */
export const lacksLinkAddress = (query: Query): boolean =>
  readFlag(query('links')) && keepsWithParent(query) && !withoutPadding(query('link-address') ?? '');

export function setAttributes(board: Element, query: Query): void {
  const links = lacksLinkAddress(query) ? undefined : query('links');
  const ownValues: Record<string, string | undefined> = {
    links,
    'storage-key': storageKeyOf(query),
    'link-address': query('link-address') || (readFlag(links) ? ownAddress(query) : undefined),
  };
  for (const name of ATTRIBUTES) {
    const value = name in ownValues ? ownValues[name] : query(name);
    if (value !== undefined) board.setAttribute(name, value);
  }
}

// Between what the block stores and the plain text that the author sees.
import { readPasted } from '../../../src/game/deals/pasted.js';
import { readFlag } from '../../../src/helpers/typed-text.js';
import type { Kind } from '../catalogue/types.js';

export type Values = wp.Attributes;
export type Change = (changes: Values) => void;

function mapTexts(values: Values, convert: (text: string) => string): Values {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === 'string' ? convert(value) : value]));
}

/** WordPress filters an Author's attributes as if they were HTML, and spoils one that ends in a backslash. */
export function toStored(values: Values): Values {
  const escaped = mapTexts(values, (text) => text.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`));
  return Object.fromEntries(Object.entries(escaped).map(([name, value]) => [name, value || undefined]));
}

export function fromStored(stored: Values): Values {
  return mapTexts(stored, (text) => text.replace(/&#?\w+;/g, wp.htmlEntities.decodeEntities));
}

export function textOf(value: Values[string]): string {
  return typeof value === 'string' ? value : '';
}

export function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function attributesOf(kind: Kind): string[] {
  const { fields } = napoleonSolitaireEditor;
  return Object.keys(fields).filter((name) => fields[name].kinds.includes(kind));
}

/** A tag's addition to the victory panel. A parsed document runs and loads nothing. */
function resultOf(tag: string): Values {
  const result = new DOMParser().parseFromString(tag, 'text/html').querySelector('[slot="result"]');
  if (!result) return {};
  const link = result.closest('a') ?? result.querySelector('a');
  return { 'result-text': result.textContent.trim(), 'result-link': link?.getAttribute('href') ?? '' };
}

/** All that the block can hold of a pasted tag. Any other text has none. */
export function valuesOfTag(text: string): Values {
  const { fields } = napoleonSolitaireEditor;
  const values = resultOf(text);
  for (const [name, value] of Object.entries(readPasted(text).attributes ?? {})) {
    if (Object.hasOwn(fields, name)) values[name] = fields[name].type === 'flag' ? readFlag(value) : value;
    // These are a shortcode's.
    if (name === 'result-text' || name === 'result-link') values[name] = value;
  }
  return values;
}

/** A text of the plugin, with this value for `{number}`, and so on. */
export function filled(text: string, values: Record<string, number | string>): string {
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

/** As PHP writes them, but with no storage key: an old game would hide what the author chooses. */
export function elementAttributes(kind: Kind, values: Values): Record<string, string> {
  const given = attributesOf(kind).filter((name) => values[name]);
  const attributes = Object.fromEntries(given.map((name) => [name, textOf(values[name])]));
  return { lang: napoleonSolitaireEditor.siteLanguage, ...attributes };
}

// Between what the block stores and the plain text that the author sees.
import type { Kind } from '../catalogue/types.js';

export type Values = wp.Attributes;
export type Change = (changes: Values) => void;

function mapTexts(values: Values, convert: (text: string) => string | undefined): Values {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.map(([name, value]) => [name, typeof value === 'string' ? convert(value) : value]));
}

/** WordPress filters an Author's attributes as if they were HTML, and spoils one that ends in a backslash. */
export function toStored(values: Values): Values {
  return mapTexts(values, (text) => text.replace(/[&<>\\]/g, (sign) => `&#${sign.charCodeAt(0)};`) || undefined);
}

export function fromStored(stored: Values): Values {
  return mapTexts(stored, (text) => text.replace(/&#?\w+;/g, wp.htmlEntities.decodeEntities));
}

export function textOf(value: Values[string]): string {
  return typeof value === 'string' ? value : '';
}

export function fieldsOf(kind: Kind): string[] {
  const { fields } = napoleonSolitaireEditor;
  return Object.keys(fields).filter((name) => fields[name].kinds.includes(kind));
}

/** As PHP writes them, but with no storage key: an old game would hide what the author chooses. */
export function elementAttributes(kind: Kind, values: Values): Record<string, string> {
  const given = fieldsOf(kind).filter((name) => values[name]);
  const attributes = Object.fromEntries(given.map((name) => [name, textOf(values[name])]));
  return { lang: napoleonSolitaireEditor.siteLanguage, ...attributes };
}

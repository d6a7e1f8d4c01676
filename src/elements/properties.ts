import type { PropertyDeclarations } from 'lit';
import { attributeName, type AttributeTable } from '../attributes/table.js';
import { readFlag } from '../helpers/typed-text.js';

/** lit's declarations for a table of attributes. */
export function litProperties(table: AttributeTable): PropertyDeclarations {
  const declarations = Object.entries(table).map(([name, { type }]) => [
    name,
    { attribute: attributeName(name), ...(type === 'flag' && { type: Boolean, converter: readFlag }) },
  ]);
  return Object.fromEntries(declarations);
}

/** The properties of a new element: each flag is off. */
export function flagsOff(table: AttributeTable): Record<string, false> {
  const flags = Object.keys(table).filter((name) => table[name].type === 'flag');
  return Object.fromEntries(flags.map((name) => [name, false]));
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { importSource } from '../import-source.mjs';
import { ROOT } from '../paths.mjs';
import { commentsOnKeys } from './comments.mjs';

const attributes = await importSource('attributes/table');
const TABLES = ['GAME_ATTRIBUTES', 'REPLAY_ATTRIBUTES'];

/** Readers of the manifest have the package and not its source, so it names the built modules. */
const PUBLISHED_PATHS = {
  'src/elements/solitaire.ts': 'dist/esm/element.js',
  'src/elements/replay.ts': 'dist/esm/replay.js',
};

const FOR_LIT = ['properties', 'styles'];
const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && name[0] !== '#' && !FOR_LIT.includes(name);

export const elementOf = (manifest, index = 0) => manifest.modules[index].declarations.find(({ tagName }) => tagName);

function typeText({ type, keywords }) {
  if (type === 'choice') return keywords.map((keyword) => `'${keyword}'`).join(' | ');
  return { flag: 'boolean', name: 'string | number', list: 'string | string[]' }[type] ?? 'string';
}

/** Puts the attributes of a table, and their properties, into an element's declaration. */
function addAttributes(element, table) {
  const comments = commentsOnKeys('src/attributes/table.ts', table);
  const fields = Object.entries(attributes[table]).map(([name, declared]) => ({
    kind: 'field',
    name,
    type: { text: typeText(declared) },
    description: comments[name],
    attribute: attributes.attributeName(name),
  }));
  element.attributes = fields.map(({ name, type, description, attribute }) => ({
    name: attribute,
    type,
    description,
    fieldName: name,
  }));
  element.members = [...fields, ...element.members.filter(({ name }) => !(name in attributes[table]))];
}

/** The Custom Elements Manifest, from the table of attributes and the JSDoc of the two elements. */
export function createManifest() {
  const modules = Object.entries(PUBLISHED_PATHS).map(([file, published]) => {
    const text = readFileSync(join(ROOT, file), 'utf8');
    return ts.createSourceFile(published, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  });
  const manifest = create({ modules });

  manifest.modules.forEach((module, index) => {
    const element = elementOf(manifest, index);
    element.members = element.members.filter(isPublic);
    addAttributes(element, TABLES[index]);
    // The class in between is no part of the package's API.
    element.superclass = { name: 'LitElement', package: 'lit' };
    // The analyzer takes re-exported types for values.
    module.exports = module.exports.filter(({ declaration }) => declaration.name === element.name);
  });
  return manifest;
}

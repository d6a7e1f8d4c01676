import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { ROOT } from '../paths.mjs';

/** Readers of the manifest have the package and not its source, so it names the built modules. */
const PUBLISHED_PATHS = {
  'src/elements/solitaire.ts': 'dist/esm/element.js',
  'src/elements/replay.ts': 'dist/esm/replay.js',
};

const FOR_LIT = ['properties', 'styles'];
const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && name[0] !== '#' && !FOR_LIT.includes(name);

export const elementOf = (manifest, index = 0) => manifest.modules[index].declarations.find(({ tagName }) => tagName);

/** The Custom Elements Manifest, from the JSDoc of the two elements. */
export function createManifest() {
  const modules = Object.entries(PUBLISHED_PATHS).map(([file, published]) => {
    const text = readFileSync(join(ROOT, file), 'utf8');
    return ts.createSourceFile(published, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  });
  // The `@attr` tags do the work of the analyzer's lit plugin, which cannot read a spread in `properties`.
  const manifest = create({ modules });

  manifest.modules.forEach((module, index) => {
    const element = elementOf(manifest, index);
    element.members = element.members.filter(isPublic);
    // The class in between is no part of the package's API.
    element.superclass = { name: 'LitElement', package: 'lit' };
    // The analyzer takes re-exported types for values.
    module.exports = module.exports.filter(({ declaration }) => declaration.name === element.name);
  });
  return manifest;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { ROOT } from '../paths.mjs';

/** Readers of the manifest have the package and not its source, so it names the built module. */
const PUBLISHED_PATH = 'dist/esm/element.js';

const FOR_LIT = ['properties', 'styles'];
const isPublic = ({ name, privacy = 'public' }) => privacy === 'public' && name[0] !== '#' && !FOR_LIT.includes(name);

export const elementOf = (manifest) => manifest.modules[0].declarations.find(({ customElement }) => customElement);

/** The Custom Elements Manifest, from the JSDoc in `src/element.ts`. */
export function createManifest() {
  const text = readFileSync(join(ROOT, 'src/element.ts'), 'utf8');
  const source = ts.createSourceFile(PUBLISHED_PATH, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  // The `@attr` tags do the work of the analyzer's lit plugin, which cannot read a spread in `properties`.
  const manifest = create({ modules: [source] });

  const element = elementOf(manifest);
  element.members = element.members.filter(isPublic);
  // The analyzer takes re-exported types for values.
  const [module] = manifest.modules;
  module.exports = module.exports.filter(({ declaration }) => declaration.name === element.name);
  return manifest;
}

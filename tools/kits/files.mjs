// A kit is an object with the bytes of each file under its path.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { LOCALES } from '../locales.mjs';
import { DIST, ROOT } from '../paths.mjs';

export const readFiles = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));

/** Scripts of the last build. A kit has no source maps, so each script loses the line that names its map. */
export function builtScripts(names) {
  const withoutMap = (name) => readFileSync(join(DIST, name), 'utf8').replace(/^\/\/# sourceMappingURL=.*\n?/m, '');
  return Object.fromEntries(names.map((name) => [name, Buffer.from(withoutMap(name))]));
}

/** The game's script, its languages and its licences. */
export function gameFiles() {
  return {
    ...builtScripts(['napoleon-solitaire.js', ...LOCALES.map((tag) => `locales/${tag}.js`)]),
    ...readFiles(DIST, ['THIRD-PARTY-LICENSES.txt']),
    'LICENSE.txt': readFileSync(join(ROOT, 'LICENSE')),
  };
}

export function writeFolder(folder, files) {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
}

export function writeZip(path, files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, zipSync(files));
}

// A kit is an object with the bytes of each file under its path.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { DIST, ROOT } from '../paths.mjs';

export const readFiles = (folder, names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));

/** The one script, its languages and its licences. */
export function gameFiles() {
  const locales = readdirSync(join(DIST, 'locales')).map((name) => `locales/${name}`);
  return {
    ...readFiles(DIST, ['napoleon-solitaire.js', ...locales, 'THIRD-PARTY-LICENSES.txt']),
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

import { join } from 'node:path';
import { ROOT } from '../paths.mjs';

/** Styles, then art, then sentences; then the engine beside its copy in the sealed solver, which alone saves 2 KB. */
const FIRST = [
  'lit',
  './board/styles/index.js',
  './chrome/styles/index.js',
  './board/art/face.js',
  './board/art/back.js',
  './chrome/icons.js',
  './i18n/en.js',
  './engine/index.js',
  './solver/sealed.js',
];

/** Puts like beside like in the one script, within the 32 KB that gzip looks back. */
export function orderForGzip() {
  return {
    name: 'order-for-gzip',
    transform(code, id) {
      if (id !== join(ROOT, 'src/index.ts')) return null;
      return { code: FIRST.map((path) => `import '${path}';\n`).join('') + code, map: { mappings: '' } };
    },
  };
}

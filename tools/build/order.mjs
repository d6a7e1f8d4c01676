import { join } from 'node:path';
import { ROOT } from '../paths.mjs';

/** Styles, then art, then sentences; then the engine beside its copy in the sealed solver, which alone saves 2 KB. */
const FIRST = ['view/styles/index', 'view/art/face', 'view/art/back', 'i18n/en', 'engine/index', 'solver/sealed'];

/** Puts like beside like in the one script, within the 32 KB that gzip looks back. */
export function orderForGzip() {
  return {
    name: 'order-for-gzip',
    transform(code, id) {
      if (id !== join(ROOT, 'src/index.ts')) return null;
      return { code: FIRST.map((path) => `import './${path}.js';\n`).join('') + code, map: { mappings: '' } };
    },
  };
}

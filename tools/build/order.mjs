import { join } from 'node:path';
import { ROOT } from '../paths.mjs';

/**
 * The one script holds the engine twice, once inside the sealed solver. Importing the two first puts the copies
 * side by side, within the 32 KB that gzip looks back, which saves 2 KB.
 */
export function engineBesideSolver() {
  return {
    name: 'engine-beside-solver',
    transform(code, id) {
      if (id !== join(ROOT, 'src/index.ts')) return null;
      return { code: `import './engine/index.js';\nimport './solver/sealed.js';\n${code}`, map: { mappings: '' } };
    },
  };
}

import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import { sourcePlugins } from './source.mjs';

export const SEALED = fileURLToPath(new URL('../../src/solver/sealed.ts', import.meta.url));
const ENTRY = fileURLToPath(new URL('../../src/solver/serve.ts', import.meta.url));

/**
 * Replaces `src/solver/sealed.ts` with one function that holds the solver and all that it imports.
 * Such a function can be called, or turned into a worker's source with `toString()`, so it needs no `eval`.
 * This serves the modules and the runner tests. For the one script, see `script/arrange.mjs`.
 */
export function sealedSolver() {
  return {
    name: 'sealed-solver',
    async transform(_code, id) {
      if (id !== SEALED) return null;
      const bundle = await rollup({ input: ENTRY, plugins: sourcePlugins() });
      const { output } = await bundle.generate({ format: 'iife', name: 'solver', generatedCode: 'es2015' });
      await bundle.close();
      const code = `export function startSolver(post) {\n${output[0].code}\nreturn solver.serve(post);\n}\n`;
      return { code, map: { mappings: '' } };
    },
  };
}

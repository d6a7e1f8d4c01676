import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SEALED = fileURLToPath(new URL('../../src/solver/sealed.ts', import.meta.url));
const ENTRY = fileURLToPath(new URL('../../src/solver/serve.ts', import.meta.url));

/**
 * Replaces `src/solver/sealed.ts` with one function that holds the solver and all that it imports.
 * Such a function can be called, or turned into a worker's source with `toString()`,
 * so the script carries the solver once and needs no `eval`.
 */
export function sealedSolver() {
  return {
    name: 'sealed-solver',
    async transform(_code, id) {
      if (id !== SEALED) return null;
      const { outputFiles } = await build({
        entryPoints: [ENTRY],
        bundle: true,
        format: 'iife',
        globalName: 'solver',
        target: 'es2022',
        write: false,
      });
      const code = `export function startSolver(post) {\n${outputFiles[0].text}\nreturn solver.serve(post);\n}\n`;
      return { code, map: { mappings: '' } };
    },
  };
}

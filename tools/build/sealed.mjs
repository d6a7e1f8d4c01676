// Two plugins that write the code of src/solver/sealed.ts. A worker needs the solver as text, and the main thread,
// where a page's policy may forbid `eval`, needs it as code.
import { join } from 'node:path';
import { rollup } from 'rollup';
import { ROOT } from '../paths.mjs';
import { minifyScript } from './minify.mjs';
import { sourcePlugins } from './source.mjs';

const SEALED = join(ROOT, 'src/solver/sealed.ts');
const ENTRY = join(ROOT, 'src/solver/serve.ts');

/** The solver and all that it imports, as statements that define one variable, `solver`. */
async function bundleSolver(outputOptions) {
  const bundle = await rollup({ input: ENTRY, plugins: sourcePlugins() });
  const options = { file: SEALED, format: 'iife', name: 'solver', generatedCode: 'es2015', ...outputOptions };
  const { output } = await bundle.generate(options);
  await bundle.close();
  return output[0];
}

/** For the script and the runner tests: one function is both the code and the text, so the solver is sent once. */
export function solverAsFunction() {
  return {
    name: 'solver-as-function',
    async load(id) {
      if (id !== SEALED) return null;
      const { code, map } = await bundleSolver({
        banner: 'export function startSolver(post) {',
        footer: 'return solver.serve(post);\n}\nexport const solverSource = String(startSolver);',
        sourcemap: 'hidden',
      });
      return { code, map };
    },
  };
}

/**
 * For the modules: the text is a string beside the code. A host's bundler may rewrite a function so that it calls
 * helpers which a worker lacks, but it leaves a string alone.
 */
export function solverAsString() {
  return {
    name: 'solver-as-string',
    async load(id) {
      if (id !== SEALED) return null;
      const { code } = await bundleSolver({ plugins: [minifyScript()] });
      const source = `post => { ${code} return solver.serve(post); }`;
      return `export { serve as startSolver } from './serve.js';\nexport const solverSource = ${JSON.stringify(source)};`;
    },
  };
}

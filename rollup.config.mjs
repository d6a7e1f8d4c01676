import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import terser from '@rollup/plugin-terser';
import { minifyLiterals } from './tools/build/literals.mjs';
import { banner } from './tools/build/notices.mjs';
import { orderForGzip } from './tools/build/order.mjs';
import { sealedSolver } from './tools/build/sealed.mjs';
import { sourcePlugins } from './tools/build/source.mjs';
import { DIST } from './tools/paths.mjs';

const locales = Object.fromEntries(
  readdirSync('src/i18n/locales').map((file) => [`locales/${basename(file, '.ts')}`, `src/i18n/locales/${file}`]),
);

/** One build for all module entries, so that they share their classes. */
const modules = {
  input: {
    index: 'src/index.ts',
    element: 'src/element.ts',
    replay: 'src/replay.ts',
    engine: 'src/engine/index.ts',
    solver: 'src/solver/index.ts',
    ...locales,
  },
  external: /^lit($|\/)/,
  plugins: [...sourcePlugins(), sealedSolver()],
  output: {
    dir: join(DIST, 'esm'),
    chunkFileNames: 'chunks/[name].js',
    generatedCode: 'es2015',
    minifyInternalExports: false,
    hoistTransitiveImports: false,
  },
};

/** Has Chromium compile the script while it downloads, off the main thread, and not piecemeal during the first draw. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad';

/** A self-contained classic script that leaves no global behind. */
function script([name, input]) {
  const isMain = input === 'src/index.ts';
  return {
    input,
    preserveEntrySignatures: false,
    plugins: [...sourcePlugins(), sealedSolver(), orderForGzip(), minifyLiterals()],
    output: {
      file: join(DIST, `${name}.js`),
      format: 'iife',
      generatedCode: 'es2015',
      plugins: [
        terser({
          ecma: 2020,
          compress: { passes: 2 },
          // A page that is not UTF-8 reads a classic script in its own encoding.
          format: { ascii_only: true, comments: false, preamble: isMain ? `${COMPILE_HINT}\n${banner}` : undefined },
        }),
      ],
    },
  };
}

const scripts = { 'napoleon-solitaire': 'src/index.ts', embed: 'src/embed/main.ts', ...locales };

export default [modules, ...Object.entries(scripts).map(script)];

import { join } from 'node:path';
import { banner } from './tools/build/notices.mjs';
import { arrangeModules } from './tools/build/script/arrange.mjs';
import { minifyLiterals } from './tools/build/script/literals.mjs';
import { minify, renameForGzip } from './tools/build/script/minify.mjs';
import { sealedSolver } from './tools/build/sealed.mjs';
import { sourcePlugins } from './tools/build/source.mjs';
import { LOCALES } from './tools/locales.mjs';
import { DIST } from './tools/paths.mjs';

const locales = Object.fromEntries(LOCALES.map((tag) => [`locales/${tag}`, `src/i18n/locales/${tag}.ts`]));

/** One build for all module entries, so that they share their classes. */
const modules = {
  input: {
    index: 'src/index.ts',
    element: 'src/elements/solitaire.ts',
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
function script(name, input, { before = [], after = [] } = {}) {
  return {
    input,
    preserveEntrySignatures: false,
    plugins: [...sourcePlugins(), minifyLiterals(), ...before],
    output: {
      file: join(DIST, `${name}.js`),
      format: 'iife',
      generatedCode: 'es2015',
      indent: false,
      plugins: [...minify(), ...after],
    },
  };
}

export default [
  script('napoleon-solitaire', 'src/index.ts', {
    before: [arrangeModules()],
    after: [renameForGzip(`${COMPILE_HINT}\n${banner}`)],
  }),
  modules,
  script('embed', 'src/embed/main.ts'),
  ...Object.entries(locales).map(([name, input]) => script(name, input)),
];

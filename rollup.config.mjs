import { dirname, join, relative, resolve } from 'node:path';
import { escapeToAscii, minifyLiterals, minifyScript } from './tools/build/minify.mjs';
import { banner } from './tools/build/notices.mjs';
import { solverAsFunction, solverAsString } from './tools/build/sealed.mjs';
import { sourcePlugins } from './tools/build/source.mjs';
import { LOCALES } from './tools/locales.mjs';
import { DIST, ROOT } from './tools/paths.mjs';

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
  plugins: [...sourcePlugins(), solverAsString()],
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

/** A source map names each file by its path in the package, wherever the checkout and the build lie. */
function pathInPackage(source, mapFile) {
  const path = relative(ROOT, resolve(dirname(mapFile), source));
  return `napoleon-solitaire/${path.replaceAll('\\', '/')}`;
}

/** A self-contained classic script that leaves no global behind, with its source map. */
function script(name, input, preamble) {
  return {
    input,
    preserveEntrySignatures: false,
    plugins: [...sourcePlugins(), solverAsFunction(), minifyLiterals(), escapeToAscii()],
    output: {
      file: join(DIST, `${name}.js`),
      format: 'iife',
      generatedCode: 'es2015',
      indent: false,
      sourcemap: true,
      sourcemapPathTransform: pathInPackage,
      plugins: [minifyScript(preamble)],
    },
  };
}

export default [
  script('napoleon-solitaire', 'src/index.ts', `${COMPILE_HINT}\n${banner}`),
  modules,
  script('embed', 'src/embed/main.ts'),
  ...Object.entries(locales).map(([name, input]) => script(name, input)),
];

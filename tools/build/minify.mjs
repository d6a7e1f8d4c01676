// The rollup plugins that make a classic script small. Such a script must also be ASCII, because a page that is not
// UTF-8 reads it in the page's own encoding.
import minifyHtmlLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';
import MagicString from 'magic-string';

const SOURCE_FILES = /\.ts$/;

/** The plugin's own minifier would also merge rules and drop fallbacks, and the runner tests see only the source's. */
const withoutCssSpace = (css) =>
  transformSync(css, { loader: 'css', minifyWhitespace: true, charset: 'utf8' }).code.trim();

/** Takes comments and spare white space out of lit's `css`, `html` and `svg` literals. */
export const minifyLiterals = () =>
  minifyHtmlLiterals({
    include: SOURCE_FILES,
    failOnError: true,
    options: {
      // A style sheet with an expression in it is no CSS until it runs.
      shouldMinifyCSS: ({ tag, parts }) => tag === 'css' && parts.length === 1,
      // One space stays wherever the source has any, since CSS can make that space count.
      minifyOptions: { conservativeCollapse: true, keepClosingSlash: true, minifyCSS: withoutCssSpace },
    },
  });

const escapeUnit = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Terser escapes all that is not ASCII, except in tagged literals such as lit's. This does it for those too. */
export const escapeToAscii = () => ({
  name: 'escape-to-ascii',
  transform(code) {
    const escaped = new MagicString(code).replaceAll(/[\x80-\uffff]/g, escapeUnit);
    if (!escaped.hasChanged()) return null;
    return { code: escaped.toString(), map: escaped.generateMap({ hires: 'boundary' }) };
  },
});

/** `preamble` is put before the script. */
export const minifyScript = (preamble) =>
  terser({
    ecma: 2020,
    // Terser would otherwise move a function that is called once into its caller, to be made anew at each call.
    compress: { passes: 2, reduce_funcs: false },
    format: { ascii_only: true, comments: false, preamble },
  });

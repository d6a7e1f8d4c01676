import { transformSync } from 'esbuild';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';

const withoutIndents = (text) => text.replace(/\s*\n\s*/g, ' ');

// A line break beside a tag is only formatting, and would cost each card several text nodes. Spaces on a line stay.
const tidyMarkup = (text) => withoutIndents(text.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=<)/g, ''));

const tidyCss = (text) => withoutIndents(text.replace(/\/\*.*?\*\//gs, ''));

function minifyCss(text) {
  const { code, warnings } = transformSync(text, { loader: 'css', minify: true, charset: 'utf8' });
  // A warning means a fragment, such as bare declarations, which the minifier would misread as a sheet.
  return warnings.length > 0 ? tidyCss(text) : code.trim();
}

function minifierFor({ tag, quasi }) {
  if (tag.name === 'html' || tag.name === 'svg') return tidyMarkup;
  if (tag.name === 'css') return quasi.expressions.length > 0 ? tidyCss : minifyCss;
  return null;
}

// Terser leaves tagged literals alone, so it cannot make them ASCII as it does all else.
const escapeForLiteral = (text) =>
  text
    .replace(/\\|`|\$\{/g, '\\$&')
    .replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Minifies lit's `css`, `html` and `svg` literals.
 * The ready-made plugins rest on clean-css, which drops rules that it does not know.
 */
export function minifyLiterals() {
  return {
    name: 'minify-literals',
    transform(code, id) {
      if (!id.endsWith('.ts')) return null;
      const result = new MagicString(code);
      walk(this.parse(code), {
        enter(node) {
          const minify = node.type === 'TaggedTemplateExpression' && minifierFor(node);
          if (!minify) return;
          for (const { start, end, value } of node.quasi.quasis) {
            if (start < end) result.update(start, end, escapeForLiteral(minify(value.cooked)));
          }
        },
      });
      return { code: result.toString(), map: { mappings: '' } };
    },
  };
}

import terser from '@rollup/plugin-terser';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { sourceProgram } from '../program.mjs';
import { chooseLetters } from './letters.mjs';
import { internalMembers } from './members.mjs';
import { shortenMembers } from './names.mjs';
import { renameVariables } from './variables.mjs';

/** With one keyword for all variables, terser can join their declarations. */
const withoutConst = {
  name: 'without-const',
  renderChunk(code) {
    const result = new MagicString(code);
    walk(this.parse(code), {
      enter({ type, kind, start }) {
        if (type === 'VariableDeclaration' && kind === 'const') result.update(start, start + kind.length, 'let');
      },
    });
    return result.toString();
  },
};

/** The output plugins for any classic script. */
export function minify() {
  return [
    withoutConst,
    terser({
      ecma: 2020,
      compress: { passes: 2, inline: 1, sequences: false, unsafe_arrows: true },
      // A page that is not UTF-8 reads a classic script in its own encoding.
      format: { ascii_only: true, comments: false },
    }),
  ];
}

/** Goes on where terser stops, and puts `head` before the script. */
export function renameForGzip(head) {
  return {
    name: 'rename-for-gzip',
    renderChunk(code, { facadeModuleId, modules }) {
      const internal = internalMembers(sourceProgram(), facadeModuleId);
      // Libraries have members that their types do not tell.
      for (const [id, library] of Object.entries(modules)) {
        if (id.includes('node_modules')) library.code?.match(/\w+/g)?.forEach((word) => internal.delete(word));
      }
      return `${head}\n${chooseLetters(renameVariables(shortenMembers(code, internal)))}`;
    },
  };
}

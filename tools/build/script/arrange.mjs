// Lays out the modules of the one script.
import { relative } from 'node:path';
import { walk } from 'estree-walker';
import { parseAst } from 'rollup/parseAst';
import { ROOT } from '../../paths.mjs';
import { SEALED } from '../sealed.mjs';
import { withArrows } from './arrows.mjs';

/**
 * Like beside like, since gzip looks back only 32 KB. Found by trying; any order is correct, since a module still
 * comes after those that it imports.
 */
const ORDER = [
  'src/game/',
  'node_modules/lit',
  'art/',
  'icons',
  'chrome/styles/',
  'board/styles/',
  'src/app',
  'src/platform/',
  'src/chrome/',
  'src/replay-element',
];

const STUB = `import { serve } from './serve.js';\nexport function startSolver(postReply) {\nreturn serve(postReply);\n}`;

/** The variables of `code` that `user` may need. */
function sharedNames(code, user) {
  const mentioned = new Set();
  walk(parseAst(user), {
    enter({ type, name }, parent, role) {
      if (type === 'Identifier' && (parent.computed || (role !== 'key' && role !== 'property'))) mentioned.add(name);
    },
  });
  const names = [];
  for (const statement of parseAst(code).body) {
    for (const { id } of statement.declarations ?? [statement]) {
      if (!id) continue;
      walk(id, {
        enter({ name }, _parent, role) {
          if (role === 'key' || !mentioned.has(name)) return;
          if (statement.kind === 'let') throw new Error(`The solver and the page cannot share the variable ${name}.`);
          names.push(name);
        },
      });
    }
  }
  return names;
}

/**
 * Orders the modules for gzip, and seals the solver with all that it imports into `startSolver`.
 * Called with no argument, that function hands out the parts of the engine that it holds, so they stand only once.
 */
export function arrangeModules() {
  return {
    name: 'arrange-modules',
    transform: (_code, id) => (id === SEALED ? { code: STUB, map: { mappings: '' } } : null),
    renderChunk(_code, { modules, facadeModuleId: entry }) {
      const withImports = (ids, seen = new Set()) =>
        ids.flatMap((id) => {
          if (seen.has(id)) return [];
          seen.add(id);
          return [...withImports(this.getModuleInfo(id).importedIds, seen), id];
        });
      const codes = new Map(
        Object.entries(modules).map(([id, { code }]) => [id, code && id.endsWith('.ts') ? withArrows(code) : code]),
      );
      const codeOf = (ids) => ids.map((id) => codes.get(id) ?? '').join('\n');

      const inSolver = withImports(this.getModuleInfo(SEALED).importedIds);
      const inPage = withImports([entry], new Set([SEALED]));
      const shared = codeOf(inSolver.filter((id) => inPage.includes(id)));
      const solver = codeOf(inSolver.filter((id) => !inPage.includes(id)));
      const names = sharedNames(shared, codeOf(inPage.filter((id) => !inSolver.includes(id))));
      const body = `{\n${shared}\nif (!postReply) return [${names}];\n${solver}\n`;
      const sealed = `${codeOf([SEALED]).replace('{', () => body)}\nconst [${names}] = startSolver();`;

      const all = [...inPage, SEALED].sort();
      const order = withImports([
        ...ORDER.flatMap((part) => all.filter((id) => relative(ROOT, id).replaceAll('\\', '/').includes(part))),
        entry,
      ]);
      const first = order.findIndex((id) => inSolver.includes(id));
      const parts = order.map((id, index) =>
        index === first ? sealed : inSolver.includes(id) || id === SEALED ? '' : codeOf([id]),
      );
      return `(() => {\n'use strict';\n${parts.join('\n')}\n})();`;
    },
  };
}

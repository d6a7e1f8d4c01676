import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';

function wordsIn(node) {
  const words = new Set();
  walk(node, { enter: ({ type, name }) => void words.add(type === 'ThisExpression' ? 'this' : name) });
  return words;
}

/** The functions among these statements that would do the same as arrows. TypeScript allows no `new` on them. */
function convertible(statements) {
  const isFunction = ({ type }) => type === 'FunctionDeclaration';
  const functions = new Map(statements.filter(isFunction).map((node) => [node.id.name, node]));
  if (!functions.size) return [];
  // Only a declared function can be called from above its place, directly or by way of another.
  const reached = new Set();
  function reach(node) {
    if (!node || reached.has(node)) return;
    reached.add(node);
    for (const word of wordsIn(node)) reach(functions.get(word));
  }
  return statements.filter((node) => {
    if (!isFunction(node)) return reach(node);
    const words = wordsIn(node);
    return !reached.has(node) && !node.generator && !words.has('this') && !words.has('arguments');
  });
}

/** Writes functions as arrows, which are shorter. */
export function withArrows(code) {
  const result = new MagicString(code);
  walk(parseAst(code), {
    enter(node) {
      if (node.type !== 'Program' && node.type !== 'BlockStatement') return;
      for (const { start, end, id, async, body } of convertible(node.body)) {
        result.update(start, id.end, `const ${id.name} = ${async ? 'async' : ''}`);
        result.appendLeft(body.start, '=>').appendLeft(end, ';');
      }
    },
  });
  return result.toString();
}

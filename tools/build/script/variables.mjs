// The variables of a minified script, and better names than terser's for those of its two large scopes.
import { analyze } from 'eslint-scope';
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';
import { LETTERS, shortName } from './names.mjs';

/** A scope with more variables is the script's own, or the solver's. */
const LARGE = 60;
/** Functions need the first few letters for themselves. The others go to the most used variables of a large scope. */
const SPARE_LETTERS = [...LETTERS.slice(8)].reverse();

/** The syntax tree, its scopes from the outside in, and where an identifier is also a key, as in `{ x }`. */
export function readScopes(code) {
  const ast = parseAst(code);
  const shorthands = new Set();
  walk(ast, {
    enter(node) {
      node.range = [node.start, node.end];
      if (node.shorthand) shorthands.add(node.start);
    },
  });
  return { ast, shorthands, scopes: analyze(ast, { ecmaVersion: 2022 }).scopes };
}

export const usesOf = ({ identifiers, references }) => [...identifiers, ...references.map((use) => use.identifier)];

/** The variables from which those of a scope must differ, besides each other. */
export function outerVariables({ type, upper, through, variableScope }) {
  // A block may not declare the name of a `var` inside it, nor that of its `catch`.
  const caught = type === 'block' && upper.type === 'catch' ? upper.variables : [];
  const hoisted = variableScope.variables.filter(({ defs }) => defs.some(({ parent }) => parent?.kind === 'var'));
  return [...through.flatMap(({ resolved }) => resolved ?? []), ...caught, ...hoisted];
}

/** For each place in the list that the solver hands out, the place that receives it. */
function findHandover(ast) {
  let [given, received] = [[], []];
  walk(ast, {
    enter({ type, elements }, parent) {
      if (type === 'ArrayExpression' && parent.type === 'ReturnStatement' && elements.length > given.length)
        given = elements;
      if (type === 'ArrayPattern' && elements.length > received.length) received = elements;
    },
  });
  return new Map(given.map((node, index) => [node?.start, received[index]?.start]));
}

/** Names all variables afresh. What the solver shares with the page gets the same name in both. */
export function renameVariables(code) {
  const { ast, shorthands, scopes } = readScopes(code);
  const handover = findHandover(ast);
  /** By the place of the declaration, since a class's name is a variable both inside and outside it. */
  const names = new Map();
  const nameOf = (variable) => names.get(variable.identifiers[0]?.start);
  const result = new MagicString(code);

  for (const scope of scopes) {
    const variables = scope.variables.filter(({ identifiers }) => identifiers.length);
    const globals = scope.through.filter(({ resolved }) => !resolved).map(({ identifier }) => identifier.name);
    const taken = new Set([
      'do',
      'if',
      'in',
      'let',
      'new',
      'for',
      'var',
      'try',
      ...globals,
      ...[...outerVariables(scope), ...variables].map(nameOf),
    ]);
    function give(variable, name) {
      if (!name || taken.has(name) || nameOf(variable)) return;
      taken.add(name);
      names.set(variable.identifiers[0].start, name);
    }
    function giveFrom(index, some) {
      for (const variable of some) while (!nameOf(variable)) give(variable, shortName(index++));
    }

    if (variables.length > LARGE) {
      for (const variable of variables)
        for (const { start } of usesOf(variable)) give(variable, names.get(handover.get(start)));
      const spare = SPARE_LETTERS.filter((name) => !taken.has(name));
      const byUse = variables
        .filter((variable) => !nameOf(variable))
        .sort((a, b) => b.references.length - a.references.length);
      spare.forEach((name, index) => byUse[index] && give(byUse[index], name));
    }
    giveFrom(variables.length > LARGE ? LETTERS.length : 0, variables);
    for (const variable of variables) {
      for (const { name, start, end } of usesOf(variable)) {
        result.update(start, end, (shorthands.has(start) ? `${name}:` : '') + nameOf(variable));
      }
    }
  }
  return result.toString();
}

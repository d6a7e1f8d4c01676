// Terser numbers names through the whole script. Here each class starts again, so that classes look alike to gzip.
import { walk } from 'estree-walker';
import MagicString from 'magic-string';
import { parseAst } from 'rollup/parseAst';

/** By frequency in code: gzip gives the first ones the fewest bits. */
export const LETTERS = 'etsinoralcdhupfmgvwybkxjqzETSINORALCDHUPFMGVWYBKXJQZ';
/** Longer names start with one of the cheapest letters. */
const CHEAP = 16;

export function shortName(index) {
  return LETTERS[index] ?? LETTERS[index % CHEAP] + shortName(Math.floor((index - LETTERS.length) / CHEAP));
}

/** The first name that none of the sets has, which is then added to each. */
function claimName(sets) {
  for (let index = 0; ; index++) {
    const name = shortName(index);
    if (sets.some((set) => set.has(name))) continue;
    sets.forEach((set) => set.add(name));
    return name;
  }
}

/** The uses of each private name, class by class. A class inside another counts as part of it. */
export function privateNames(ast) {
  const classes = [];
  let depth = 0;
  walk(ast, {
    enter(node) {
      if (node.type === 'ClassBody' && depth++ === 0) classes.push(new Map());
      if (node.type === 'PrivateIdentifier')
        classes.at(-1).set(node.name, [...(classes.at(-1).get(node.name) ?? []), node]);
    },
    leave(node) {
      if (node.type === 'ClassBody') depth--;
    },
  });
  return classes.map((names) => [...names.values()]);
}

/** Renames all private members, and those in `internal`. */
export function shortenMembers(code, internal) {
  const ast = parseAst(code);
  const result = new MagicString(code);
  for (const names of privateNames(ast)) {
    names.forEach((uses, index) => uses.forEach(({ start, end }) => result.update(start, end, `#${shortName(index)}`)));
  }

  const uses = [];
  /** For each member, the sets of names that it must differ from. */
  const neighbours = new Map();
  // Spreading brings the fields of different classes into one object.
  const fields = new Set();
  walk(ast, {
    enter(node, parent, role) {
      const isProperty = node.type === 'Identifier' && (role === 'key' || role === 'property') && !parent.computed;
      if (isProperty && internal.has(node.name)) uses.push([node, parent.shorthand]);
      else if (isProperty && role === 'key') fields.add(node.name);
      if (node.type !== 'ClassBody') return;
      const own = new Set(node.body.map(({ key }) => key?.type === 'Identifier' && key.name));
      for (const { type, key } of node.body.filter(({ key }) => key?.type === 'Identifier' && internal.has(key.name))) {
        const sets = type === 'PropertyDefinition' ? [own, fields] : [own];
        neighbours.set(key.name, [...(neighbours.get(key.name) ?? []), ...sets]);
      }
    },
  });
  const names = new Map([...neighbours].map(([name, sets]) => [name, claimName(sets)]));
  for (const [{ name, start, end }, isShorthand] of uses) {
    if (names.has(name)) result.update(start, end, names.get(name) + (isShorthand ? `:${name}` : ''));
  }
  return result.toString();
}

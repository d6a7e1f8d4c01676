// Which members of classes the one script may rename: those whose spelling nothing else can see.
import ts from 'typescript';

function eachNode(root, visit) {
  visit(root);
  ts.forEachChild(root, (child) => eachNode(child, visit));
}

const isMember = (node) =>
  ts.isClassElement(node) ||
  ts.isTypeElement(node) ||
  ts.isObjectLiteralElement(node) ||
  ts.isEnumMember(node) ||
  (ts.isParameter(node) && node.modifiers);
const isPlainClass = (node) =>
  ts.isClassDeclaration(node) && !node.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
const isOwn = (node) => !node.getSourceFile().isDeclarationFile;

/** The declarations that a host can reach from the entry's exports, through types of any depth. */
function publicDeclarations(checker, entry) {
  const seen = new Set();
  const declarations = new Set();
  function visit(type) {
    if (seen.has(type)) return;
    seen.add(type);
    if (type.isUnionOrIntersection()) return type.types.forEach(visit);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference) checker.getTypeArguments(type).forEach(visit);
    for (const index of checker.getIndexInfosOfType(type)) visit(index.type);
    for (const member of type.getProperties()) {
      if (member.name.startsWith('#') || member.declarations?.some(isOwn) === false) continue;
      member.declarations?.forEach((declaration) => declarations.add(declaration));
      visit(checker.getTypeOfSymbol(member));
    }
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      visit(signature.getReturnType());
      for (const parameter of signature.parameters) visit(checker.getTypeOfSymbol(parameter));
    }
  }
  for (const exported of checker.getExportsOfModule(checker.getSymbolAtLocation(entry))) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    visit(checker.getTypeOfSymbol(symbol));
    visit(checker.getDeclaredTypeOfSymbol(symbol));
  }
  return declarations;
}

/** The name that `a.name` or `const { name } = a` reads, and the node that has the type of `a`. */
function accessOf(node) {
  if (ts.isPropertyAccessExpression(node)) return [node.name.text, node.expression];
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent))
    return [(node.propertyName ?? node.name).text, node.parent];
  return [];
}

/**
 * The names that may change. A name stays as it is unless all of this holds:
 * only classes that extend nothing declare it, and no interface, object literal or library does;
 * no public type leads to it; no string spells it; and the checker finds the member wherever it is read.
 */
export function internalMembers(program, entry) {
  const checker = program.getTypeChecker();
  const exposed = publicDeclarations(checker, program.getSourceFile(entry));
  const members = new Set();
  const kept = new Set();
  const accesses = [];
  for (const file of program.getSourceFiles()) {
    eachNode(file, (node) => {
      if (ts.isStringLiteralLike(node) && !file.isDeclarationFile) kept.add(node.text);
      if (!file.isDeclarationFile) accesses.push(accessOf(node));
      if (!isMember(node) || !node.name || !ts.isIdentifier(node.name)) return;
      const { text } = node.name;
      if (file.isDeclarationFile || !isPlainClass(node.parent) || exposed.has(node)) kept.add(text);
      else members.add(text);
    });
  }
  for (const name of kept) members.delete(name);
  for (const [name, holder] of accesses) {
    if (members.has(name) && !checker.getTypeAtLocation(holder).getNonNullableType().getProperty(name))
      members.delete(name);
  }
  return members;
}

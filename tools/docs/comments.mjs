import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths.mjs';

/** The doc comment on each key of an object that a source file declares, by key. */
export function commentsOnKeys(file, name) {
  const source = ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true);
  const firstBelow = (node, isWanted) =>
    ts.forEachChild(node, (child) => (isWanted(child) ? child : firstBelow(child, isWanted)));
  const declaration = firstBelow(source, (node) => ts.isVariableDeclaration(node) && node.name.text === name);
  const { properties } = firstBelow(declaration, ts.isObjectLiteralExpression);
  return Object.fromEntries(properties.map((key) => [key.name.text, ts.getJSDocCommentsAndTags(key)[0].comment]));
}

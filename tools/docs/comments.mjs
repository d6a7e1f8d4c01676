// Reads doc comments from the source, for the docs' tables.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths.mjs';

const firstBelow = (node, isWanted) =>
  ts.forEachChild(node, (child) => (isWanted(child) ? child : firstBelow(child, isWanted)));

function declarationIn(file, name, isOfKind) {
  const source = ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true);
  const declaration = firstBelow(source, (node) => isOfKind(node) && node.name.text === name);
  if (!declaration) throw new Error(`${file} does not declare ${name}.`);
  return declaration;
}

function commentOn(key) {
  const [doc] = ts.getJSDocCommentsAndTags(key);
  if (!doc) throw new Error(`${key.name.text} in ${key.getSourceFile().fileName} needs a doc comment.`);
  return doc.comment;
}

/** The doc comment on each key of an object that a source file declares, by key. */
export function commentsOnKeys(file, name) {
  const { properties } = firstBelow(declarationIn(file, name, ts.isVariableDeclaration), ts.isObjectLiteralExpression);
  return Object.fromEntries(properties.map((key) => [key.name.text, commentOn(key)]));
}

/** Each member of an interface, with its doc comment and, if its type is a literal, the names of that type's fields. */
export function membersOf(file, name) {
  return declarationIn(file, name, ts.isInterfaceDeclaration).members.map((member) => ({
    name: member.name.text,
    comment: commentOn(member),
    fields: (member.type.members ?? []).map((field) => field.name.text + (field.questionToken ? '?' : '')),
  }));
}

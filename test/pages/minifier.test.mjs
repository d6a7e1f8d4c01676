// The build's own renaming must never change what a script does.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { analyze } from 'eslint-scope';
import { walk } from 'estree-walker';
import { parseAst } from 'rollup/parseAst';
import ts from 'typescript';
import { chooseLetters } from '../../tools/build/script/letters.mjs';
import { internalMembers } from '../../tools/build/script/members.mjs';
import { shortenMembers } from '../../tools/build/script/names.mjs';
import { DIST } from '../../tools/paths.mjs';

test('a member is internal only if nothing can see its spelling', (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'members-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const entry = join(folder, 'index.ts');
  writeFileSync(
    entry,
    `interface Stored { inType?: number }
    class Inner { hidden = 1; hiddenToo() {} inType = 1; inLiteral = 1; inString = 1; inRecord = 1; inAny = 1; toJSON() {} }
    class Child extends Inner { inChild = 1 }
    class Result { returned = 1 }
    export class Api { call() { return Promise.resolve([new Result()]); } }
    declare const record: Record<string, number>, anything: any, inner: Inner | undefined;
    const { inRecord } = record;
    [inner?.hidden, inner?.['inString'], { inLiteral: 1 }, anything.inAny];`,
  );
  const program = ts.createProgram([entry], { strict: true, lib: ['lib.es2015.d.ts'], types: [] });
  assert.deepEqual([...internalMembers(program, entry)], ['hidden', 'hiddenToo']);
});

test('shortened members stay apart', () => {
  const code = `class A { #one = 1; first = 2; e = 3; sum() { return this.#one + this.first + this.e; }
      inner() { return new (class { #two = 4; of(a) { return [a.#one, this.#two]; } })().of(this); } }
    class B { second = 5; other() { return 6; } sum() { return this.second; } }
    const { first, second } = { ...new A(), ...new B() };
    JSON.stringify([first, second, new A().sum(), new B().sum(), new B().other(), new A().inner()]);`;
  const short = shortenMembers(code, new Set(['first', 'second', 'sum', 'other']));
  assert.doesNotMatch(short, /#one|\.first|sum|other/);
  assert.equal(runInNewContext(short), '[2,5,6,5,6,[1,4]]');
});

/** For each use of a variable, where it is declared. */
function bindings(code) {
  const ast = parseAst(code);
  walk(ast, { enter: (node) => void (node.range = [node.start, node.end]) });
  const { scopes } = analyze(ast, { ecmaVersion: 2022 });
  return scopes.flatMap(({ references }) => references.map(({ resolved }) => resolved?.identifiers[0]?.start)).join();
}

test('with other letters, every variable of a script still means the same', () => {
  const code = readFileSync(join(DIST, 'embed.js'), 'utf8');
  const changed = chooseLetters(code);
  assert.notEqual(changed, code);
  assert.equal(bindings(changed), bindings(code));
});

test('no language script carries the table of variants', () => {
  const hasTable = (file) => /faceDownRows:\d/.test(readFileSync(join(DIST, file), 'utf8'));
  assert.ok(hasTable('napoleon-solitaire.js'));
  for (const tag of ['de', 'es', 'fr', 'ja']) assert.ok(!hasTable(`locales/${tag}.js`), tag);
});

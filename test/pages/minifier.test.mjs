// The build's own renaming must never change what a script does.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { withArrows } from '../../tools/build/script/arrows.mjs';
import { chooseLetters } from '../../tools/build/script/letters.mjs';
import { internalMembers } from '../../tools/build/script/members.mjs';
import { shortenMembers } from '../../tools/build/script/names.mjs';
import { readScopes, renameVariables } from '../../tools/build/script/variables.mjs';
import { LOCALES } from '../../tools/locales.mjs';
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

test('a function becomes an arrow only if it does the same as one', () => {
  const code = `const early = twice(2);
    function twice(n) { return sum(n, n); }
    function sum(a, b) { return a + b; }
    function late() { return 6; }
    function count() { return arguments.length; }
    function own() { return this.n; }
    [early, count(1, 2, 3), own.call({ n: 5 }), late()].join();`;
  assert.doesNotMatch(withArrows(code), /function late/);
  assert.equal(runInNewContext(withArrows(code)), '4,3,5,6');
});

/** For each use of a variable, which one it is. */
function bindings(code) {
  const { scopes } = readScopes(code);
  const numbers = new Map(scopes.flatMap(({ variables }) => variables).map((variable, index) => [variable, index]));
  const uses = scopes.flatMap(({ references }) => references);
  return uses.map(({ resolved, identifier }) => numbers.get(resolved) ?? identifier.name).join();
}

test('under other names, every variable of the script still means the same', () => {
  const code = readFileSync(join(DIST, 'napoleon-solitaire.js'), 'utf8').split('*/\n')[1];
  const renamed = renameVariables(code);
  const lettered = chooseLetters(renamed);
  assert.equal(new Set([code, renamed, lettered]).size, 3);
  assert.equal(new Set([code, renamed, lettered].map(bindings)).size, 1);
});

test('no language script carries the table of variants', () => {
  const hasTable = (file) => /faceDownRows:\d/.test(readFileSync(join(DIST, file), 'utf8'));
  assert.ok(hasTable('napoleon-solitaire.js'));
  for (const tag of LOCALES) assert.ok(!hasTable(`locales/${tag}.js`), tag);
});

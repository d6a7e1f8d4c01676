// The linter holds the direction in which the folders of src/ import each other.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import { ROOT } from '../../tools/paths.mjs';

const eslint = new ESLint({ cwd: ROOT });

async function isRefused(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: join(ROOT, 'src', file) });
  return messages.some(({ ruleId }) => /no-restricted-/.test(ruleId));
}

/** What each folder may import, as docs/contributors/architecture.md has it. Of those in brackets, only the types. */
const MAY_IMPORT = {
  helpers: '',
  engine: 'helpers',
  solver: 'helpers engine',
  i18n: 'helpers engine',
  game: 'helpers engine (solver)',
  board: 'helpers engine i18n',
  chrome: 'helpers engine i18n board (game)',
  platform: 'helpers engine i18n game solver',
  attributes: 'helpers engine game',
  app: 'helpers engine i18n game board chrome platform attributes',
  elements: 'helpers engine i18n game board chrome platform attributes app',
  authoring: 'helpers engine game attributes (index.js)',
  embed: 'helpers attributes (index.js)',
  typings: 'index.js (attributes)',
};

const entries = readdirSync(join(ROOT, 'src'), { withFileTypes: true });
const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
const filesAtTop = entries.filter((entry) => entry.isFile()).map(({ name }) => name.replace(/ts$/, 'js'));

for (const folder of folders) {
  test(`src/${folder} imports only what it may, types included`, async () => {
    const allowed = [];
    for (const other of [...folders, ...filesAtTop].filter((name) => name !== folder)) {
      const path = `../${other}${folders.includes(other) ? '/some.js' : ''}`;
      const takes = async (kind) => !(await isRefused(`${folder}/new.ts`, `import ${kind} { Some } from '${path}';`));
      if (await takes('')) allowed.push(other);
      else if (await takes('type')) allowed.push(`(${other})`);
    }
    assert.deepEqual(allowed.sort(), MAY_IMPORT[folder].split(' ').filter(Boolean).sort());
  });
}

test('a file in a subfolder may import its own folder’s, even one named like a file at the top', async () => {
  assert.equal(await isRefused('chrome/dialogs/new.ts', `import '../replay.js';`), false);
  assert.equal(await isRefused('chrome/dialogs/new.ts', `import '../../replay.js';`), true);
});

test('there is no way round it', async () => {
  for (const [file, code] of [
    ['board/art/new.ts', `import type { Game } from '../../game/game.js';`],
    ['board/new.ts', `export type { Game } from '../game/game.js';`],
    ['board/new.ts', `export * from '../game/game.js';`],
    ['board/new.ts', `export type Game = import('../game/game.js').Game;`],
    ['board/new.ts', `await import('../game/game.js');`],
    ['game/new.ts', `import type { ReactiveElement } from 'lit';`],
    ['game/new.ts', `localStorage.clear();`],
  ]) {
    assert.ok(await isRefused(file, code), code);
  }
});

import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../tools/paths.mjs';
import { startServer } from '../../tools/server.mjs';
import { assertHints, assertPlayable, dealt, gameOf, playByClicks, tagFor, wonGame } from '../pages/game.mjs';
import { documentWith, pageTest } from '../pages/harness.mjs';
import { asScript, assertWorkerAnswered, spyOnWorkers } from '../pages/spies.mjs';
import { npm, npx, pack, run, scratchFolder } from './install.mjs';

const RECORD = wonGame('little-napoleon');
const DAY = '2027-03-04';
const tarball = pack();

const IMPORT_MAP = {
  imports: {
    'napoleon-solitaire': '/node_modules/napoleon-solitaire/dist/esm/index.js',
    lit: '/node_modules/lit/index.js',
    'lit/': '/node_modules/lit/',
    'lit-element/': '/node_modules/lit-element/',
    'lit-html': '/node_modules/lit-html/lit-html.js',
    'lit-html/': '/node_modules/lit-html/',
    '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  },
};

const WAYS_TO_LOAD = {
  'a script tag': '<script src="/node_modules/napoleon-solitaire/dist/napoleon-solitaire.js"></script>',
  'an import map': `<script type="importmap">${JSON.stringify(IMPORT_MAP)}</script>
    <script type="module">import 'napoleon-solitaire';</script>`,
};

// A git URL gives the last commit, not the working tree.
const SOURCES = { 'npm pack': tarball, 'a git URL': `git+${pathToFileURL(ROOT)}` };

const projects = Object.entries(SOURCES).map(([name, source]) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  npm(folder, 'install', source);
  return { name, folder };
});

const server = await startServer({ folders: Object.fromEntries(projects.map(({ folder }, i) => [`/${i}/`, folder])) });
after(() => server.close());

for (const [index, { name, folder }] of projects.entries()) {
  test(`from ${name}: every module entry works in Node`, () => {
    copyFileSync(new URL('server-side.mjs', import.meta.url), join(folder, 'server-side.mjs'));
    run(folder, process.execPath, 'server-side.mjs', JSON.stringify(RECORD));
  });

  for (const [way, markup] of Object.entries(WAYS_TO_LOAD)) {
    pageTest(`from ${name}: ${way} plays`, async ({ visit }) => {
      const body = asScript(spyOnWorkers) + markup.replaceAll('/node_modules', `/${index}$&`) + tagFor(RECORD);
      const page = await visit(server.add(documentWith(body)));
      await assertPlayable(await dealt(page));
      await assertHints(page);
      await assertWorkerAnswered(page);
    });
  }

  pageTest(`from ${name}: the day's endgame is the server's, and is won by clicks`, async ({ visit }) => {
    const script = WAYS_TO_LOAD['a script tag'].replace('/node_modules', `/${index}$&`);
    const page = await visit(server.add(documentWith(script + tagFor(RECORD))));
    await dealt(page);
    await page.evaluate((daily) => window.board.newGame({ seed: 'daily', daily, endgame: true }), DAY);
    const solver = pathToFileURL(join(folder, 'node_modules/napoleon-solitaire/dist/esm/solver.js'));
    const { layout, moves } = (await import(solver)).pickEndgame(RECORD.variant, DAY);
    assert.equal((await gameOf(page)).layout, layout);
    await playByClicks(page, moves);
    assert.equal((await gameOf(page)).status, 'won');
  });
}

test('the tarball holds the build, the manifest, the docs and the source, and no tests or tools', () => {
  const files = run(ROOT, 'tar', '-tzf', tarball).trim().split('\n');
  for (const name of ['dist/embed.html', 'dist/embed.js', 'custom-elements.json', 'LICENSE']) {
    assert.ok(files.includes(`package/${name}`), name);
  }
  assert.deepEqual(
    files.filter((file) => /^package\/(?!(dist|docs|src)\/).*\//.test(file)),
    [],
  );
});

test('a translator finds the guide in the installed package, and each file that it links to', () => {
  const guide = pathToFileURL(join(projects[0].folder, 'node_modules/napoleon-solitaire/docs/hosts/languages.md'));
  const links = [...readFileSync(guide, 'utf8').matchAll(/\]\(([^:#)]+)[#)]/g)].map(([, path]) => path);
  assert.ok(
    links.some((path) => path.endsWith('/en.ts')),
    'The guide links to the English texts.',
  );
  assert.deepEqual(
    links.filter((path) => !existsSync(new URL(path, guide))),
    [],
  );
});

test('publint is clean', () => void npx(ROOT, 'publint', 'run', tarball, '--strict'));

test('attw is clean', () =>
  void npx(ROOT, 'attw', tarball, '--profile', 'esm-only', '--include-entrypoints', 'locales/de'));

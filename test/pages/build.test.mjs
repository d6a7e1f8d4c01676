// Minifying and bundling, by our build or by a host's, change nothing that the source does.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { bundleScript } from '../../tools/bundle-script.mjs';
import { gameFiles } from '../../tools/kits/files.mjs';
import { LOCALES } from '../../tools/locales.mjs';
import { DIST, ROOT } from '../../tools/paths.mjs';
import { assertHints, dealt } from './game.mjs';
import { pageTest, SCRIPT, server } from './harness.mjs';
import { asScript, assertWorkerAnswered, spyOnWorkers } from './spies.mjs';

const MAIN = 'napoleon-solitaire.js';
const LANGUAGES = LOCALES.map((tag) => `locales/${tag}.js`);
const SCRIPTS = [MAIN, 'embed.js', ...LANGUAGES];

const read = (name) => readFileSync(join(DIST, name), 'utf8');

/** The tag of a script that a host has bundled from our modules. */
const bundledModules = (options) =>
  `<script src="${server.addScript(bundleScript(join(DIST, 'esm/index.js'), { nodePaths: [join(ROOT, 'node_modules')], ...options }))}" defer></script>`;

/** The CSS rules of both elements, as the browser has read them. */
async function cssRulesOf(page) {
  const rules = await page.$$eval('napoleon-solitaire, napoleon-replay', (elements) =>
    elements
      .flatMap(({ shadowRoot }) => [...shadowRoot.adoptedStyleSheets, ...shadowRoot.styleSheets])
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  // A browser keeps a value with `var()` as it was written, so spelling that has no meaning is evened out.
  return rules.map((rule) =>
    rule
      .replace(/\/\*.*?\*\//gs, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([,/*]) ?/g, '$1')
      .replace(/(?<=\() | (?=\))/g, '')
      .replaceAll("'", '"'),
  );
}

pageTest('the script has the same CSS rules as the modules, whose CSS is the source’s', async ({ open }) => {
  const tags = '<napoleon-solitaire seed="1"></napoleon-solitaire><napoleon-replay seed="1"></napoleon-replay>';
  const source = await cssRulesOf(await dealt(await open(bundledModules() + tags)));
  const built = await cssRulesOf(await dealt(await open(SCRIPT + tags)));
  assert.ok(source.length > 100, `${source.length} rules`);
  assert.deepEqual(built, source);
});

for (const options of [{ keepNames: true, minify: true }, { target: 'es2020' }]) {
  pageTest(`the worker runs after esbuild with ${JSON.stringify(options)}`, async ({ open }) => {
    const tag = '<napoleon-solitaire variant="little-napoleon"></napoleon-solitaire>';
    const page = await dealt(await open(asScript(spyOnWorkers) + bundledModules(options) + tag));
    await assertHints(page);
    await assertWorkerAnswered(page);
  });
}

test('each entry of the package has its code and its types in the build', () => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const entries = Object.values(exports).filter((entry) => typeof entry === 'object');
  for (const path of entries.flatMap(Object.values)) {
    assert.ok(existsSync(join(DIST, path.replace('./dist/', '').replace('*', 'de'))), path);
  }
});

test('the scripts are ASCII, but for the names in the licence comment', () => {
  for (const name of SCRIPTS)
    assert.deepEqual(
      read(name)
        .replace(/\/\*!.*?\*\//s, '')
        .match(/[\x80-\uffff]/g),
      null,
      name,
    );
});

test('no language script carries the table of variants', () => {
  const hasTable = (name) => /faceDownRows:\d/.test(read(name));
  assert.deepEqual([MAIN, ...LANGUAGES].filter(hasTable), [MAIN]);
});

test('each script names its source map, which holds the sources under their paths in the package', () => {
  for (const name of SCRIPTS) {
    assert.ok(read(name).endsWith(`//# sourceMappingURL=${basename(name)}.map\n`), name);
    assert.ok(!read(`${name}.map`).includes(ROOT), `${name}.map names the checkout`);
    const { sources, sourcesContent } = JSON.parse(read(`${name}.map`));
    for (const source of sources) assert.match(source, /^napoleon-solitaire\/(src|node_modules)\//);
    assert.equal(sourcesContent.filter(Boolean).length, sources.length, name);
  }
});

test('the source map leads to the right line, in the sealed solver too', () => {
  const lines = read(MAIN).split('\n');
  const map = new SourceMap(JSON.parse(read(`${MAIN}.map`)));
  for (const code of ['new Worker(', 'new MessageChannel']) {
    const line = lines.findIndex((text) => text.includes(code));
    const { originalSource, originalLine } = map.findEntry(line, lines[line].indexOf(code));
    const source = readFileSync(join(ROOT, originalSource.replace('napoleon-solitaire/', '')), 'utf8');
    assert.ok(source.split('\n')[originalLine].includes(code), `${code} at ${originalSource}:${originalLine + 1}`);
  }
});

test('the scripts of the kits, which have no source maps, name none', () => {
  for (const [name, bytes] of Object.entries(gameFiles())) assert.ok(!bytes.includes('sourceMappingURL'), name);
});

// Writes custom-elements.json and the generated parts of docs/ and the demo. With --check it only says which are stale.
// Either way, it fails if a page has a broken link.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { ROOT } from '../paths.mjs';
import { gameLists } from './games.mjs';
import { brokenLinks } from './links.mjs';
import { createManifest, elementOf } from './manifest.mjs';
import { reasons } from './reasons.mjs';
import { fillTables, tablesOf } from './tables.mjs';

const isCheck = process.argv.includes('--check');

function update(file, text) {
  const path = join(ROOT, file);
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  if (isCheck) {
    console.error(`${file} is stale: run \`npm run docs\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(path, text);
    console.log(`Wrote ${file}`);
  }
}

const manifest = createManifest();
update('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);

const replayTables = Object.entries(tablesOf(elementOf(manifest, 1))).map(([name, table]) => [`replay-${name}`, table]);
const tables = { ...tablesOf(elementOf(manifest)), ...Object.fromEntries(replayTables), ...gameLists, reasons };
const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`);
const pages = [...readdirSync(ROOT), ...docs].filter((name) => name.endsWith('.md'));
for (const file of [...pages, 'demo/index.html']) {
  const filepath = join(ROOT, file);
  const text = readFileSync(filepath, 'utf8');
  if (!/^ *<!-- generated:/m.test(text)) continue;
  update(file, await format(fillTables(text, tables), { ...(await resolveConfig(filepath)), filepath }));
}

for (const page of pages) {
  for (const link of brokenLinks(join(ROOT, page))) {
    console.error(`${page} links to ${link}, which does not exist.`);
    process.exitCode = 1;
  }
}

import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { rollup } from 'rollup';
import ts from 'typescript';
import builds from '../../rollup.config.mjs';
import { pageWithLocales } from '../locales.mjs';
import { DEMO, DIST, ROOT } from '../paths.mjs';
import { buildDemoFiles } from './demo.mjs';
import { thirdPartyLicences } from './notices.mjs';

const LICENCES = 'THIRD-PARTY-LICENSES.txt';
const SCRIPTS = ['napoleon-solitaire.js', 'embed.js'];
/** What a site serves; the rest of the build is for bundlers. */
const STATIC_FILES = [
  ...SCRIPTS,
  ...SCRIPTS.map((name) => `${name}.map`),
  'locales',
  'embed.html',
  'reserve.css',
  LICENCES,
];

async function bundle({ output, ...input }) {
  // Rollup only warns of an import that it cannot find, and then writes a broken file.
  const onLog = (level, log, print) => print(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
  const build = await rollup({ ...input, onLog });
  await build.write(output);
  await build.close();
}

/** Writes the types without checking them, which is the job of `npm run lint`. */
function writeTypes() {
  const overrides = { noCheck: true, outDir: join(DIST, 'types') };
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile(join(ROOT, 'tsconfig.json'), overrides, ts.sys);
  const { emitSkipped } = ts.createProgram(fileNames, options).emit();
  if (emitSkipped) throw new Error('TypeScript could not write the types: see `npm run lint`.');
  copy(join(ROOT, 'src/typings'), join(DIST, 'types/typings'));
}

const copy = (from, to) => cpSync(from, to, { recursive: true });

// By name, since DIST_DIR may be a folder that holds other things.
function clean(folder) {
  for (const name of ['esm', 'types', ...STATIC_FILES]) rmSync(join(folder, name), { recursive: true, force: true });
}

clean(DIST);
await Promise.all(builds.map(bundle));
writeTypes();
copy(join(ROOT, 'src/embed/reserve.css'), join(DIST, 'reserve.css'));
writeFileSync(join(DIST, 'embed.html'), pageWithLocales(join(ROOT, 'src/embed/embed.html')));
writeFileSync(join(DIST, LICENCES), thirdPartyLicences());

// With a copy of its own, demo/ can be published as it is.
if (!process.env.DIST_DIR) {
  clean(join(DEMO, 'dist'));
  for (const name of STATIC_FILES) copy(join(DIST, name), join(DEMO, 'dist', name));
  await buildDemoFiles();
}

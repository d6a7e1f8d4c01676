// The WordPress plugin, as the zip that Plugins → Upload takes.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform } from 'esbuild';
import { zipSync } from 'fflate';
import { bundleScript } from '../bundle-script.mjs';
import { importSource } from '../import-source.mjs';
import { LANGUAGES } from '../locales.mjs';
import { DIST, ROOT } from '../paths.mjs';
import { gameFiles } from './files.mjs';

const SOURCE = join(ROOT, 'integrations/wordpress');

/** A file, or all those below a folder, by their paths in the plugin. */
function filesAt(path, name) {
  if (!statSync(path).isDirectory()) return { [name]: readFileSync(path) };
  const below = (entry) => filesAt(join(path, entry), name ? `${name}/${entry}` : entry);
  return Object.assign({}, ...readdirSync(path).sort().map(below));
}

/** The languages are those of the last build. */
export async function readCatalogue() {
  const { catalogueOf } = await importSource('../integrations/wordpress/catalogue/index');
  const read = async ({ tag, name }) => {
    const locale = await import(pathToFileURL(join(DIST, `esm/locales/${tag}.js`)));
    return { tag, name, messages: locale.default, texts: locale.pluginTexts };
  };
  const others = LANGUAGES.filter(({ tag }) => tag !== 'en');
  return catalogueOf(await Promise.all(others.map(read)));
}

/** Optimisers leave a script alone whose name says that it is minified. */
const minifiedName = (name) => name.replace(/\.js$/, '.min.js');

function blockWith(fields, template) {
  const block = JSON.parse(template);
  for (const [name, { type }] of Object.entries(fields)) {
    block.attributes[name] = { type: type === 'flag' ? 'boolean' : 'string' };
  }
  return JSON.stringify(block, null, 2);
}

/** What PHP writes beside each board. */
async function boardCss() {
  const sheets = [join(DIST, 'reserve.css'), join(SOURCE, 'plugin/board.css')].map((path) => readFileSync(path));
  const { code } = await transform(sheets.join('\n'), { loader: 'css', minifyWhitespace: true });
  // WordPress would take the selector `[layout]` for another plugin's shortcode of that name.
  return code.trim().replaceAll('[', '[ ');
}

/** Writes `wordpress.zip` into the folder, from the last build, and returns its path. */
export async function buildWordPressKit(folder) {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json')));
  const catalogue = await readCatalogue();
  const files = Object.assign(
    filesAt(join(SOURCE, 'plugin'), ''),
    filesAt(join(ROOT, 'LICENSE'), 'LICENSE'),
    ...Object.entries(gameFiles()).map(([name, bytes]) => ({ [`game/${minifiedName(name)}`]: bytes })),
    // The plugin directory asks for the source of minified code.
    filesAt(join(ROOT, 'src'), 'source'),
    { 'editor.js': bundleScript(join(SOURCE, 'editor/index.ts')) },
  );
  for (const name of ['napoleon-solitaire.php', 'readme.txt']) {
    files[name] = String(files[name]).replace('{{version}}', version);
  }
  files['block.json'] = blockWith(catalogue.fields, files['block.json']);

  const hash = Object.values(files).reduce((hash, content) => hash.update(content), createHash('sha256'));
  const revision = hash.digest('hex').slice(0, 12);
  files['catalogue.json'] = JSON.stringify({ ...catalogue, revision, boardCss: await boardCss() });

  const entries = Object.entries(files).map(([name, content]) => [`napoleon-solitaire/${name}`, Buffer.from(content)]);
  const path = join(folder, 'wordpress.zip');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, zipSync(Object.fromEntries(entries)));
  return path;
}

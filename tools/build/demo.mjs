// What the demo needs besides the game: its downloads, and its builder's readers.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleScript } from '../bundle-script.mjs';
import { builtScripts, gameFiles, readFiles, writeZip } from '../kits/files.mjs';
import { portalKit } from '../kits/portals.mjs';
import { buildWordPressKit } from '../kits/wordpress.mjs';
import { DEMO, DIST } from '../paths.mjs';

export async function buildDemoFiles() {
  const folder = join(DEMO, 'built');
  rmSync(folder, { recursive: true, force: true });
  const files = { ...gameFiles(), ...builtScripts(['embed.js']), ...readFiles(DIST, ['embed.html', 'reserve.css']) };
  writeZip(join(folder, 'solitaire.zip'), files);
  for (const name of ['itch', 'poki', 'crazygames']) writeZip(join(folder, `${name}.zip`), portalKit(name));
  await buildWordPressKit(folder);
  const readers = bundleScript('demo/readers.ts', { globalName: 'readers', minify: true });
  writeFileSync(join(folder, 'readers.js'), readers);
}

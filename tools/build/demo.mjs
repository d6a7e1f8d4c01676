// What the demo needs besides the game: its downloads, and its builder's script.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleScript } from '../bundle-script.mjs';
import { builtScripts, gameFiles, readFiles, writeFolder, writeZip } from '../kits/files.mjs';
import { portalKit } from '../kits/portals.mjs';
import { buildWordPressKit } from '../kits/wordpress.mjs';
import { LANGUAGES } from '../locales.mjs';
import { DEMO, DIST } from '../paths.mjs';

export async function buildDemoFiles() {
  const folder = join(DEMO, 'built');
  rmSync(folder, { recursive: true, force: true });
  const files = { ...gameFiles(), ...builtScripts(['embed.js']), ...readFiles(DIST, ['embed.html', 'reserve.css']) };
  writeZip(join(folder, 'solitaire.zip'), files);
  // The portal's frame takes its style sheets only from its own folder.
  const look = join(DEMO, 'portal-look');
  writeFolder(join(folder, 'portal-frame'), { ...files, ...readFiles(look, readdirSync(look)) });
  for (const name of ['itch', 'poki', 'crazygames']) writeZip(join(folder, `${name}.zip`), portalKit(name));
  await buildWordPressKit(folder);
  const define = { SHIPPED_LANGUAGES: JSON.stringify(LANGUAGES) };
  writeFileSync(join(folder, 'builder.js'), bundleScript('demo/builder/main.ts', { define, minify: true }));
}

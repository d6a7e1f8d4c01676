// Writes the portals’ kits and the WordPress plugin from the last build, into kits/ or the folder that is named.
import { join, resolve } from 'node:path';
import { ROOT } from '../paths.mjs';
import { writeFolder, writeZip } from './files.mjs';
import { portalKit } from './portals.mjs';
import { buildWordPressKit } from './wordpress.mjs';

const folder = resolve(process.argv[2] ?? join(ROOT, 'kits'));

writeZip(join(folder, 'itch.zip'), portalKit('itch'));
for (const name of ['poki', 'crazygames']) writeFolder(join(folder, name), portalKit(name));
await buildWordPressKit(folder);
console.log(`In ${folder}: wordpress.zip, itch.zip, poki/ and crazygames/`);

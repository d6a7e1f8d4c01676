import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleScript } from '../bundle-script.mjs';
import { pageWithLocales } from '../locales.mjs';
import { ROOT } from '../paths.mjs';
import { GAMES } from '../variants.mjs';
import { gameFiles, readFiles } from './files.mjs';

export const PORTALS = join(ROOT, 'integrations/portals');

/** The cover pictures that each portal asks for. Poki's has no words. */
export const COVERS = {
  poki: [{ width: 628, height: 628, hasTitle: false }],
  crazygames: [
    { width: 1920, height: 1080, hasTitle: true },
    { width: 800, height: 1200, hasTitle: true },
    { width: 800, height: 800, hasTitle: true },
  ],
  itch: [{ width: 630, height: 500, hasTitle: true }],
};

export const coverFile = ({ width, height }) => `covers/${width}x${height}.png`;

function settingsFile() {
  const games = GAMES.map(({ id }) => `//   ${id}`).join('\n');
  return readFileSync(join(PORTALS, 'settings.js'), 'utf8').replace('// {{games}}', games);
}

/** The files of a portal's kit. Its adapter is not minified, so that a portal's reviewer can read it. */
export function portalKit(name) {
  return {
    'index.html': Buffer.from(pageWithLocales(join(PORTALS, 'index.html'))),
    ...readFiles(PORTALS, COVERS[name].map(coverFile)),
    'settings.js': Buffer.from(settingsFile()),
    'portal.js': Buffer.from(bundleScript(join(PORTALS, `${name}.ts`))),
    ...gameFiles(),
  };
}

// The engine's table of games with their English names, straight from the source, for the tools that list them.
import { buildSync } from 'esbuild';
import { ROOT } from './paths.mjs';

const contents = `export * from './src/engine/variants.ts'; export * from './src/i18n/en.ts';`;
const { outputFiles } = buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: 'esm', write: false });
const { variants, NICKNAMES, en } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

export const GAMES = Object.entries(variants).map(([id, rules]) => ({
  id,
  name: en.variants[id],
  nicknames: NICKNAMES[id] ?? [],
  ...rules,
}));

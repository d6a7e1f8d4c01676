// The engine's table of games with their English names, straight from the source, for the tools that list them.
import { importSource } from './import-source.mjs';

const { variants, NICKNAMES, en } = await importSource('engine/variants', 'i18n/en');

export const GAMES = Object.entries(variants).map(([id, rules]) => ({
  id,
  name: en.variants[id],
  nicknames: NICKNAMES[id] ?? [],
  ...rules,
}));

// The add-on languages: one for each file in src/i18n/locales/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './paths.mjs';

export const LOCALES = readdirSync(join(ROOT, 'src/i18n/locales')).map((file) => basename(file, '.ts'));

/** A page, with a script tag for each language in the place of `<!-- locale scripts -->`. */
export function pageWithLocales(path) {
  const tags = (_, indent) => LOCALES.map((tag) => `${indent}<script src="locales/${tag}.js"></script>`).join('\n');
  return readFileSync(path, 'utf8').replace(/( *)<!-- locale scripts -->/, tags);
}

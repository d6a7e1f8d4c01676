// The add-on languages: one for each file in src/i18n/locales/.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './paths.mjs';

export const LOCALES = readdirSync(join(ROOT, 'src/i18n/locales')).map((file) => basename(file, '.ts'));

function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** Every shipped language, English first, each with its name in its own words. */
export const LANGUAGES = ['en', ...LOCALES].map((tag) => ({ tag, name: ownName(tag) }));

/** A page, with a script tag for each language in the place of `<!-- locale scripts -->`. */
export function pageWithLocales(path) {
  const tags = (_, indent) => LOCALES.map((tag) => `${indent}<script src="locales/${tag}.js"></script>`).join('\n');
  return readFileSync(path, 'utf8').replace(/( *)<!-- locale scripts -->/, tags);
}

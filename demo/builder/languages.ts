import { byId, create } from './page.js';

/** The build fills this in from the folder of languages. */
declare const SHIPPED_LANGUAGES: { tag: string; name: string }[];

const loaded = new Set(['en']);

export function listLanguages(): void {
  const options = SHIPPED_LANGUAGES.map(({ tag, name }) => Object.assign(new Option(name, tag), { lang: tag }));
  byId('language').replaceChildren(...options);
}

/** The preview changes to a language when its script arrives. */
export function loadLanguage(tag: string): void {
  if (loaded.has(tag)) return;
  loaded.add(tag);
  document.head.append(create('script', { src: `dist/locales/${tag}.js` }));
}

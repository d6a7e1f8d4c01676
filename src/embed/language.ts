import { tagAndFallbacks } from '../helpers/language-tags.js';
import { showMissing } from './missing.js';

const fileOf = (language: string): string => `locales/${language}.js`;

/**
 * Switches the page to the language of a tag such as `de-CH`. A language that has no file gives English.
 * The script tag is copied from the page's template, so the query can never choose an address, and Trusted Types allow it.
 * Resolves once the language has come, or has failed to.
 */
export async function loadLanguage(tag: string): Promise<void> {
  const shipped = document.querySelector('template')?.content;
  const scriptOf = (language: string): Element | null | undefined =>
    shipped?.querySelector(`script[src="${fileOf(language)}"]`);
  const language = tagAndFallbacks(tag).find(scriptOf);
  const script = language && scriptOf(language);
  document.documentElement.lang = language ?? 'en';
  if (!script) return;
  const copy = document.head.appendChild(document.importNode(script));
  const { type } = await new Promise<Event>((resolve) => {
    for (const end of ['load', 'error']) copy.addEventListener(end, resolve);
  });
  if (type === 'error') showMissing(fileOf(language));
}

import { showMissing } from './missing.js';

/**
 * Switches the page to the language of a tag such as `de-CH`. Any other language leaves it English.
 * The script tag is copied from the page's template, so the query can never choose an address, and Trusted Types allow it.
 * Resolves once the language has come, or has failed to.
 */
export async function loadLanguage(tag: string): Promise<void> {
  const language = tag.toLowerCase().match(/[a-z]+/)?.[0] ?? '';
  const shipped = document.querySelector('template')?.content;
  const file = `locales/${language}.js`;
  const script = shipped?.querySelector(`script[src="${file}"]`);
  if (!script) return;
  document.documentElement.lang = language;
  const copy = document.head.appendChild(document.importNode(script));
  const { type } = await new Promise<Event>((resolve) => {
    for (const end of ['load', 'error']) copy.addEventListener(end, resolve);
  });
  if (type === 'error') showMissing(file);
}

import { showMissing } from './missing.js';

/**
 * Switches the page to the language of a tag such as `de-CH`. Any other language leaves it English.
 * The script is a copy of one in embed.html: no address comes from the query, and Trusted Types forbid setting one.
 */
export function loadLanguage(tag: string): void {
  const language = tag.toLowerCase().match(/[a-z]+/)?.[0] ?? '';
  const shipped = document.querySelector('template')?.content;
  const file = `locales/${language}.js`;
  const script = shipped?.querySelector(`script[src="${file}"]`);
  if (!script) return;
  document.documentElement.lang = language;
  document.head.appendChild(document.importNode(script)).addEventListener('error', () => showMissing(file));
}

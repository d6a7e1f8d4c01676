/**
 * Switches the page to the language of a tag such as `de-CH`. Any other language leaves it English.
 * The script is a copy of one in embed.html: no address comes from the query, and Trusted Types forbid setting one.
 */
export function loadLanguage(tag: string): void {
  const language = tag.toLowerCase().match(/[a-z]+/)?.[0] ?? '';
  const shipped = document.querySelector('template')?.content;
  const script = shipped?.querySelector(`script[src="locales/${language}.js"]`);
  if (!script) return;
  document.documentElement.lang = language;
  document.head.append(document.importNode(script));
}

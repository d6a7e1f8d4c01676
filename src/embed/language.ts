/** The files in `locales/`. A script's address comes from this list, never from the query. */
const SHIPPED = ['de', 'es', 'fr', 'ja'];

/** Switches the page to the language of a tag such as `de-CH`. Any other language leaves it English. */
export function loadLanguage(tag: string): void {
  const wanted = tag.toLowerCase().match(/[a-z]+/)?.[0];
  const language = SHIPPED.find((shipped) => shipped === wanted);
  if (!language) return;
  document.documentElement.lang = language;
  const script = document.createElement('script');
  script.src = `locales/${language}.js`;
  document.head.append(script);
}

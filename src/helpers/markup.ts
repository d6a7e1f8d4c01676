// For plain text that has been through HTML, or through an editor of it.

const NAMED_CHARACTERS = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: '\u00a0',
    ndash: '–',
    mdash: '—',
    times: '×',
    rarr: '→',
    clubs: '♣',
    diams: '♦',
    hearts: '♥',
    spades: '♠',
  }),
);

/** Turns `&lt;`, `&#60;` and the like into their characters. */
export function withoutEntities(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|([a-z]{2,6}));/gi, (entity, number?: string, name = '') =>
    number ? String.fromCodePoint(Number(`0${number}`)) : (NAMED_CHARACTERS.get(name.toLowerCase()) ?? entity),
  );
}

/** Also undoes a second escaping, and turns `<br>` and paragraphs into line breaks. */
export function withoutMarkup(text: string): string {
  return withoutEntities(withoutEntities(text))
    .replace(/<p>/gi, '')
    .replace(/<(?:br ?\/?|\/p)>(?:\r?\n)?/gi, '\n');
}

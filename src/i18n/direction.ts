export type Direction = 'ltr' | 'rtl';

const RIGHT_TO_LEFT_SCRIPTS = ['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Syrc', 'Thaa'];

/** English is known from the start, which spares its pages the loading of the browser's locale data. */
const directions = new Map<string, Direction>([['en', 'ltr']]);

function scriptOf(language: string): string {
  try {
    return new Intl.Locale(language).maximize().script ?? '';
  } catch {
    // A host may register its texts under a tag that is not well formed.
    return '';
  }
}

export function directionOf(language: string): Direction {
  const direction = directions.get(language) ?? (RIGHT_TO_LEFT_SCRIPTS.includes(scriptOf(language)) ? 'rtl' : 'ltr');
  directions.set(language, direction);
  return direction;
}

/** Marks a seed as one piece for plain text. Among right-to-left words, 2026-12-29 would read 29-12-2026. */
export function keptWhole(text: string, language: string): string {
  return directionOf(language) === 'rtl' ? `\u2068${text}\u2069` : text;
}

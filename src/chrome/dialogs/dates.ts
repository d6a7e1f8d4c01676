/** A day, given as YYYY-MM-DD, as a language writes it. */
export function dateText(day: string, language: string, options: Intl.DateTimeFormatOptions): string {
  const write = (tag: string): string => new Date(day).toLocaleDateString(tag, { ...options, timeZone: 'UTC' });
  try {
    return write(language);
  } catch {
    // A host may register its texts under a tag that is not well formed.
    return write('en');
  }
}

export const dayAndMonth = (day: string, language: string): string =>
  dateText(day, language, { day: 'numeric', month: 'long' });

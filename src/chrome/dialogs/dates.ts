/** Writes days, given as YYYY-MM-DD, as a language does. */
function formatFor(language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  // The calendar's buttons and the game's figures have these days and digits in every language.
  const fixed = { ...options, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  try {
    return new Intl.DateTimeFormat(language, fixed);
  } catch {
    // A host may register its texts under a tag that is not well formed.
    return new Intl.DateTimeFormat('en', fixed);
  }
}

/** A weekday's name for the head of a column: its letter in a language that has no short names, such as Arabic. */
export function weekday(day: string, language: string): string {
  const name = (weekday: 'long' | 'short' | 'narrow'): string => formatFor(language, { weekday }).format(new Date(day));
  const short = name('short');
  return short === name('long') ? name('narrow') : short;
}

export function dayAndMonth(day: string, language: string): string {
  return formatFor(language, { day: 'numeric', month: 'long' }).format(new Date(day));
}

/** The month or the two months in which some days lie. */
export function monthsOf(days: string[], language: string): string {
  const format = formatFor(language, { month: 'long', year: 'numeric' });
  return format.formatRange(new Date(days[0]), new Date(days[days.length - 1]));
}

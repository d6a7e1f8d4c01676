/** Writes days, given as YYYY-MM-DD, as a language does. */
function formatFor(language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const inUtc = { ...options, timeZone: 'UTC' };
  try {
    return new Intl.DateTimeFormat(language, inUtc);
  } catch {
    // A host may register its texts under a tag that is not well formed.
    return new Intl.DateTimeFormat('en', inUtc);
  }
}

export function weekday(day: string, language: string): string {
  return formatFor(language, { weekday: 'short' }).format(new Date(day));
}

export function dayAndMonth(day: string, language: string): string {
  return formatFor(language, { day: 'numeric', month: 'long' }).format(new Date(day));
}

/** The month or the two months in which some days lie. */
export function monthsOf(days: string[], language: string): string {
  const format = formatFor(language, { month: 'long', year: 'numeric' });
  return format.formatRange(new Date(days[0]), new Date(days[days.length - 1]));
}

// Days are written YYYY-MM-DD, and counted in UTC, where each has 24 hours.
import { times } from './times.js';

const DAY_MS = 24 * 60 * 60 * 1000;

/** Whether a value is a day of the calendar, written YYYY-MM-DD. */
export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  // Some browsers take 30 February for a day in March, so the date must also come back as it went in.
  const date = new Date(value);
  return !Number.isNaN(date.getTime()) && date.toISOString().startsWith(value);
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Some days in a row, up to and including `last`. */
export function daysUpTo(last: string, count: number): string[] {
  return times(count, (index) => addDays(last, index + 1 - count));
}

export function daysSinceMonday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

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

/** The days of the last few weeks, from a Monday up to and including `day`. */
export function latestWeeks(day: string, weeks: number): string[] {
  const length = (weeks - 1) * 7 + ((new Date(day).getUTCDay() + 6) % 7) + 1;
  return times(length, (index) => addDays(day, index + 1 - length));
}

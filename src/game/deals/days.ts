import { addDays, isDate } from '../../helpers/dates.js';

/** The player's own calendar date. It is also the first seed tried for the daily deal. */
export function today(now = new Date()): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** The day whose deal a seed could be: the seeds tried for a day are its date, and that with `-2`, `-3` and so on. */
export function dayOfSeed(seed: string): string | undefined {
  const day = /^(.{10})(-\d+)?$/.exec(seed)?.[1];
  return isDate(day) ? day : undefined;
}

/** The length of the run of won days that reaches today or yesterday. */
export function streakOf(wins: readonly string[], day: string): number {
  const won = new Set(wins);
  // After a change of time zone, the last won day may lie up to two days in the future.
  const inRun = [0, -1, 1, 2].map((offset) => addDays(day, offset)).find((near) => won.has(near));
  if (!inRun) return 0;
  let [before, after] = [0, 0];
  while (won.has(addDays(inRun, -before - 1))) before++;
  while (won.has(addDays(inRun, after + 1))) after++;
  return before + 1 + after;
}

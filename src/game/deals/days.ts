import { addDays } from '../../helpers/dates.js';

/** The player's own calendar date. It is also the first seed tried for the daily deal. */
export function today(now = new Date()): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

/** The days in a row that were won, up to today or yesterday. After a journey west, later days may be among them. */
export function streakOf(wins: readonly string[], day: string): number {
  const won = new Set(wins);
  const last = [2, 1, 0, -1].map((offset) => addDays(day, offset)).find((each) => won.has(each));
  let length = 0;
  while (last && won.has(addDays(last, -length))) length++;
  return length;
}

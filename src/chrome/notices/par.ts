import type { Messages } from '../../i18n/messages.js';

/** How a win in so many moves compares with par. */
export function parText(text: Messages, par: number, moves: number): string {
  if (moves > par) return text.par.plain(par);
  return moves === par ? text.par.matched(par) : text.par.beaten(par);
}

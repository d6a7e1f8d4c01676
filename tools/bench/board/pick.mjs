import { median, quantile } from '../statistics.mjs';

const PICKS = 21;

export const title = 'Picking a winnable deal with a new worker, at full speed';

/** In the page: the time that a new board takes to start its worker, pick a deal and show it. */
async function timePick(variant, deals) {
  const board = Object.assign(document.createElement('napoleon-solitaire'), { variant, deals });
  const begun = performance.now();
  await new Promise((resolve) => document.body.appendChild(board).addEventListener('solitaire-start', resolve));
  const time = performance.now() - begun;
  board.remove();
  return time;
}

export async function measure(tab, { variant, deals = 'winnable' }) {
  await tab.visit('seed="1"');
  const times = [];
  while (times.length < PICKS) times.push(await tab.page.evaluate(timePick, variant, deals));
  return { 'median, ms': median(times), '95th percentile, ms': quantile(times, 0.95) };
}

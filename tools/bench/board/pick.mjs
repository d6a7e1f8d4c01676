import { median, quantile } from '../statistics.mjs';

const PICKS = 21;

export const title = 'Picking a winnable deal with a new worker, at full speed';

/** In the page: the time that a new board takes to start its worker, pick a winnable deal and show it. */
async function timePick(variant) {
  const board = Object.assign(document.createElement('napoleon-solitaire'), { variant });
  const begun = performance.now();
  await new Promise((resolve) => document.body.appendChild(board).addEventListener('solitaire-start', resolve));
  const time = performance.now() - begun;
  board.remove();
  return time;
}

export async function measure(tab, { variant }) {
  await tab.visit('seed="1"');
  const times = [];
  while (times.length < PICKS) times.push(await tab.page.evaluate(timePick, variant));
  return { 'median, ms': median(times), '95th percentile, ms': quantile(times, 0.95) };
}

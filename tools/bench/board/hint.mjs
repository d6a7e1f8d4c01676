import { median, quantile } from '../statistics.mjs';

export const title = 'A hint, from the call to its answer, at full speed';

/** In the page: plays a picked deal by its hints, with a careless draw after every `patience` of them, and times each. */
async function timeHints(day, patience, most) {
  const board = document.getElementById('board');
  await board.newGame({ seed: 'daily', daily: day });
  const times = [];
  while (board.game.status === 'playing' && times.length < most) {
    const begun = performance.now();
    const move = await board.hint();
    times.push(performance.now() - begun);
    if (!move) break;
    board.move(move);
    if (times.length % patience === 0) board.move({ from: 'stock', to: 'waste' });
    await board.updateComplete;
  }
  return times;
}

export async function measure(tab, { variant, progress }) {
  await tab.visit(`variant="${variant}" seed="1"`);
  const day = `2030-01-${10 + Math.floor(progress * 20)}`;
  const followed = await tab.page.evaluate(timeHints, day, 1000, 1000);
  const careless = await tab.page.evaluate(timeHints, day.replace('2030', '2031'), 1, 40);
  return {
    'followed to the end, median, ms': median(followed),
    'the same, 95th percentile, ms': quantile(followed, 0.95),
    'between careless draws, median, ms': median(careless),
    'the longest of all, ms': Math.max(...followed, ...careless),
  };
}

import { median, quantile } from '../statistics.mjs';

export const title = "The solver's slices where workers are forbidden, at full speed";

/** In the page: forbids workers, and times each slice of the solver through picks and checks of careless play. */
async function timeSlices() {
  window.Worker = undefined;
  const slices = [];
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
  const timed = (handler) => () => {
    const begun = performance.now();
    handler();
    slices.push(performance.now() - begun);
  };
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(handler) {
      set.call(this, handler && timed(handler));
    },
  });
  const board = document.getElementById('board');
  while (slices.length < 1000) {
    await board.newGame();
    for (let draws = 0; draws < 22; draws++) board.move({ from: 'stock', to: 'waste' });
    await board.check();
  }
  return slices;
}

export async function measure(tab, { variant }) {
  await tab.visit(`variant="${variant}" seed="1"`);
  const times = await tab.page.evaluate(timeSlices);
  return {
    'median, ms': median(times),
    '99th percentile, ms': quantile(times, 0.99),
    'longest, ms': Math.max(...times),
  };
}

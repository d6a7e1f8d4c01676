import { setTimeout as sleep } from 'node:timers/promises';

const IDLE_MS = 3000;

export const title = 'Three idle seconds';

/** In the page: counts the timers and frames that are asked for. */
function countCalls() {
  const counters = { setTimeout: 'timers', setInterval: 'timers', requestAnimationFrame: 'frames' };
  window.calls = {};
  for (const [name, counter] of Object.entries(counters)) {
    const original = window[name];
    window[name] = (...args) => (window.calls[counter]++, original(...args));
  }
}

async function idle(page) {
  await page.evaluate(() => (window.calls = { timers: 0, frames: 0 }));
  await sleep(IDLE_MS);
  return page.evaluate(() => window.calls);
}

export async function measure(tab, { variant }) {
  await tab.visit(`variant="${variant}" seed="1"`);
  await tab.page.evaluate(countCalls);
  const fresh = await idle(tab.page);
  await tab.play({ from: 'stock' });
  await sleep(500);
  const running = await idle(tab.page);
  return { ...fresh, 'timers while the clock runs': running.timers, 'frames while the clock runs': running.frames };
}

import { setTimeout as sleep } from 'node:timers/promises';

const STEPS = 60;

export const title = `A drag of ${STEPS} steps, from after the press`;

/** In the page. */
function countRenders() {
  window.renders = 0;
  document.getElementById('board').addController({ hostUpdated: () => window.renders++ });
}

export async function measure(tab, { variant }) {
  const { page } = tab;
  await tab.visit(`variant="${variant}" seed="1"`);
  const [x, y] = await tab.pointOf('t1');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await sleep(200);
  await page.evaluate(countRenders);
  const before = await page.metrics();
  await page.mouse.move(x + 600, y + 200, { steps: STEPS });
  const layouts = (await page.metrics()).LayoutCount - before.LayoutCount;
  const renders = await page.evaluate(() => window.renders);
  await page.mouse.up();
  return { renders, layouts };
}

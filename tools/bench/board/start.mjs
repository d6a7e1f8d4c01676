import { cpuTime } from '../main-thread.mjs';
import { median } from '../statistics.mjs';

const LOADS = 3;

export const title = 'Script start to the complete picture, slowed';

async function timeStart(tab, variant) {
  await tab.openPost(`variant="${variant}" seed="1"`);
  await tab.untilQuiet();
  await tab.slowDown();
  let ms;
  const cpuMs = await cpuTime(tab.page, async () => (ms = await tab.runScript()));
  return { ms, cpuMs };
}

export async function measure(_, { browser, script, variant }) {
  const tab = await browser.openTab(script);
  const first = await timeStart(tab, variant);
  const later = [];
  while (later.length < LOADS) later.push(await timeStart(tab, variant));
  await tab.close();
  return {
    'in a new process, ms': first.ms,
    'in a used process, ms': median(later.map(({ ms }) => ms)),
    'in a used process, CPU ms': median(later.map(({ cpuMs }) => cpuMs)),
  };
}

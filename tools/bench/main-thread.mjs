// What a page's main thread does during an action: script, style, layout and paint alike.
const MARK = 'bench';

/** In milliseconds of the thread's own clock, which stands still while other programs have the core. */
export async function cpuTime(page, action) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable');
  async function read() {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
  }
  const before = await read();
  await action();
  const after = await read();
  await session.detach();
  return after - before;
}

/** The tasks that ran, each with its length and its CPU time in milliseconds. */
export async function tasks(page, action) {
  await page.tracing.start({ categories: ['-*', 'toplevel', 'blink.user_timing'] });
  // Tells the page's thread from all the others in the trace.
  await page.evaluate((name) => void performance.mark(name), MARK);
  await action();
  // A task that is still running would be left out.
  await page.evaluate(() => undefined);
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const mark = traceEvents.find(({ name }) => name === MARK);
  return traceEvents
    .filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts)
    .filter(({ name, dur }) => name.endsWith('RunTask') && dur)
    .map(({ dur, tdur = 0 }) => ({ ms: dur / 1000, cpuMs: tdur / 1000 }));
}

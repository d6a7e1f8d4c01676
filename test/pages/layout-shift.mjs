// Only Chromium measures layout shift, so the tests also look at where things are.

/** Runs in a page before it loads. */
export function watchShifts() {
  window.shift = 0;
  if (!PerformanceObserver.supportedEntryTypes.includes('layout-shift')) return;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({
    type: 'layout-shift',
    buffered: true,
  });
}

export const painted = (page) =>
  page.evaluate(async () => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  });

export async function shiftOf(page) {
  await painted(page);
  return page.evaluate(() => window.shift);
}

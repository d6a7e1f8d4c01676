// What a reader of a post finds.
const BOARDS = 'napoleon-solitaire, napoleon-replay';

/** The name and the attributes of each board in a page or frame. */
export const boardsOf = (page) =>
  page.$$eval(BOARDS, (boards) =>
    boards.map(({ localName, attributes }) => ({
      tag: localName,
      ...Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
    })),
  );

/** Waits until every board has drawn its cards. */
export const allDrawn = (page, count) =>
  page.waitForFunction(
    (selector, count) =>
      [...document.querySelectorAll(selector)].filter((board) => board.shadowRoot?.querySelector('[data-card]'))
        .length === count,
    {},
    BOARDS,
    count,
  );

/** What each game adds to its victory panel. */
export const resultsOf = (page) =>
  page.$$eval('napoleon-solitaire', (boards) =>
    boards.map((board) => {
      const result = board.querySelector('[slot="result"]');
      return result && [result.textContent, result.getAttribute('href')];
    }),
  );

/** The words that show in the post, outside the boards' own. */
export const textOf = (page) => page.$eval('.entry-content', ({ innerText }) => innerText.trim());

/** The plugin's files among the requests, by their paths in it. */
export const pluginFiles = (requests) =>
  requests.flatMap((url) => /\/plugins\/napoleon-solitaire\/([^?]+)/.exec(url)?.[1] ?? []);

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

const boxes = (page) =>
  page.$$eval(BOARDS, (boards) => boards.map((board) => [board.offsetTop, board.offsetWidth, board.offsetHeight]));

/** Paints a post without the game's script, and then lets that arrive. */
export async function withLateScript(visit, url, viewport) {
  const page = await visit('about:blank', { viewport });
  await page.setRequestInterception(true);
  const held = new Promise((hold) =>
    page.on('request', (request) =>
      request.url().includes('/napoleon-solitaire.min.js') ? hold(request) : request.continue(),
    ),
  );
  const loaded = page.goto(url);
  const script = await held;
  await page.waitForFunction(() => document.readyState === 'interactive');
  await painted(page);
  // Not `fonts.ready`, which may wait for the load that is being held up.
  await page.waitForFunction(() => [...document.fonts].every(({ status }) => status !== 'loading'));
  await painted(page);
  const before = await boxes(page);
  await script.continue();
  await loaded;
  await allDrawn(page, before.length);
  await painted(page);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  const after = await boxes(page);
  await page.close();
  return { before, after, shift };
}

// What a snippet promises whoever pastes it: the page stays still, a frame can copy, and a missing file is named.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT } from '../../tools/paths.mjs';
import { startServer } from '../../tools/server.mjs';
import { choosePreset, openBuilder } from './builder.mjs';
import { paste } from './clipboard.mjs';
import { clickTool } from './controls.mjs';
import { frameOf, recipe } from './frames.mjs';
import { assertHints, assertPlayable, dealt, gameOf } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest, server } from './harness.mjs';
import { painted, shiftOf, watchShifts } from './layout-shift.mjs';

const TEXT = `<p>${'More of the post. '.repeat(200)}</p>`;
const beside = (name, code) => server.add(documentWith(code + TEXT), { path: `/dist/${name}.html` });

const countWorkerAnswers = (page) =>
  page.evaluateOnNewDocument(() => {
    window.workerAnswers = 0;
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener('message', () => window.workerAnswers++);
      }
    };
  });

/** Opens a page, and lets the game's script arrive only once the rest is painted. */
async function assertStill(visit, address, width) {
  const page = await visit('about:blank', { viewport: { width, height: 1400 } });
  await page.evaluateOnNewDocument(watchShifts);
  await page.setRequestInterception(true);
  const held = new Promise((resolve) =>
    page.on('request', (request) =>
      request.url().endsWith('/napoleon-solitaire.js') ? resolve(request) : request.continue(),
    ),
  );
  const loaded = page.goto(address);
  const script = await held;
  await page.waitForFunction(
    () =>
      document.readyState !== 'loading' &&
      [...document.querySelectorAll('[rel=stylesheet]')].every(({ sheet }) => sheet),
  );
  await painted(page);
  const heights = () =>
    page.$$eval('napoleon-solitaire, napoleon-replay, iframe', (all) =>
      all.map((each) => each.offsetHeight).filter(Boolean),
    );
  const before = await heights();
  await script.continue();
  await loaded;
  const holder = (await page.$('iframe')) ? await frameOf(page) : page;
  await holder.waitForFunction(() =>
    document.querySelector('napoleon-solitaire, napoleon-replay')?.shadowRoot?.querySelector('[data-card]'),
  );
  const shift = await shiftOf(page);
  assert.ok(shift < 0.01, `a shift of ${shift} at ${width} px in ${address}`);
  assert.deepEqual(await heights(), before, `at ${width} px in ${address}`);
  await page.close();
}

pageTest('with a late script, the manual’s snippet leaves the page still', async ({ visit }) => {
  const code = recipe('src="napoleon-solitaire.js"');
  assert.ok(readFileSync(join(ROOT, 'README.md'), 'utf8').includes(code), 'the README has the same snippet');
  for (const width of [360, 1000]) await assertStill(visit, beside('plain', code), width);
});

pageTest(
  'reserve.css holds the very height that each element takes, at any width and in any window',
  async ({ open }) => {
    const WIDTHS = [320, 365, 559, 560, 900, 1400];
    const tags = ['solitaire', 'replay'].flatMap((name) =>
      WIDTHS.map((width) => `<napoleon-${name} seed="1" style="width: ${width}px"></napoleon-${name}>`),
    );
    const page = await open(`<link rel="stylesheet" href="/dist/reserve.css">${tags.join('')}`);
    async function heights() {
      const found = [];
      for (const height of [200, 500, 1000]) {
        await page.setViewport({ width: 1100, height });
        await painted(page);
        found.push(await page.$$eval('[seed]', (all) => all.map((each) => each.offsetHeight)));
      }
      return found;
    }
    const reserved = await heights();
    assert.deepEqual(reserved.at(-1).slice(0, WIDTHS.length), [650, 665, 680, 480, 605, 800]);
    await page.addScriptTag({ url: '/dist/napoleon-solitaire.js' });
    await dealt(page);
    assert.deepEqual(await heights(), reserved);
  },
);

for (const name of ['index', 'blog', 'portal']) {
  pageSweep(`so does the demo’s ${name}.html`, async ({ visit }) => {
    for (const width of [360, 1000]) await assertStill(visit, `${server.origin}/demo/${name}.html`, width);
  });
}

pageSweep('so do the other recipes and the builder’s snippets', async ({ visit }) => {
  const builder = await openBuilder(visit);
  const codes = [recipe('<iframe'), recipe("fetch('/wins'")];
  for (const preset of ['game', 'puzzle', 'walkthrough']) {
    await choosePreset(builder, preset);
    codes.push(await builder.$eval('#script-snippet', (node) => node.textContent));
  }
  for (const address of codes.map((code, index) => beside(`snippet-${index}`, code))) {
    for (const width of [360, 1000]) await assertStill(visit, address, width);
  }
});

pageTest('the manual’s iframe copies, from another site', async ({ open }) => {
  const page = await open(recipe('<iframe').replace('embed.html', `${otherServer.origin}/dist/embed.html`));
  const game = await dealt(await frameOf(page));
  await clickTool(game, 'share');
  await game.click('napoleon-solitaire >>> dialog .field .button');
  await game.waitForFunction(() => /Copied/.test(window.board.shadowRoot.querySelector('.remark').textContent));
  assert.match(await paste(page), /little-napoleon\/42/);
});

/** The manual's snippet for a blog that takes no files, with those on a server of ours. */
const hostedOn = ({ origin }) =>
  recipe('https://files.example').replaceAll('https://files.example/solitaire', `${origin}/dist`);

pageTest(
  'the hosted blog’s snippet plays, in its language and with a worker, from a second origin',
  async ({ open }) => {
    const page = await dealt(await open(hostedOn(otherServer), { prepare: countWorkerAnswers }));
    await page.waitForSelector('napoleon-solitaire >>> [lang=de]');
    await assertPlayable(page);
    await assertHints(page);
    assert.ok(await page.evaluate(() => window.workerAnswers > 0), 'the worker has answered');
    const { moves } = await gameOf(page);
    await page.reload();
    assert.equal((await gameOf(await dealt(page))).moves, moves);
  },
);

pageSweep('so does the frame, and a module does only under CORS', async ({ open, allowErrors }) => {
  const address = `${otherServer.origin}/dist/embed.html?lang=de&amp;`;
  const game = await dealt(await frameOf(await open(recipe('<iframe').replace('embed.html?', address))));
  await game.waitForSelector('napoleon-solitaire >>> [lang=de]');
  await assertHints(game);

  allowErrors(/CORS|ERR_FAILED|Cross-Origin|Module source/);
  const asModules = (files) => open(hostedOn(files).replaceAll(' defer>', ' type="module">'));
  assert.equal(await (await asModules(otherServer)).evaluate(() => !!customElements.get('napoleon-solitaire')), false);
  const corsServer = await startServer({ headers: { 'access-control-allow-origin': '*' } });
  try {
    await (await asModules(corsServer)).waitForSelector('napoleon-solitaire >>> [lang=de]');
  } finally {
    await corsServer.close();
  }
});

pageSweep('a frame that lacks a file says which', async ({ visit, allowErrors }) => {
  allowErrors(/404/);
  const FILES = ['napoleon-solitaire.js', 'embed.js', 'locales/de.js'];
  for (const [index, missing] of [...FILES, undefined].entries()) {
    const serve = (add, name) => add(readFileSync(join(DIST, name)), { path: `/upload-${index}/${name}` });
    for (const name of FILES) if (name !== missing) serve(server.addScript, name);
    const page = await visit(`${serve(server.add, 'embed.html')}?seed=1&lang=de`);
    await page.waitForFunction(
      (missing) => {
        const notes = [...document.querySelectorAll('main p')];
        if (!missing) return notes.length === 0;
        const isSeen = notes[0]?.offsetHeight && getComputedStyle(notes[0].parentNode).opacity === '1';
        return notes.length === 1 && isSeen && notes[0].textContent.includes(`file ${missing} is missing`);
      },
      {},
      missing,
    );
    if (missing !== 'locales/de.js') continue;
    await page.click('[role=alert]');
    await assertPlayable(await dealt(page));
  }
});

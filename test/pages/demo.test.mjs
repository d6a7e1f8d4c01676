import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DEMO, DIST } from '../../tools/paths.mjs';
import { assertPlayable, dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest, server } from './harness.mjs';

const SITE = `${server.origin}/demo/`;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const AWKWARD_SEED = `"><b>a&amp;b+c #1 100% 雪'`;

const findPreview = () => document.querySelector('#preview');
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
const frameOf = async (page) => (await page.$('iframe')).contentFrame();
/** Where a page's first game is: in the page itself, or in its frame. */
const gameIn = async (page) => dealt((await page.$('iframe')) ? await frameOf(page) : page);

async function violationsIn(page) {
  await page.evaluate(AXE);
  // Axe cannot look into a sandbox, so the frame's page is checked by itself.
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

async function retype(page, selector, text) {
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.press('Backspace');
  if (text) await page.keyboard.type(text);
}

/** Presses a snippet's button, and returns what the clipboard then pastes. */
async function copy(page, kind) {
  await page.bringToFront();
  await page.click(`[data-copy=${kind}-snippet]`);
  await page.waitForSelector(`[data-copy=${kind}-snippet] + :not(:empty)`);
  const field = await page.evaluateHandle(() => document.body.appendChild(document.createElement('textarea')));
  await field.focus();
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
  await page.waitForFunction((field) => field.value, {}, field);
  return field.evaluate((field) => (field.remove(), field.value));
}

/** What a player finds on the board. */
const looksOf = (page) =>
  page.evaluate(async () => {
    const { board } = window;
    await board.updateComplete;
    const frame = board.shadowRoot.querySelector('.frame');
    return {
      variant: board.game.variant,
      seed: board.game.seed,
      theme: frame.className.match(/theme-(\w+)/)[1],
      lang: frame.lang,
      tools: [...frame.querySelectorAll('[part=tool]')].map((tool) => tool.classList[1]),
    };
  });

for (const name of ['index.html', 'blog.html', 'portal.html']) {
  for (const width of [320, 700, 1280]) {
    const test = width === 320 ? pageTest : pageSweep;
    test(`${name} fits in ${width} px, passes axe, and needs nothing outside its folder`, async ({
      visit,
      requests,
    }) => {
      const page = await visit(SITE + name, { viewport: { width, height: 1000 } });
      await gameIn(page);
      const overflow = await page.$eval('html', (root) => root.scrollWidth - root.clientWidth);
      assert.equal(overflow, 0, `at ${width} px`);
      assert.deepEqual(await violationsIn(page), [], `at ${width} px`);
      for (const link of new Set(await page.$$eval('a', (links) => links.map(({ href }) => href)))) {
        assert.ok(link.startsWith(SITE) && (await fetch(link, { method: 'HEAD' })).ok, link);
      }
      assert.deepEqual(
        requests.filter((url) => !url.startsWith(SITE) && !url.startsWith('blob:')),
        [],
      );
    });
  }
}

pageTest('the frame’s page and the advert break pass axe', async ({ visit }) => {
  assert.deepEqual(await violationsIn(await dealt(await visit(`${SITE}dist/embed.html?seed=1`))), []);
  const page = await visit(`${SITE}portal.html`);
  await page.evaluate(() => void window.standInSdk.advertBreak());
  assert.deepEqual(await violationsIn(page), []);
});

const copied = mkdtempSync(join(tmpdir(), 'napoleon-demo-'));
after(() => rmSync(copied, { recursive: true }));

pageTest('a copy of the folder works from file://', async ({ visit }) => {
  cpSync(DEMO, copied, { recursive: true, filter: (path) => path !== join(DEMO, 'dist') });
  cpSync(DIST, join(copied, 'dist'), { recursive: true });
  const page = await dealt(await visit(pathToFileURL(join(copied, 'index.html')).href));
  await assertPlayable(page);
  assert.match(await textOf(page, '#script-snippet'), /<napoleon-solitaire /);
});

pageTest('the front page’s game is logged, and resumes', async ({ visit }) => {
  const page = await dealt(await visit(SITE));
  const { seed } = await gameOf(page);
  await playByClicks(page, [DRAW]);
  assert.equal(await textOf(page, '#event-log li'), 'solitaire-move stock → waste');
  await page.reload();
  await dealt(page);
  assert.ok((await textOf(page, '#event-log')).includes(`solitaire-start napoleons-shoulder, seed ${seed}, resumed`));

  await page.evaluate(() => Array.from({ length: 60 }, () => window.board.undo() && window.board.redo()));
  assert.equal(await page.$eval('#event-log', (log) => log.children.length), 100);
});

pageTest('the first snippets work beside the files, and the frame is high enough', async ({ visit }) => {
  const builder = await visit(SITE);
  const [script, iframe] = [await copy(builder, 'script'), await copy(builder, 'iframe')];
  assert.equal(
    script,
    '<script src="napoleon-solitaire.js" defer></script>\n' +
      '<napoleon-solitaire variant="little-napoleon" seed="42" storage-key="napoleon"></napoleon-solitaire>',
  );
  await assertPlayable(await dealt(await visit(otherServer.add(documentWith(script), { path: '/dist/script.html' }))));

  const listener = `<script>addEventListener('message', ({ data }) => (window.wanted ??= data.detail.height));</script>`;
  const address = otherServer.add(documentWith(listener + iframe), { path: '/dist/iframe.html' });
  for (const width of [360, 500, 1000]) {
    const page = await visit(address, { viewport: { width, height: 900 } });
    const wanted = await (await page.waitForFunction(() => window.wanted)).jsonValue();
    const { height, title } = await page.$eval('iframe', ({ offsetHeight, title }) => ({
      height: offsetHeight,
      title,
    }));
    assert.ok(height >= wanted, `${height} px for ${wanted} at a width of ${width}`);
    assert.equal(title, 'Napoleon Solitaire');
  }
});

pageTest('every choice reaches the preview, and both snippets in a fresh page', async ({ visit, open }) => {
  const builder = await dealt(await visit(SITE), findPreview);
  await builder.select('#variant', 'napoleons-shoulder-one-deck');
  await retype(builder, '#seed', AWKWARD_SEED);
  await builder.select('#theme', 'dark');
  await builder.select('#language', 'ja');
  for (const control of ['new', 'hint', 'settings']) await builder.click(`[name=controls][value=${control}]`);
  await retype(builder, '#folder', `${otherServer.origin}/dist`);

  const tools = ['restart', 'undo', 'redo', 'rules', 'fullscreen'];
  const expected = { variant: 'napoleons-shoulder-one-deck', seed: AWKWARD_SEED, theme: 'dark', lang: 'ja', tools };
  assert.deepEqual(await looksOf(builder), expected);
  assert.ok((await textOf(builder, '#event-log')).includes(AWKWARD_SEED));
  assert.equal(
    await builder.$eval('#locale-file', (link) => link.offsetWidth && link.href),
    `${SITE}dist/locales/ja.js`,
  );

  for (const kind of ['script', 'iframe']) {
    const page = await open(await copy(builder, kind));
    const game = await gameIn(page);
    await game.waitForSelector('napoleon-solitaire >>> [lang=ja]');
    assert.deepEqual(await looksOf(game), expected, kind);
    await game.click('napoleon-solitaire >>> [data-pile=stock]');
    await game.waitForFunction(() => window.board.game.moves === 1);
    await page.reload();
    assert.equal((await gameOf(await gameIn(page))).moves, 1, `the ${kind} snippet resumes its game`);
  }
});

pageTest('with no control, seed or key, the snippet says just that', async ({ visit }) => {
  const page = await dealt(await visit(SITE), findPreview);
  for (const box of await page.$$('[name=controls]')) await box.click();
  await retype(page, '#seed', '');
  await retype(page, '#storage-key', '');
  assert.match(await textOf(page, '#script-snippet'), /<napoleon-solitaire variant="little-napoleon" controls="none">/);
  assert.deepEqual((await looksOf(page)).tools, []);
});

pageTest('with no clipboard, the button selects the snippet', async ({ visit }) => {
  const page = await visit(SITE);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.click('[data-copy=iframe-snippet]');
  assert.equal(await page.evaluate(() => String(getSelection())), await textOf(page, '#iframe-snippet'));
});

pageTest('the blog’s deal can be won, as it says, and its caption follows the game', async ({ visit }) => {
  const page = await dealt(await visit(`${SITE}blog.html`));
  const { moves } = wonGame('little-napoleon');
  await page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves.slice(0, -1));
  assert.match(await textOf(page, '#progress'), /103 of 104/);
  await playByClicks(page, moves.slice(-1));
  assert.match(await textOf(page, '#progress'), new RegExp(`won in ${moves.length} moves`));
  await page.evaluate((record) => window.board.load(record), games.lost[0]);
  assert.match(await textOf(page, '#progress'), /lost/);
});

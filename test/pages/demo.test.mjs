import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { DEMO, DIST } from '../../tools/paths.mjs';
import { paste } from './clipboard.mjs';
import { chooseVariant, openSettings } from './controls.mjs';
import { assertPlayable, dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest, server } from './harness.mjs';

const engine = await import(pathToFileURL(join(DIST, 'esm/engine.js')));
const { solve } = await import(pathToFileURL(join(DIST, 'esm/solver.js')));

const SITE = `${server.origin}/demo/`;
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const AWKWARD_SEED = `"><b>a&amp;b+c #1 100% 雪'`;

const findPreview = () => document.querySelector('#preview');
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);
const frameOf = async (page) => (await page.$('iframe')).contentFrame();
/** Where a page's first game is: in the page itself, or in its frame. */
const gameIn = async (page) => dealt((await page.$('iframe')) ? await frameOf(page) : page);

/** Waits for all that the builder does by itself: the preview's drawing and the solver's verdict. */
const atRest = (page) =>
  page.waitForFunction(
    () =>
      document.querySelector('#preview').shadowRoot?.querySelector('[data-card]') &&
      !document.querySelector('#verdict').textContent.includes('Asking'),
  );

/** A real click in the builder, aimed once nothing is left to change under the pointer. */
async function clickIn(page, selector) {
  await page.bringToFront();
  await atRest(page);
  await page.click(selector);
}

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
  await clickIn(page, `[data-copy=${kind}-snippet]`);
  await page.waitForSelector(`[data-copy=${kind}-snippet] + :not(:empty)`);
  return paste(page);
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
      controls: board.controls,
      variants: board.variants,
      oneTap: board.oneTap,
      switches: [board.links, board.sound, board.autoFoundation],
    };
  });

for (const name of ['index.html', 'blog.html', 'portal.html']) {
  for (const width of [320, 700, 1280]) {
    const test = name === 'index.html' && width === 320 ? pageTest : pageSweep;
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
        requests.filter((url) => !url.startsWith(SITE) && !/^(blob|data):/.test(url)),
        [],
      );
    });
  }
}

pageSweep('the frame’s page and the advert break pass axe', async ({ visit }) => {
  assert.deepEqual(await violationsIn(await dealt(await visit(`${SITE}dist/embed.html?seed=1`))), []);
  const page = await visit(`${SITE}portal.html`);
  await page.evaluate(() => void window.standInSdk.advertBreak());
  assert.deepEqual(await violationsIn(page), []);
});

const copied = mkdtempSync(join(tmpdir(), 'napoleon-demo-'));
after(() => rmSync(copied, { recursive: true }));

pageSweep('a copy of the folder works from file://', async ({ visit }) => {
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
  assert.equal(await textOf(page, '#event-log li'), 'top: solitaire-move stock → waste');
  await page.reload();
  await dealt(page);
  assert.ok(
    (await textOf(page, '#event-log')).includes(`top: solitaire-start napoleons-shoulder, seed ${seed}, resumed`),
  );

  await page.evaluate(() => Array.from({ length: 60 }, () => window.board.undo() && window.board.redo()));
  assert.equal(await page.$eval('#event-log', (log) => log.children.length), 100);
});

pageSweep('the first snippets work beside the files, and the frame is high enough', async ({ visit }) => {
  const builder = await visit(SITE);
  const [script, iframe] = [await copy(builder, 'script'), await copy(builder, 'iframe')];
  assert.equal(
    script,
    '<link rel="stylesheet" href="reserve.css" />\n<script src="napoleon-solitaire.js" defer></script>\n' +
      '<napoleon-solitaire variant="little-napoleon" seed="42" lang="en" storage-key="napoleon"></napoleon-solitaire>',
  );
  await assertPlayable(await dealt(await visit(otherServer.add(documentWith(script), { path: '/dist/script.html' }))));

  const listener = `<script>addEventListener('message', ({ data }) => (window.wanted ??= data.detail.height));</script>`;
  const address = otherServer.add(documentWith(listener + iframe), { path: '/dist/iframe.html' });
  assert.match(iframe, /allow="fullscreen; clipboard-write; web-share"/);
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

pageSweep('every choice reaches the preview, and both snippets in a fresh page', async ({ visit, open }) => {
  const builder = await dealt(await visit(SITE), findPreview);
  await builder.select('#variant', 'napoleons-shoulder-one-deck');
  await retype(builder, '#seed', AWKWARD_SEED);
  await builder.select('#theme', 'dark');
  await builder.select('#language', 'ja');
  for (const control of ['hint', 'settings', 'pause']) await clickIn(builder, `[name=controls][value=${control}]`);
  await clickIn(builder, '#menu-games summary');
  for (const game of ['indian', 'maria']) await clickIn(builder, `[name=variants][value=${game}]`);
  await builder.select('#one-tap', 'never');
  for (const name of ['links', 'sound', 'auto-foundation']) await clickIn(builder, `[name=${name}]`);
  await retype(builder, '#folder', `${otherServer.origin}/dist`);

  const expected = {
    variant: 'napoleons-shoulder-one-deck',
    seed: AWKWARD_SEED,
    theme: 'dark',
    lang: 'ja',
    controls: 'new restart undo variant rules fullscreen share',
    variants: 'maria,indian',
    oneTap: 'never',
    switches: [true, true, true],
  };
  await dealt(builder, findPreview);
  assert.deepEqual(await looksOf(builder), expected);
  assert.ok((await textOf(builder, '#event-log')).includes(AWKWARD_SEED));

  for (const kind of ['script', 'iframe']) {
    const page = await open(await copy(builder, kind));
    const game = await gameIn(page);
    await game.waitForSelector('napoleon-solitaire >>> [lang=ja]');
    assert.deepEqual(await looksOf(game), expected, kind);
    await game.click('napoleon-solitaire >>> [data-pile=stock]');
    await game.waitForFunction(() => window.board.game.moves > 0);
    const { moves } = await gameOf(game);
    await page.reload();
    assert.equal((await gameOf(await gameIn(page))).moves, moves, `the ${kind} snippet resumes its game`);
  }
});

const fill = (page, selector, value) =>
  page.$eval(
    selector,
    (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    },
    value,
  );
const shows = (page, selector, words) =>
  page.waitForFunction(
    (selector, words) => document.querySelector(selector).textContent.includes(words),
    {},
    selector,
    words,
  );

for (const width of [320, 700, 1280]) {
  pageSweep(
    `the form holds still while the solver answers and the preview changes, at ${width} px`,
    async ({ visit }) => {
      const page = await dealt(await visit(SITE, { viewport: { width, height: 900 } }), findPreview);
      const places = () =>
        page.$$eval('#options :is(input, select, summary)', (fields) =>
          fields.filter((field) => field.offsetParent).map((field) => Math.round(field.getBoundingClientRect().y)),
        );
      await page.$eval('#one-tap', (field) => field.scrollIntoView({ block: 'center', behavior: 'instant' }));
      const before = await places();
      for (const [field, value, verdict] of [
        ['#variant', 'napoleons-shoulder-one-deck', 'cannot be won'],
        ['#language', 'ja', 'cannot be won'],
        ['#variant', 'little-napoleon', 'can be won'],
      ]) {
        await fill(page, field, value);
        assert.deepEqual(await places(), before, value);
        await shows(page, '#verdict', verdict);
        await dealt(page, findPreview);
        assert.deepEqual(await places(), before, `${value}, answered`);
      }
    },
  );
}

test('the builder lists every game, to open and to offer', () => {
  const page = readFileSync(join(DEMO, 'index.html'), 'utf8');
  for (const id of Object.keys(engine.variants)) {
    for (const field of ['<option', 'name="variants"']) assert.match(page, new RegExp(`${field}\\s+value="${id}"`));
  }
});

pageSweep('the form says what a snippet will do, or why there is none', async ({ visit }) => {
  const page = await dealt(await visit(SITE), findPreview);
  await shows(page, '#verdict', 'This deal can be won.');
  await page.select('#variant', 'napoleons-shoulder-one-deck');
  await shows(page, '#verdict', 'This deal cannot be won.');
  await clickIn(page, '#winnable');
  await shows(page, '#verdict', 'This deal can be won.');
  const seed = await page.$eval('#seed', (field) => field.value);
  assert.equal(solve(engine.deal('napoleons-shoulder-one-deck', seed), { maxNodes: 1e6 }).result, 'won');
  assert.ok((await textOf(page, '#script-snippet')).includes(`seed="${seed}"`));
  const sources = await page.$$eval('#event-log li', (entries) =>
    entries.map((entry) => entry.textContent.split(':')[0]),
  );
  assert.deepEqual(
    sources.filter((source) => !['top', 'preview'].includes(source)),
    [],
  );

  const folders = {
    'example.com/games': 'https://example.com/games/',
    '/games/napoleon-solitaire.js': '/games/',
    '../v1.2': '../v1.2/',
    '//example.com': '//example.com/',
    '': '',
  };
  for (const [typed, folder] of Object.entries(folders)) {
    await fill(page, '#folder', typed);
    assert.ok((await textOf(page, '#script-snippet')).includes(`src="${folder}napoleon-solitaire.js"`), typed);
  }
  for (const [typed, fault] of [
    ['C:\\games', /on a computer/],
    ['/games?x', /no \?/],
    ['https:/example.com', /starts with/],
  ]) {
    await fill(page, '#folder', typed);
    assert.match(await textOf(page, '#notes'), fault);
    assert.ok(await page.$('[data-copy=script-snippet]:disabled'));
  }
  await fill(page, '#folder', '');

  await page.$$eval('[name=controls]', (boxes) => boxes.forEach((box) => box.click()));
  await fill(page, '#seed', '');
  await fill(page, '#storage-key', '');
  assert.match(
    await textOf(page, '#script-snippet'),
    /<napoleon-solitaire variant="[\w-]+" lang="en" controls="none">/,
  );
  assert.match(await textOf(page, '#notes'), /fresh deal/);
  assert.equal(await textOf(page, '#verdict'), '');
  await clickIn(page, '[name=links]');
  assert.match(await textOf(page, '#notes'), /Links need/);
});

pageSweep('an address for links is offered with links, and goes into the script’s code alone', async ({ visit }) => {
  const page = await visit(SITE);
  assert.equal(await (await page.$('#link-address')).isVisible(), false);
  await clickIn(page, '[name=links]');
  await retype(page, '#link-address', 'https://example.com/?p=1&page=2');
  assert.ok((await textOf(page, '#script-snippet')).includes('link-address="https://example.com/?p=1&amp;page=2"'));
  assert.doesNotMatch(await textOf(page, '#iframe-snippet'), /link-address/);
  await clickIn(page, '[name=links]');
  assert.doesNotMatch(await textOf(page, '#script-snippet'), /link-address/);
});

pageSweep('the seed field takes a code, a link or a copied tag, typed or pasted', async ({ visit }) => {
  const page = await dealt(await visit(SITE), findPreview);
  async function enter(text) {
    // Each letter typed would deal, and ask the solver.
    await page.focus('#seed');
    await fill(page, '#seed', text.slice(0, -1));
    await page.keyboard.type(text.at(-1));
    await page.keyboard.press('Tab');
  }
  await enter('(forty-thieves/42)');
  await shows(page, '#script-snippet', '<napoleon-solitaire variant="forty-thieves" seed="42" lang');
  await enter('https://example.com/#solitaire=little-napoleon/7/d.d.');
  await shows(page, '#script-snippet', '<napoleon-solitaire variant="little-napoleon" seed="7" moves="d.d"');
  await enter('#solitaire=chess/1');
  await shows(page, '#notes', 'chess');
  assert.ok(await page.$('[data-copy=script-snippet]:disabled'));

  await enter('1');
  await clickIn(page, '[name=kind][value=replay]');
  await fill(page, '#moves', `d {${'A long & winding comment. '.repeat(12)}}`);
  const code = await textOf(page, '#script-snippet');
  await copy(page, 'script');
  await page.reload();
  await retype(page, '#seed', '');
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
  await shows(page, '#script-snippet', code);
});

pageSweep('what is changed inside the preview reaches the snippet', async ({ visit }) => {
  const page = await visit(SITE);
  // The helpers work on the first board.
  await page.$eval('#game', (game) => game.remove());
  await dealt(page);
  await atRest(page);
  await chooseVariant(page, 'Shoulder, one deck');
  await shows(page, '#script-snippet', 'napoleons-shoulder-one-deck');
  const dialog = await openSettings(page);
  await (await dialog.$('select')).select('dark');
  await (await dialog.$('[type=checkbox]')).click();
  await shows(page, '#notes', 'each player’s own');
  const { variant, seed, theme } = await looksOf(page);
  assert.equal(theme, 'dark');
  assert.ok((await textOf(page, '#script-snippet')).includes(`variant="${variant}" seed="${seed}" theme="dark"`));
});

pageSweep('moves played in the preview become a puzzle and a replay, as tag and as iframe', async ({ visit, open }) => {
  const builder = await visit(SITE);
  await fill(builder, '#seed', '1');
  await fill(builder, '#folder', `${otherServer.origin}/dist`);
  const { moves } = wonGame('little-napoleon');
  const play = async (moves) => {
    await dealt(builder, findPreview);
    await builder.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves);
  };
  const codes = () => Promise.all(['script', 'iframe'].map((kind) => textOf(builder, `#${kind}-snippet`)));

  await play(moves.slice(0, 2));
  await clickIn(builder, '[name=kind][value=puzzle]');
  await fill(builder, '#moves', '3-6 {"Four" & <b>five</b>} 3-6');
  await play(moves.slice(2, 3));
  await clickIn(builder, '#take-moves');
  assert.equal(await builder.$eval('#moves', (field) => field.value), '3-6 {"Four" & <b>five</b>} 3-6 2-6');
  await shows(builder, '#verdict', 'This position can be won.');
  const puzzles = await codes();

  await clickIn(builder, '[name=kind][value=replay]');
  await builder.$eval('#preview', (replay) => void (replay.step = 1));
  const replays = await codes();
  await clickIn(builder, '[name=still]');
  assert.match(await textOf(builder, '#script-snippet'), /step="1" lang="en" still><\/napoleon-replay>/);
  assert.deepEqual(await violationsIn(builder), []);
  for (const [field, value, fault] of [
    ['#step', '4', /from 0 to 3/],
    ['#moves', '3-6 9-9', /move 2/],
    ['#seed', 'daily', /named seed/],
  ]) {
    await fill(builder, field, value);
    assert.match(await textOf(builder, '#notes'), fault);
  }

  for (const code of puzzles) {
    const game = await gameIn(await open(code));
    assert.deepEqual(await game.evaluate(() => [window.board.save().moves, window.board.undo()]), [
      moves.slice(0, 3),
      false,
    ]);
  }
  for (const code of replays) {
    const page = await open(code);
    const holder = (await page.$('iframe')) ? await frameOf(page) : page;
    const caption = await holder.waitForSelector('napoleon-replay >>> [part~=caption]');
    assert.match(await caption.evaluate((node) => node.textContent), /"Four" & <b>five<\/b>/);
  }
});

test('the one download holds every file that a snippet or the frame asks for', () => {
  const files = unzipSync(readFileSync(join(DEMO, 'built/solitaire.zip')));
  const scripts = [...String(Buffer.from(files['embed.html'])).matchAll(/src="(.+?)"/g)].map(([, name]) => name);
  assert.ok(scripts.length >= 6);
  for (const name of [...scripts, 'reserve.css']) assert.ok(files[name]?.length, name);
});

pageSweep('with no clipboard, the button selects the snippet', async ({ visit }) => {
  const page = await visit(SITE);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await clickIn(page, '[data-copy=iframe-snippet]');
  assert.equal(await page.evaluate(() => String(getSelection())), await textOf(page, '#iframe-snippet'));
});

pageSweep('what the blog says of its deals is true, and its caption follows the game', async ({ visit }) => {
  const page = await dealt(await visit(`${SITE}blog.html`));
  const { moves } = wonGame('little-napoleon');
  await page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves.slice(0, -1));
  assert.match(await textOf(page, '#progress'), /103 of 104/);
  await playByClicks(page, moves.slice(-1));
  assert.match(await textOf(page, '#progress'), new RegExp(`won in ${moves.length} moves`));
  await page.evaluate((record) => window.board.load(record), games.lost[0]);
  assert.match(await textOf(page, '#progress'), /lost/);
  // The solver finds a dead end only after the start, and no event tells of it.
  await page.evaluate((record) => window.board.load(record), games.deadEnd[1]);
  await page.reload();
  await shows(page, '#progress', 'lost');

  const written = await page.$$eval('#walkthrough, #puzzle', (boards) =>
    boards.map(({ variant, seed, moves }) => ({ variant, seed, moves })),
  );
  const [walkthrough, puzzle] = written.map((board) => engine.parseMoves(board.moves, board));
  assert.deepEqual(walkthrough.moves, moves.slice(0, 31), 'the replay is the start of a win');
  const position = engine.replay(puzzle);
  const outcomes = engine
    .legalMoves(position)
    .map((move) => solve(engine.play(position, move), { maxNodes: 1e5 }).result);
  assert.deepEqual(outcomes.sort(), ['lost', 'lost', 'won', 'won']);
  assert.ok(await page.$('#diagram >>> [data-card]'));

  const solution = solve(position, { maxNodes: 1e5 }).moves;
  await page.$eval('#puzzle', (board, moves) => moves.forEach((move) => board.move(move)), solution);
  await shows(page, '#puzzle + figcaption', `won in ${solution.length} moves`);
});

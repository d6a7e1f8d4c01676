import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startServer } from '../../tools/server.mjs';
import { recipe } from '../pages/frames.mjs';
import { assertHints, dealt, DRAW, gameOf, playByClicks, wonGame } from '../pages/game.mjs';
import { pageTest } from '../pages/harness.mjs';
import { assertWorkerAnswered, spyOnWorkers } from '../pages/spies.mjs';
import { npm, npx, pack, run, scratchFolder } from './install.mjs';

const apps = scratchFolder();
cpSync(new URL('apps', import.meta.url), apps, { recursive: true });
npm(apps, 'ci');
npm(apps, 'install', pack());

const server = await startServer({ folders: { '/solitaire/': join(apps, 'eleventy/_site/solitaire'), '/': apps } });
after(() => server.close());

const shows = (page, text, tag = 'output') =>
  page.waitForFunction((text, tag) => document.querySelector(tag).textContent === text, {}, text, tag);

for (const [app, typeChecker] of Object.entries({ react: 'tsc', vue: 'vue-tsc' })) {
  // Each app also holds wrong uses, which the checker must refuse.
  test(`${app}: the app type-checks with the shipped typings`, () => void npx(apps, typeChecker, '--project', app));

  pageTest(`${app}: attributes go in, events come out, and a re-render keeps the game`, async ({ visit }) => {
    npx(apps, 'vite', 'build', join(apps, app), '--base', './');
    const prepare = (page) => page.evaluateOnNewDocument(spyOnWorkers);
    const page = await dealt(await visit(`${server.origin}/${app}/dist/`, { prepare }));
    await shows(page, 'deal 42, 0 moves, 1 started');
    assert.equal((await gameOf(page)).variant, 'little-napoleon');
    assert.deepEqual(await page.evaluate(() => [window.board.storageKey, window.board.muted]), ['app', true]);

    // Each move changes the app's state, and so renders the tag again.
    await playByClicks(page, [DRAW, DRAW]);
    await shows(page, 'deal 42, 2 moves, 1 started');

    await page.click('#next');
    await shows(page, 'deal 43, 0 moves, 2 started');

    await assertHints(page);
    await assertWorkerAnswered(page);

    const words = await page.evaluate(() => window.board.shadowRoot.textContent);
    assert.match(words, /Neues Spiel/, 'the bundler kept the imported language');
  });
}

test('svelte: svelte-check takes the manual’s component and the right uses, and refuses each wrong one', () => {
  writeFileSync(join(apps, 'svelte/Game.svelte'), recipe('onMount'));
  assert.throws(
    () => npx(apps, 'svelte-check', '--workspace', 'svelte', '--tsconfig', 'tsconfig.json', '--output', 'machine'),
    ({ stdout }) => {
      const faults = [...stdout.matchAll(/ERROR "(.+?)" (\d+):/g)].map(([, file, line]) => `${file}:${line}`);
      assert.deepEqual(
        faults,
        [2, 3, 4, 5, 6].map((line) => `Wrong.svelte:${line}`),
        stdout,
      );
      return true;
    },
  );
});

pageTest('eleventy: the manual’s Markdown becomes a post with a game and a replay', async ({ visit }) => {
  const site = join(apps, 'eleventy');
  mkdirSync(site);
  cpSync(join(apps, 'node_modules/napoleon-solitaire/dist'), join(site, 'solitaire'), { recursive: true });
  writeFileSync(join(site, 'eleventy.config.mjs'), recipe('addPassthroughCopy'));
  writeFileSync(join(site, 'post.md'), recipe('# Deal 42'));
  run(site, join(apps, 'node_modules/.bin/eleventy'));

  const page = await dealt(await visit(`${server.origin}/eleventy/_site/post/`));
  await shows(page, 'Deal 42', 'h1');
  assert.equal(await page.$('p napoleon-solitaire, p napoleon-replay'), null);
  await playByClicks(page, [DRAW]);
  await page.$eval('napoleon-replay', (replay) => void (replay.step = 1));
  const caption = await page.$eval('napoleon-replay >>> [part~=caption]', (node) => node.textContent);
  assert.match(caption, /The \*four\* goes first\./);
});

/** Each puts the manual's component into its app, and leaves the page that a server has rendered in `dist/`. */
const SERVER_BUILDS = {
  'react-ssr'(folder) {
    writeFileSync(join(folder, 'Game.tsx'), recipe('useEffect'));
    npx(apps, 'tsc', '--project', folder);
    npx(apps, 'vite', 'build', folder, '--base', './');
    npx(apps, 'vite', 'build', folder, '--ssr', 'server.tsx', '--outDir', 'server');
    const markup = run(folder, process.execPath, 'server/server.js').trim();
    const page = join(folder, 'dist/index.html');
    writeFileSync(page, readFileSync(page, 'utf8').replace('<!--app-->', markup));
  },
  sveltekit(folder) {
    writeFileSync(join(folder, 'src/routes/Game.svelte'), recipe('onMount'));
    run(folder, join(apps, 'node_modules/.bin/vite'), 'build');
  },
};

for (const [app, build] of Object.entries(SERVER_BUILDS)) {
  pageTest(`${app}: hydrated late, the manual’s component learns of every game and of the win`, async ({ visit }) => {
    build(join(apps, app));
    assert.match(readFileSync(join(apps, app, 'dist/index.html'), 'utf8'), /<napoleon-solitaire [^>]*seed="42"/);
    const page = await dealt(await visit(`${server.origin}/${app}/dist/`));
    await shows(page, 'Deal 42', 'figcaption');
    assert.equal(await page.evaluate(() => window.board.storageKey), 'napoleon');

    const record = wonGame('little-napoleon');
    await page.evaluate((record) => window.board.load(record), { ...record, moves: record.moves.slice(0, -1) });
    await shows(page, `Deal ${record.seed}`, 'figcaption');
    await playByClicks(page, record.moves.slice(-1));
    await shows(page, `${record.moves.length}`);
  });
}

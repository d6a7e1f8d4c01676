import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startServer } from '../../tools/server.mjs';
import { assertHints, dealt, DRAW, gameOf, playByClicks } from '../pages/game.mjs';
import { pageTest } from '../pages/harness.mjs';
import { assertWorkerAnswered, spyOnWorkers } from '../pages/spies.mjs';
import { npm, npx, pack, scratchFolder } from './install.mjs';

const apps = scratchFolder();
cpSync(new URL('apps', import.meta.url), apps, { recursive: true });
npm(apps, 'ci');
npm(apps, 'install', pack());

const server = await startServer({ folders: { '/': apps } });
after(() => server.close());

const shows = (page, text) =>
  page.waitForFunction((text) => document.querySelector('output').textContent === text, {}, text);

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

    // The app's bundler has rewritten the function that becomes the worker.
    await assertHints(page);
    await assertWorkerAnswered(page);

    const words = await page.evaluate(() => window.board.shadowRoot.textContent);
    assert.match(words, /Neues Spiel/, 'the bundler kept the imported language');
  });
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { DIST } from '../../tools/paths.mjs';
import { dealt, gameOf } from './game.mjs';
import { pageTest, SCRIPT, server } from './harness.mjs';
import { asScript, spyOnResources } from './spies.mjs';

const MANUAL = readFileSync(new URL('../../docs/hosts/posts.md', import.meta.url), 'utf8');
const EXAMPLES = [...MANUAL.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html);
const [PUZZLE, REPLAY] = ['solitaire', 'replay'].map((tag) =>
  EXAMPLES.find((html) => html.startsWith(`<napoleon-${tag} `) && html.includes('d 5-f')),
);

pageTest('the manual’s puzzle opens, and twenty of its replays start no worker and no timer', async ({ open }) => {
  const page = await open(asScript(spyOnResources) + SCRIPT + REPLAY.repeat(20));
  const seen = await page.$$eval('napoleon-replay', async (viewers) => {
    await Promise.all(viewers.map((viewer) => Object.assign(viewer, { step: 'end' }).updateComplete));
    const cards = viewers.map(({ shadowRoot }) => shadowRoot.querySelectorAll('.foundations [data-card]').length);
    return {
      cards,
      work: window.leftovers().filter((name) => /Worker|set|Frame/.test(name)),
      stored: localStorage.length,
    };
  });
  assert.deepEqual(seen, { cards: Array(20).fill(1), work: [], stored: 0 });
  await page.evaluate((html) => (document.body.innerHTML = html), PUZZLE);
  assert.equal((await gameOf(await dealt(page))).moves, 3);
});

pageTest('embed.html shows a replay, and opens a link to itself', async ({ visit }) => {
  const page = await visit(`${server.origin}/dist/embed.html?replay&seed=1&moves=d.5-f.2-7&step=2`);
  assert.equal(await page.$eval('napoleon-replay', ({ step }) => step), 2);
  await page.goto(`${server.origin}/dist/embed.html?links&seed=1#solitaire=little-napoleon/42/d`);
  const { variant, seed, moves } = await gameOf(await dealt(page));
  assert.deepEqual([variant, seed, moves], ['little-napoleon', '42', 1]);
});

test('the replay’s module entry holds no solver and no storage', () => {
  const codeOf = (path) => {
    const code = readFileSync(path, 'utf8');
    return code + [...code.matchAll(/'(\.[^']+\.js)';/g)].map(([, file]) => codeOf(join(dirname(path), file))).join('');
  };
  const [replay, game] = ['replay', 'element'].map((entry) => codeOf(join(DIST, 'esm', `${entry}.js`)));
  for (const mark of [/new Worker/, /KingLock/, /localStorage\.getItem/, /setItem/]) {
    assert.deepEqual([mark.test(replay), mark.test(game)], [false, true], `${mark}`);
  }
});

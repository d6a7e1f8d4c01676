import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { DEMO, DIST } from '../../tools/paths.mjs';
import { violationsIn } from './accessible.mjs';
import { shows, SITE, textOf } from './builder.mjs';
import { assertPlayable, dealt, DRAW, gameOf, games, playByClicks, wonGame } from './game.mjs';
import { pageSweep, pageTest } from './harness.mjs';

const engine = await import(pathToFileURL(join(DIST, 'esm/engine.js')));
const { pickEndgame, solve } = await import(pathToFileURL(join(DIST, 'esm/solver.js')));

const frameOf = async (page) => (await page.$('iframe')).contentFrame();
/** Where a page's first game is: in the page itself, or in its frame. */
const gameIn = async (page) => dealt((await page.$('iframe')) ? await frameOf(page) : page);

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
  assert.match(await textOf(page, '#event-log'), /top: solitaire-move stock → waste/);
  await page.reload();
  await dealt(page);
  assert.ok(
    (await textOf(page, '#event-log')).includes(`top: solitaire-start napoleons-shoulder, seed ${seed}, resumed`),
  );

  await page.evaluate(() => Array.from({ length: 60 }, () => window.board.undo() && window.board.redo()));
  assert.equal(await page.$eval('#event-log', (log) => log.children.length), 100);
});

for (const name of ['index.html', 'blog.html']) {
  pageSweep(`${name} has today’s endgame`, async ({ visit }) => {
    const page = await visit(SITE + name, { viewport: { width: 1280, height: 900 } });
    const { layout, daily, position } = await gameOf(await dealt(page, () => document.querySelector('#daily-endgame')));
    const endgame = pickEndgame(position.variant, daily);
    assert.equal(layout, endgame.layout);
    await playByClicks(page, endgame.moves.slice(0, 1));
    if (name === 'blog.html') assert.equal(await page.$eval('#daily-endgame', (board) => board.offsetWidth), 320);
  });
}

test('the one download holds every file that a snippet or the frame asks for', () => {
  const files = unzipSync(readFileSync(join(DEMO, 'built/solitaire.zip')));
  const scripts = [...String(Buffer.from(files['embed.html'])).matchAll(/src="(.+?)"/g)].map(([, name]) => name);
  assert.ok(scripts.length >= 6);
  for (const name of [...scripts, 'reserve.css']) assert.ok(files[name]?.length, name);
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
    boards.map(({ variant, seed, layout, moves }) => ({ variant, seed, layout, moves })),
  );
  const [walkthrough, puzzle] = written.map((board) => engine.parseMoves(board.moves ?? '', board));
  assert.deepEqual(walkthrough.moves, moves.slice(0, 31), 'the replay is the start of a win');
  const position = engine.replay(puzzle);
  const legal = engine.legalMoves(position);
  const losing = legal.filter((move) => solve(engine.play(position, move), { maxNodes: 1e5 }).result !== 'won');
  assert.deepEqual([legal.length, position.waste.length], [7, 15]);
  assert.deepEqual(losing, [{ from: 'waste', to: 'f5', count: 1 }]);
  assert.equal(solve(engine.play(position, losing[0]), { maxNodes: 1e5 }).result, 'lost');
  assert.ok(await page.$('#diagram >>> [data-card]'));

  const solution = solve(position, { maxNodes: 1e5 }).moves;
  const twinUp = engine.replay(engine.parseMoves('8-1x2 8-f5', puzzle));
  assert.equal(solve(twinUp, { maxNodes: 1e5 }).result, 'won', 'the twin has a better use for that place');
  await page.$eval('#puzzle', (board, moves) => moves.forEach((move) => board.move(move)), solution);
  await shows(page, '#puzzle + figcaption', `won in ${solution.length} moves`);
});

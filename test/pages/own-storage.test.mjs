// The manual's two recipes for a host's own storage, run as they are printed.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after } from 'node:test';
import { DIST } from '../../tools/paths.mjs';
import { frameOf, recipe } from './frames.mjs';
import { dealt, DRAW, gameOf, heard, LISTENER, playByClicks } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest } from './harness.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** A player whose last game, four moves in, was on a board with no seed. */
const SAMPLE = JSON.parse(read('../fixtures/save-format-2.json'));
const SAVE = JSON.stringify({ ...SAMPLE, shown: [{ variant: 'napoleons-shoulder', seed: '', id: 'k3v9q2m7xa' }] });

const profileOf = (page) =>
  page.evaluate(() => ({
    moves: window.board.game.moves,
    unfinished: window.board.unfinished.length,
    won: window.board.statistics['napoleons-shoulder'].won,
    isDark: !!window.board.shadowRoot.querySelector('.theme-dark'),
  }));
const WHOLE = { moves: 4, unfinished: 2, won: 3, isDark: true };

const SAVE_PATH = '/saves/player-1234';

const portals = [];
after(() => portals.forEach((portal) => portal.close().closeAllConnections()));

/** One for each test, since a closed page's last write may come late. */
async function startPortal() {
  const cloud = { saves: new Map(), isDown: false };
  const portal = createServer(async (request, response) => {
    const { url, method } = request;
    const send = (type, body) => response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    if (url === '/') return send('text/html', documentWith(LISTENER + recipe('async getItem')));
    if (url === '/napoleon-solitaire.js') return send('text/javascript', readFileSync(join(DIST, url)));
    if (url === '/reserve.css') return send('text/css', readFileSync(join(DIST, url)));
    if (!url.startsWith('/saves/')) return response.writeHead(204).end();
    if (cloud.isDown) return response.writeHead(502).end();
    if (method === 'GET' && cloud.isSignedOut) return send('text/html', '<h1>Please sign in</h1>');
    if (method === 'PUT') {
      const body = await text(request);
      await cloud.beforeWrite?.();
      cloud.saves.set(url, body);
    }
    if (!cloud.saves.has(url)) return response.writeHead(404).end();
    send('text/plain', cloud.saves.get(url));
    portal.emit(method);
  });
  await once(portal.listen(0, '127.0.0.1'), 'listening');
  portals.push(portal);

  const address = `http://127.0.0.1:${portal.address().port}/`;
  const inCloud = () => JSON.parse(cloud.saves.get(SAVE_PATH) ?? '{"games":[]}').games.map(({ moves }) => moves);

  async function untilInCloud(moves) {
    while (!inCloud().includes(moves)) await once(portal, 'PUT');
  }

  return { address, cloud, inCloud, untilInCloud };
}

pageTest('the manual’s storage on a server brings the whole profile, and stores moves', async ({ visit }) => {
  const { address, cloud, untilInCloud } = await startPortal();
  cloud.saves.set(SAVE_PATH, SAVE);
  const page = await dealt(await visit(address));
  assert.deepEqual(await profileOf(page), WHOLE);
  assert.equal((await heard(page, 'start')).length, 1);
  await page.evaluate(() => window.board.undo());
  await untilInCloud('.eA!bg');
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

pageSweep('it starts a new player’s save, which a failing server never wipes', async ({ visit, allowErrors }) => {
  allowErrors(/404|502/);
  const { address, cloud, inCloud, untilInCloud } = await startPortal();
  const page = await dealt(await visit(address));
  await playByClicks(page, [DRAW, DRAW]);
  await untilInCloud('..');

  cloud.isDown = true;
  await page.reload();
  await playByClicks(await dealt(page), [DRAW]);
  await page.waitForFunction(() => window.heard.some(({ name }) => name === 'error'));
  const [{ code, message }, ...others] = await heard(page, 'error');
  assert.deepEqual([code, others], ['storage-failed', []]);
  assert.match(message, /The server answered 502/);
  cloud.isDown = false;
  await playByClicks(page, [DRAW, DRAW]);
  await untilInCloud('...');
  assert.deepEqual(inCloud(), ['..', '...']);
});

pageTest('a login page in the place of the save erases nothing', async ({ visit, allowErrors }) => {
  allowErrors(/404/);
  const { address, cloud, inCloud, untilInCloud } = await startPortal();
  cloud.saves.set(SAVE_PATH, SAVE);
  cloud.isSignedOut = true;
  const page = await dealt(await visit(address));
  await playByClicks(page, [DRAW]);
  assert.equal(cloud.saves.get(SAVE_PATH), SAVE);
  cloud.isSignedOut = false;
  await page.waitForFunction(() => window.board.statistics['napoleons-shoulder'].played === 7);
  await untilInCloud('.');
  assert.deepEqual(
    inCloud().slice(0, -1),
    SAMPLE.games.map(({ moves }) => moves),
  );
});

pageTest('two tabs take turns to write, so that one may close at once', async ({ visit }) => {
  const { address, cloud, inCloud, untilInCloud } = await startPortal();
  cloud.saves.set(SAVE_PATH, SAVE);
  const [slow, quick] = [await dealt(await visit(address)), await dealt(await visit(address))];
  await quick.evaluate(() => window.board.newGame({ variant: 'maria', seed: '1' }));
  const locksOf = () => quick.evaluate(() => navigator.locks.query());
  while ((await locksOf()).held.length);

  const release = await new Promise((held) => {
    cloud.beforeWrite = () => new Promise(held);
    void slow.evaluate(() => window.board.undo());
  });
  cloud.beforeWrite = undefined;
  await quick.evaluate((draw) => [draw, draw].forEach((move) => window.board.move(move)), DRAW);
  // Without the lock, this tab would have written by now, and the write that is held would then cover that.
  while (!(await locksOf()).pending.length && !inCloud().includes('..'));
  release();
  await untilInCloud('..');
  await quick.close();
  await untilInCloud('.eA!bg');
  assert.ok(inCloud().includes('..'));
});

const FRAME_KEY = 'frame:napoleon-solitaire:save';
const FRAME = recipe('storage=parent').replace('embed.html', `${otherServer.origin}/dist/embed.html`);
const withSave = `<script>localStorage['${FRAME_KEY}'] ??= ${JSON.stringify(SAVE)}</script>`;

pageTest('the manual’s sandboxed frame keeps the whole profile with its parent', async ({ open }) => {
  const page = await open(withSave + FRAME);
  const frame = await dealt(await frameOf(page));
  assert.deepEqual(await profileOf(frame), WHOLE);
  await frame.evaluate(() => window.board.undo());
  await page.waitForFunction((key) => localStorage[key].includes('".eA!bg"'), {}, FRAME_KEY);
  await page.reload();
  assert.deepEqual(await profileOf(await dealt(await frameOf(page))), { ...WHOLE, moves: 3 });
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [FRAME_KEY]);
});

pageSweep('that frame asks again for a parent that comes late, and tells of one that is full', async ({ open }) => {
  const late = `<script>
    addEventListener('message', function missFirst(event) {
      if (event.data.type !== 'solitaire-storage') return;
      event.stopImmediatePropagation();
      removeEventListener('message', missFirst);
    });
    addEventListener('message', ({ data }) => data.type === 'solitaire-error' && (window.problem = data.detail));
    Storage.prototype.setItem = () => { throw new Error('No room.'); };
  </script>`;
  const page = await open(withSave + late + FRAME);
  const frame = await dealt(await frameOf(page));
  await frame.waitForFunction(() => window.board.game.moves === 4);
  await frame.evaluate(() => window.board.undo());
  await page.waitForFunction(() => window.problem?.code === 'storage-failed' && /No room/.test(window.problem.message));
  assert.equal((await gameOf(frame)).moves, 3);
});

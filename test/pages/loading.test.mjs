// The ways in which a page may bring in the script.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DIST } from '../../tools/paths.mjs';
import { assertHints, assertPlayable, dealt, gameOf, heard, LISTENER, playByClicks, tagFor, wonGame } from './game.mjs';
import { documentWith, otherServer, pageSweep, pageTest, SCRIPT, server } from './harness.mjs';
import { asScript, assertWorkerAnswered, spyOnWorkers } from './spies.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD);
const SPY = asScript(spyOnWorkers);
const BLOCKING_SCRIPT = '<script src="/dist/napoleon-solitaire.js"></script>';

async function assertWorks(page) {
  await assertPlayable(await dealt(page));
  await assertHints(page);
  await assertWorkerAnswered(page);
}

pageSweep('a plain page hears every move of a game won by clicks', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + TAG + LISTENER));
  await playByClicks(page, RECORD.moves);
  assert.equal((await heard(page, 'move')).filter(({ forced }) => !forced).length, RECORD.moves.length);
  assert.deepEqual(
    (await heard(page, 'win')).map(({ record }) => record.moves),
    [RECORD.moves],
  );
});

pageSweep('nine piles on the narrowest phone take every click of a won game', async ({ open }) => {
  const record = wonGame('maria');
  const body = `${SCRIPT}<style>body { margin: 0 }</style>${tagFor(record)}`;
  const page = await dealt(await open(body, { viewport: { width: 320, height: 680 } }));
  await playByClicks(page, record.moves);
  assert.equal((await gameOf(page)).status, 'won');
});

pageTest('the script makes no further request', async ({ open, requests }) => {
  const page = await open(SPY + SCRIPT + tagFor(RECORD, 'sound'));
  await assertWorks(page);
  await page.evaluate(() => window.board.newGame());
  const fetched = requests.filter((url) => !url.startsWith('blob:'));
  assert.deepEqual(fetched, [page.url(), `${server.origin}/dist/napoleon-solitaire.js`]);
});

pageTest('from a second origin', async ({ open }) => {
  await assertWorks(await open(`${SPY}<script src="${otherServer.origin}/dist/napoleon-solitaire.js"></script>${TAG}`));
});

pageTest('as a module', async ({ open }) => {
  await assertWorks(await open(`${SPY}<script type="module" src="/dist/napoleon-solitaire.js"></script>${TAG}`));
});

const folder = mkdtempSync(join(tmpdir(), 'solitaire-page-'));
after(() => rmSync(folder, { recursive: true }));

pageTest('from file://, copied beside a page', async ({ visit }) => {
  copyFileSync(join(DIST, 'napoleon-solitaire.js'), join(folder, 'napoleon-solitaire.js'));
  const file = join(folder, 'index.html');
  writeFileSync(file, documentWith(`${SPY}<script src="napoleon-solitaire.js" defer></script>${TAG}`));
  await assertWorks(await visit(pathToFileURL(file).href));
});

pageTest('twice', async ({ open }) => {
  const page = await open(SPY + LISTENER + BLOCKING_SCRIPT + TAG + SCRIPT);
  await assertWorks(page);
  assert.equal((await heard(page, 'start')).length, 1);
});

pageTest('beside an AMD loader', async ({ open }) => {
  const loader = `<script>window.define = () => { throw new Error('define was called'); }; define.amd = {};</script>`;
  await assertWorks(await open(SPY + loader + SCRIPT + TAG));
});

pageTest('after properties were set on the tag', async ({ open }) => {
  const page = await open(`${LISTENER}<napoleon-solitaire></napoleon-solitaire>
    <script>Object.assign(document.querySelector('napoleon-solitaire'), { variant: 'little', seed: 42 });</script>
    ${SCRIPT}`);
  await dealt(page);
  const starts = (await heard(page, 'start')).map(({ variant, seed }) => [variant, seed]);
  assert.deepEqual(starts, [['little-napoleon', '42']]);

  // The early value must not go on hiding the element's own accessor.
  await page.evaluate(async () => {
    window.board.seed = '43';
    await window.board.updateComplete;
  });
  assert.equal((await gameOf(page)).seed, '43');
});

const LISTEN = `document.querySelector('napoleon-solitaire')
  .addEventListener('solitaire-start', ({ detail }) => (window.starts ??= []).push(detail.seed));`;

const LISTENING_PAGES = {
  'just after the tag, with the element defined before': `${BLOCKING_SCRIPT}${TAG}<script>${LISTEN}</script>`,
  'just after the tag, with the element deferred': `${SCRIPT}${TAG}<script>${LISTEN}</script>`,
  'in a later deferred script': `${SCRIPT}${TAG}<script src="${server.addScript(LISTEN)}" defer></script>`,
  'in a later module': `${SCRIPT}${TAG}<script type="module">${LISTEN}</script>`,
  'in a later deferred script that is slow to arrive': `${SCRIPT}${TAG}
    <script src="${server.addScript(LISTEN, { delayMs: 500 })}" defer></script>`,
};

for (const [where, body] of Object.entries(LISTENING_PAGES)) {
  pageTest(`solitaire-start reaches a listener ${where}`, async ({ open }) => {
    const page = await open(body);
    await assertPlayable(await dealt(page));
    assert.deepEqual(await page.evaluate(() => window.starts), [RECORD.seed]);
  });
}

pageSweep('solitaire-start of a deal that the element picks waits for a slow script too', async ({ open }) => {
  const slow = server.addScript(LISTEN, { delayMs: 3000 });
  const page = await open(`${SCRIPT}<napoleon-solitaire></napoleon-solitaire><script src="${slow}" defer></script>`);
  const { seed } = await gameOf(await dealt(page));
  assert.deepEqual(await page.evaluate(() => window.starts), [seed]);
});

test('the script carries the notices of what it includes', () => {
  const [head] = readFileSync(join(DIST, 'napoleon-solitaire.js'), 'utf8').split('*/');
  assert.match(head, /Google LLC.*BSD-3-Clause/);
  assert.match(head, /Johannes Baagøe.*MIT/);
});

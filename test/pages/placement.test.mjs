// The places in a page where a board may find itself.
import assert from 'node:assert/strict';
import {
  assertHints,
  assertPlayable,
  dealt,
  DRAW,
  gameOf,
  heard,
  layoutOf,
  LISTENER,
  playByClicks,
  settle,
  tagFor,
  wonGame,
} from './game.mjs';
import { pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { introduced, keepIntro } from './intro.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD);

const heightOf = (page) => page.evaluate(() => window.board.offsetHeight);
const twoFrames = (page) =>
  page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
const plainLayout = async (open, selector) => layoutOf(await dealt(await open(SCRIPT + TAG)), selector);

pageTest('moved in the DOM, it keeps its game', async ({ open }) => {
  const page = await dealt(await open(`${LISTENER}${SCRIPT}${TAG}<aside></aside>`));
  await playByClicks(page, RECORD.moves.slice(0, 3));
  await page.evaluate(() => document.querySelector('aside').append(window.board));
  await playByClicks(page, RECORD.moves.slice(3, 6));

  await page.evaluate(() => window.board.remove());
  await twoFrames(page);
  await page.evaluate(() => document.body.append(window.board));
  await playByClicks(page, RECORD.moves.slice(6, 9));
  await assertHints(page);
  assert.equal((await gameOf(page)).moves, 10);
  assert.equal((await heard(page, 'start')).length, 1);
});

pageSweep('moved while its first deal is being picked, it deals once', async ({ open }) => {
  const page = await open(`${LISTENER}${SCRIPT}<aside></aside>`);
  await page.evaluate(async () => {
    const board = document.body.appendChild(document.createElement('napoleon-solitaire'));
    await board.updateComplete;
    document.querySelector('aside').append(board);
  });
  await assertPlayable(await dealt(page));
  assert.equal((await heard(page, 'start')).length, 1);
});

pageTest('hidden, it takes no room, and is right once shown', async ({ open }) => {
  const expected = await plainLayout(open);
  const page = await dealt(await open(SCRIPT + tagFor(RECORD, 'hidden')));
  assert.equal(await heightOf(page), 0);
  await page.evaluate(() => (window.board.hidden = false));
  await twoFrames(page);
  assert.deepEqual(await layoutOf(page), expected);
  await assertPlayable(page);
});

pageSweep('in a closed <details>, it is right once opened', async ({ open }) => {
  const expected = await plainLayout(open);
  const page = await dealt(await open(`${SCRIPT}<details><summary>Play</summary>${TAG}</details>`));
  await page.click('summary');
  await twoFrames(page);
  assert.deepEqual(await layoutOf(page), expected);
  await assertPlayable(page);
});

pageSweep('in another shadow root, it plays and the document hears it', async ({ open }) => {
  const page = await open(`${LISTENER}${SCRIPT}<div><template shadowrootmode="open">${TAG}</template></div>`);
  await dealt(page, () => document.querySelector('div').shadowRoot.firstElementChild);
  await playByClicks(page, RECORD.moves.slice(0, 5));
  assert.equal((await heard(page, 'move')).filter(({ forced }) => !forced).length, 5);
});

pageTest('in a <form>, nothing submits it', async ({ open }) => {
  const page = await open(`${SCRIPT}<form><input name="comment">${TAG}<button>Send</button></form>
    <script>
      window.submits = 0;
      addEventListener('submit', (event) => { submits++; event.preventDefault(); });
    </script>`);
  await assertPlayable(await dealt(page));
  await page.keyboard.press('Enter');

  const pressed = await page.evaluate(async () => {
    const { board } = window;
    const labels = new Set();
    const labelOf = (button) => button.getAttribute('aria-label') ?? button.textContent.trim();
    const buttons = () => [...board.shadowRoot.querySelectorAll('button:not([data-pile], [data-pile] *)')];
    // The last first, so that a dialog's buttons are pressed while it is open.
    for (let button; (button = buttons().findLast((one) => !labels.has(labelOf(one))));) {
      labels.add(labelOf(button));
      button.click();
      await board.updateComplete;
    }
    return labels.size;
  });
  assert.ok(pressed > 5, `only ${pressed} buttons were pressed`);
  assert.equal(await page.evaluate(() => window.submits), 0);
});

const AGGRESSIVE_CSS = `<style>
  html { font-size: 62.5%; }
  * { box-sizing: content-box !important; }
  body {
    font-size: 40px; font-style: italic; font-weight: 900; line-height: 3; color: red;
    letter-spacing: 4px; word-spacing: 20px; white-space: pre; word-break: break-all;
    text-align: right; text-indent: 50px; text-transform: uppercase; text-shadow: 2px 2px red;
    fill: red; stroke: red; stroke-width: 9px;
  }
  button, svg, div, span, dialog { display: none !important; }
</style>`;

async function pictureOf(page) {
  await introduced(page);
  const layout = await layoutOf(page, '[data-pile], [data-card], button');
  const board = await page.$('napoleon-solitaire');
  return { layout, pixels: await board.screenshot({ encoding: 'base64' }) };
}

pageSweep('aggressive page CSS changes nothing', async ({ open }) => {
  const plain = await pictureOf(await open(SCRIPT + TAG, { prepare: keepIntro }));
  const page = await open(AGGRESSIVE_CSS + SCRIPT + TAG, { prepare: keepIntro });
  const styled = await pictureOf(page);
  assert.deepEqual(styled.layout, plain.layout);
  assert.ok(styled.pixels === plain.pixels, 'the screenshots are the same');
  await playByClicks(page, RECORD.moves.slice(0, 5));
});

pageSweep('under dir="rtl", the piles keep their places', async ({ open }) => {
  const expected = await plainLayout(open);
  const page = await dealt(await open(`${SCRIPT}<div dir="rtl">${TAG}</div>`));
  assert.deepEqual(await layoutOf(page), expected);
  await playByClicks(page, RECORD.moves.slice(0, 5));
});

pageSweep('ten boards play ten games', async ({ open }) => {
  const seeds = Array.from({ length: 10 }, (_, index) => String(index + 1));
  const tags = seeds.map((seed) => tagFor({ variant: 'little-napoleon', seed }));
  const page = await dealt(await open(LISTENER + SCRIPT + tags.join('')), () => document.body.lastElementChild);
  await playByClicks(page, [DRAW, DRAW]);
  await settle(page);

  const boards = await page.$$eval('napoleon-solitaire', (boards) =>
    Promise.all(boards.map(async (board) => [board.game.seed, board.game.moves, (await board.hint()) !== null])),
  );
  assert.deepEqual(
    boards,
    seeds.map((seed) => [seed, seed === '10' ? 2 : 0, true]),
  );
  assert.equal((await heard(page, 'start')).length, 10);
});

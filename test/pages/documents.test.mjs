// A board in another document than its script's, as in an editor's preview or a portal of a framework.
import assert from 'node:assert/strict';
import { frameOf } from './frames.mjs';
import { assertHints, dealt, layoutOf, playByClicks, tagFor, wonGame } from './game.mjs';
import { documentWith, pageSweep, pageTest, SCRIPT, server } from './harness.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD, 'style="width: 800px"');
const FRAME = `<iframe src="${server.add(documentWith(''))}" width="900" height="700" style="border: 0"></iframe>`;

const moveTo = (page, where) =>
  page.evaluate((where) => (where === 'frame' ? frames[0] : window).document.body.prepend(window.board), where);

pageTest('moved into a frame and back, it keeps its looks and its game', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + TAG + FRAME));
  await playByClicks(page, RECORD.moves.slice(0, 2));
  const before = await layoutOf(page);

  await moveTo(page, 'frame');
  const frame = await dealt(await frameOf(page));
  assert.deepEqual(await layoutOf(frame), before);
  await playByClicks(frame, RECORD.moves.slice(2, 4));
  const inFrame = await layoutOf(frame);

  await moveTo(page, 'page');
  await page.evaluate(() => document.querySelector('iframe').remove());
  assert.deepEqual(await layoutOf(page), inFrame);
  await playByClicks(page, RECORD.moves.slice(4, 6));
  await assertHints(page);
});

pageSweep('created for a frame, it plays there, follows its size and language, and comes back', async ({ open }) => {
  const expected = await layoutOf(await dealt(await open(SCRIPT + TAG)));
  const page = await open(`${SCRIPT}<script src="/dist/locales/de.js"></script>${FRAME}`);
  await page.evaluate(({ variant, seed }) => {
    window.board = Object.assign(document.createElement('napoleon-solitaire'), { variant, seed });
    // Inside a shadow root, so that the language has to be found beyond one of the frame's making.
    const { body } = frames[0].document;
    body.appendChild(document.createElement('div'));
    body.firstChild.attachShadow({ mode: 'open' }).append(window.board);
    frames[0].board = window.board;
  }, RECORD);
  const frame = await dealt(await frameOf(page), () => window.board);

  await frame.evaluate(() => {
    window.board.style.width = '800px';
    document.documentElement.lang = 'de';
    return new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
  });
  assert.deepEqual(await layoutOf(frame), expected);
  assert.match(await frame.evaluate(() => window.board.shadowRoot.textContent), /Züge/);
  await playByClicks(frame, RECORD.moves.slice(0, 2));

  await moveTo(page, 'page');
  await playByClicks(page, RECORD.moves.slice(2, 4));
});

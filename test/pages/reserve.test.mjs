// reserve.css holds the room of a board until its script has arrived.
import assert from 'node:assert/strict';
import { pageTest } from './harness.mjs';
import { painted } from './layout-shift.mjs';

const RESERVE = '<link rel="stylesheet" href="/dist/reserve.css">';
const LAYOUT = `Waste: QC; : KC${'; :'.repeat(11)}`;

/** The width and height of each board, which must be the same before the script and once all show cards. */
async function steadySizes(page) {
  const sizes = () => page.$$eval('.board', (all) => all.map((each) => [each.offsetWidth, each.offsetHeight]));
  const reserved = await sizes();
  await page.addScriptTag({ url: '/dist/napoleon-solitaire.js' });
  await painted(page);
  assert.deepEqual(await sizes(), reserved);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('.board')].every((each) => each.shadowRoot.querySelector('[data-card]')),
  );
  assert.deepEqual(await sizes(), reserved);
  return reserved;
}

const tag = (name, attributes) => `<napoleon-${name} class="board" ${attributes}></napoleon-${name}>`;

pageTest('a puzzle’s tag holds a puzzle’s height, and no other tag does', async ({ open }) => {
  const heights = [
    ['solitaire', `layout="${LAYOUT}"`, 320, 550],
    ['solitaire', `layout="${LAYOUT}"`, 559, 600],
    ['solitaire', 'seed="1" moves="d d"', 560, 420],
    ['solitaire', 'seed="daily" deals="Endgame"', 680, 438],
    ['solitaire', 'deals="endgame"', 1400, 660],
    ['replay', `layout="${LAYOUT}" still`, 400, 590],
    ['solitaire', 'seed="1" deals="endgame"', 320, 650],
    ['solitaire', 'seed="1" layout="" moves=""', 680, 506],
    ['replay', 'seed="1" moves="d d"', 680, 506],
  ];
  const tags = heights.map(([name, attributes, width]) => tag(name, `${attributes} style="width: ${width}px"`));
  const wanted = heights.map(([, , ...size]) => size);
  assert.deepEqual(await steadySizes(await open(RESERVE + tags.join(''))), wanted);
});

pageTest('a board that is only as wide as its content has a width, and holds it', async ({ open }) => {
  const stack = (width, board) =>
    `<div style="display: flex; flex-direction: column; align-items: flex-start; width: ${width}px"><div>${board}</div></div>`;
  const stacks = [645, 360, 1000].map((width) => stack(width, tag('solitaire', 'seed="1"')));
  const page = await open(RESERVE + stacks.join('') + stack(645, tag('replay', 'seed="1"')));
  assert.deepEqual(await steadySizes(page), [
    [645, 490],
    [360, 660],
    [680, 506],
    [645, 490],
  ]);
  // Safari has this property only from version 17.
  const styles = await page.evaluate(() => customElements.get('napoleon-solitaire').styles.join(''));
  assert.doesNotMatch(styles, /contain-intrinsic/);
});

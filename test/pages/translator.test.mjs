import assert from 'node:assert/strict';
import { openSeedField } from './controls.mjs';
import { assertPlayable, dealt, DRAW, playByClicks, tagFor, wonGame } from './game.mjs';
import { pageTest, SCRIPT } from './harness.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD);

/** Does as Chrome's translator does: puts a `<font>` in the place of each text node. Returns the texts that it took. */
function translate() {
  const walker = document.createTreeWalker(window.board.shadowRoot, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const isOpen = ({ data, parentElement }) => data.trim() && parentElement?.translate && !parentElement.closest('font');
  return nodes.filter(isOpen).map((node) => {
    node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    return node.data.trim();
  });
}

pageTest('a page translator gets the words, and no rank or seed', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + tagFor({ ...RECORD, seed: 'waterloo' })));
  await openSeedField(page);
  const texts = await page.evaluate(translate);
  assert.ok(texts.includes('Moves'));
  assert.deepEqual(
    texts.filter((text) => /^([AJQK]|[2-9]|10)$|^\W*waterloo$/.test(text)),
    [],
  );
});

pageTest('under a page translator, every text goes on changing', async ({ open }) => {
  const steps = [
    (page) => playByClicks(page, [DRAW]),
    (page) => playByClicks(page, [DRAW]),
    (page) => page.evaluate(() => window.board.check()),
    (page) => page.evaluate(() => window.board.hint()),
    (page) => page.evaluate(() => window.board.newGame({ variant: 'napoleons-shoulder', seed: 'waterloo' })),
    (page) => page.evaluate((record) => window.board.load(record), RECORD),
  ];
  async function textsAfterSteps(prepare) {
    const page = await dealt(await open(SCRIPT + tagFor(RECORD, 'controls="hint undo"')));
    const texts = [];
    for (const step of steps) {
      await page.evaluate(prepare);
      await step(page);
      await page.evaluate(() => window.board.updateComplete);
      const text = await page.evaluate(() => window.board.shadowRoot.textContent);
      texts.push(text.replace(/\s+/g, ' ').replace(/\d:\d\d/g, 'time'));
    }
    return texts;
  }
  assert.deepEqual(await textsAfterSteps(translate), await textsAfterSteps(() => {}));
});

pageTest('under a page translator, the clock goes on', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + TAG));
  const clock = await page.$('napoleon-solitaire >>> [part~="clock"]');
  await page.evaluate(translate);
  await page.evaluate((record) => window.board.load(record), { ...RECORD, moves: [], elapsedMs: 600_000 });
  await assertPlayable(page);
  assert.match(await clock.evaluate((clock) => clock.textContent), /1\d:\d\d/);
});

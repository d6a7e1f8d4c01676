import assert from 'node:assert/strict';
import { browserName, pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { asScript, spyOnResources } from './spies.mjs';

/** Removes each board at another point of its life: unrendered, picking a deal, in play, or thinking. */
async function mountAndRemove(count) {
  const seen = new Set();
  window.removed = [];
  for (let index = 0; index < count; index++) {
    const stage = index % 4;
    const board = document.createElement('napoleon-solitaire');
    Object.assign(board, { variant: 'little-napoleon', seed: stage === 1 ? '' : index });
    if (index % 3 === 0) board.storageKey = `board-${index}`;
    document.body.append(board);
    if (stage >= 1) await board.updateComplete;
    if (stage >= 2) board.move({ from: 'stock', to: 'waste' });
    if (stage >= 3) board.hint();
    if (stage >= 1) await new Promise((resolve) => window.unseenTimeout(resolve));
    for (const name of window.leftovers()) seen.add(name);
    board.remove();
    window.removed.push(new WeakRef(board));
  }
  return [...seen];
}

/** Work that was already due may still run out, but nothing may stay. */
async function leftoversAtRest(expected) {
  for (let tries = 0; tries < 200 && window.leftovers().length > expected; tries++) {
    await new Promise((resolve) => window.unseenTimeout(resolve, 50));
  }
  return window.leftovers();
}

/** A running animation holds its nodes, and one collection does not free all that it could. */
async function boardsInMemory(page) {
  const session = await page.createCDPSession();
  for (let tries = 1; ; tries++) {
    await page.evaluate(() => new Promise((resolve) => window.unseenTimeout(resolve, 200)));
    await session.send('HeapProfiler.collectGarbage');
    const kept = await page.evaluate(() => window.removed.filter((board) => board.deref()).length);
    if (kept === 0 || tries === 50) return kept;
  }
}

async function assertNothingLeft(open, count) {
  const page = await open(asScript(spyOnResources) + SCRIPT);
  const before = await page.evaluate(() => window.leftovers());

  const seen = await page.evaluate(mountAndRemove, count);
  for (const kind of [/Worker/, /listener/, /setTimeout|setInterval/]) assert.match(seen.join(), kind);
  assert.deepEqual(await page.evaluate(leftoversAtRest, before.length), before);

  // Only Chromium collects garbage on request.
  if (browserName === 'chromium') assert.equal(await boardsInMemory(page), 0, 'removed boards still in memory');
}

// Twelve mounts meet each stage with a storage key and without.
pageTest('24 mounts and removals leave no worker, timer, observer or listener', ({ open }) =>
  assertNothingLeft(open, 24),
);
pageSweep('200 mounts and removals leave nothing either', ({ open }) => assertNothingLeft(open, 200));

import assert from 'node:assert/strict';
import { pageTest, SCRIPT } from './harness.mjs';

function countWorkers() {
  const alive = new Set();
  window.mostWorkers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.mostWorkers = Math.max(window.mostWorkers, alive.add(this).size);
    }
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
}

pageTest('30 boards that each pick a deal share one or two workers', async ({ open }) => {
  // Hidden, since painting them all would take longer than picking their deals.
  const boards = '<napoleon-solitaire variant="little-napoleon" hidden></napoleon-solitaire>'.repeat(30);
  const page = await open(SCRIPT + boards, { prepare: (page) => page.evaluateOnNewDocument(countWorkers) });
  await page.waitForFunction(() => [...document.querySelectorAll('napoleon-solitaire')].every(({ game }) => game));
  const most = await page.evaluate(() => window.mostWorkers);
  assert.ok(most === 1 || most === 2, `${most} workers at once`);
});

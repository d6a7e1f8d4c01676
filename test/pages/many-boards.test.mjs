import assert from 'node:assert/strict';
import { pageTest, SCRIPT } from './harness.mjs';

function countWorkers() {
  window.workersStarted = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workersStarted++;
    }
  };
}

pageTest('30 boards that each pick a deal share one worker', async ({ open }) => {
  // Hidden, since painting them all would take longer than picking their deals.
  const boards = '<napoleon-solitaire variant="little-napoleon" hidden></napoleon-solitaire>'.repeat(30);
  const page = await open(SCRIPT + boards, { prepare: (page) => page.evaluateOnNewDocument(countWorkers) });
  await page.waitForFunction(() => [...document.querySelectorAll('napoleon-solitaire')].every(({ game }) => game));
  assert.equal(await page.evaluate(() => window.workersStarted), 1);
});

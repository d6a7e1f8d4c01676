import assert from 'node:assert/strict';
import { assertHints, dealt, gameOf, layoutOf, playByClicks, tagFor, wonGame } from './game.mjs';
import { pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { scriptOf } from './libraries.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD);

// It removes the `entries` of arrays, and replaces `Array.from`, `find`, `remove` and more with functions of its own.
const PROTOTYPE = scriptOf('prototype-js-core/prototype.js');

pageSweep('beside Prototype.js, it plays, saves and resumes, to a win', async ({ open }) => {
  const expected = await layoutOf(await dealt(await open(SCRIPT + TAG)));
  const page = await dealt(await open(PROTOTYPE + SCRIPT + tagFor(RECORD, 'storage-key="game"')));
  assert.deepEqual(await layoutOf(page), expected);
  await playByClicks(page, RECORD.moves.slice(0, 3));
  await page.reload();
  assert.deepEqual(await (await dealt(page)).evaluate(() => window.board.save().moves), RECORD.moves.slice(0, 3));

  await page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), RECORD.moves.slice(3));
  await page.waitForSelector('napoleon-solitaire >>> [part~="result"]');
  assert.equal((await gameOf(page)).status, 'won');
});

pageTest('beside Prototype.js, the solver picks a deal and hints on the main thread', async ({ open }) => {
  const noWorkers = '<script>delete window.Worker</script>';
  const page = await dealt(await open(PROTOTYPE + noWorkers + SCRIPT + tagFor({ ...RECORD, seed: '' })));
  assert.match((await gameOf(page)).seed, /^\w{4,}$/);
  assert.equal(await page.evaluate(() => window.board.check()), 'winnable');
  await assertHints(page);
});

// Layouts on their way from one player to another, by real clicks and keys.
import assert from 'node:assert/strict';
import { formatLayout } from '../../dist/esm/engine.js';
import { pickEndgame } from '../../dist/esm/solver.js';
import { dealt, gameOf, playByClicks, settle } from './game.mjs';
import { documentWith, pageTest, SCRIPT, server } from './harness.mjs';

const VARIANT = 'napoleons-shoulder';
const DAY = '2027-01-04';

const ON_THE_DAY = `<script>
  window.Date = class extends Date {
    static now = () => ${Date.parse(`${DAY}T12:00`)};
    constructor(value = Date.now()) { super(value); }
  };
</script>`;
const POST = documentWith(`${ON_THE_DAY}${SCRIPT}
  <napoleon-solitaire seed="daily" deals="endgame" links storage-key="blog"></napoleon-solitaire>`);

/** Clicks the button, choice or fold whose text begins with these words. */
async function press(page, words) {
  await settle(page);
  const find = (words) =>
    [...window.board.shadowRoot.querySelectorAll('button, label, summary')].findLast(
      (each) => each.offsetParent && each.textContent.trim().startsWith(words),
    );
  await (await page.waitForFunction(find, {}, words)).click();
}

async function pressWithControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

async function win(page, moves) {
  await playByClicks(page, moves.slice(0, 2));
  await page.evaluate((moves) => moves.forEach((move) => window.board.move(move)), moves.slice(2));
}

pageTest('a friend who follows a shared endgame plays that day’s, from its start', async ({ visit, visitAsOther }) => {
  const { layout, moves } = pickEndgame(VARIANT, DAY);
  const page = await dealt(await visit(server.add(POST)));
  await win(page, moves);
  await page.waitForFunction(() => window.board.shadowRoot.querySelector('.result')?.textContent.includes('par of'));
  await page.evaluate(() =>
    addEventListener('solitaire-share', (event) => (event.preventDefault(), (window.shared = event.detail))),
  );
  await press(page, 'Share');
  const { text, url } = await page.evaluate(() => window.shared);
  const par = moves.length;
  assert.match(text, new RegExp(`daily endgame .*January 4.* in ${par} moves .* Par is ${par} moves`));

  const friend = await dealt(await visitAsOther(`${url}).`));
  const opened = await gameOf(friend);
  assert.deepEqual([opened.layout, opened.daily, opened.moves], [layout, DAY, 0]);
  await win(friend, moves);
  const figures = await friend.evaluate((variant) => window.board.statistics[variant].endgames, VARIANT);
  assert.deepEqual(figures.dailyWins, [DAY]);
});

pageTest('a layout goes through the clipboard from “Copy this game” into the seed field', async ({ open }) => {
  const page = await dealt(await open(`${SCRIPT}<napoleon-solitaire variant="little" seed="1"></napoleon-solitaire>`));
  const layout = formatLayout((await gameOf(page)).position);
  for (const words of ['Menu', 'Copy this game', 'This position as a layout']) await press(page, words);
  await (await page.waitForSelector('napoleon-solitaire >>> textarea#copy')).click();
  for (const key of 'ac') await pressWithControl(page, key);
  await page.keyboard.press('Escape');

  await (await page.waitForSelector('napoleon-solitaire >>> .chooser')).click();
  await (await page.waitForSelector('napoleon-solitaire >>> details:has(#other) > summary')).click();
  const field = await page.waitForSelector('napoleon-solitaire >>> #other');
  await field.click();
  await pressWithControl(page, 'v');
  assert.equal(await field.evaluate(({ value }) => value), layout);
  await page.keyboard.press('Enter');
  await page.waitForFunction(() => window.board.game.layout);
  assert.equal((await gameOf(page)).layout, layout);
});

// Works the demo's builder as an author does.
import { paste } from './clipboard.mjs';
import { dealt, playByClicks } from './game.mjs';
import { server } from './harness.mjs';

export const SITE = `${server.origin}/demo/`;

export const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent);

export const shows = (page, selector, words) =>
  page.waitForFunction(
    (selector, words) => document.querySelector(selector).textContent.includes(words),
    {},
    selector,
    words,
  );

/** Waits for the preview's cards. The helpers of game.mjs then work on that board. */
export const previewed = (page) => dealt(page, () => document.querySelector('#preview > *'));

/** Opens the folded part that holds a field, if it is closed. */
export async function unfold(page, selector) {
  await page.bringToFront();
  const isFolded = await page.$eval(selector, (field) => !!field.closest('.folded > :not([open])'));
  if (isFolded) await page.click(`.folded > :has(${selector}) > summary`);
}

export async function clickIn(page, selector) {
  await unfold(page, selector);
  await page.click(selector);
}

export async function retype(page, selector, text) {
  await unfold(page, selector);
  await page.$eval(selector, (input) => (input.focus(), input.select()));
  await page.keyboard.press('Backspace');
  if (text) await page.keyboard.type(text);
}

export const enterDeal = (page, text) => retype(page, '#seed', `${text}\n`);

export const choosePreset = (page, preset) => clickIn(page, `[name=preset][value=${preset}]`);

/** The builder with Little Napoleon's deal 1. The page's other boards are taken out, since some helpers use the first. */
export async function openBuilder(visit, options) {
  const page = await visit(SITE, options);
  await page.$$eval('#game, #daily-endgame', (boards) => boards.forEach((board) => board.remove()));
  await enterDeal(page, '1');
  return previewed(page);
}

export const play = async (page, moves) => playByClicks(await previewed(page), moves);

export async function leaveAndGoBack(page) {
  await Promise.all([page.waitForNavigation(), page.click('nav [href="blog.html"]')]);
  await page.evaluate(() => void setTimeout(() => history.back()));
  await page.waitForSelector('#script-snippet:not(:empty)');
}

/** Waits for the question, presses `keep` or `drop`, and returns what was asked. */
export async function answer(page, button) {
  const dialog = await page.waitForSelector('#question[open]');
  await dialog.evaluate((dialog) => Promise.all(dialog.getAnimations({ subtree: true }).map((each) => each.finished)));
  const asked = await textOf(page, '#question-text');
  await page.click(`#${button}`);
  return asked;
}

/** The tag of the script's code, with its name as `tag`. */
export const publishedTag = (page) =>
  page.$eval('#script-snippet', ({ textContent }) => {
    const element = new DOMParser().parseFromString(textContent, 'text/html').body.lastElementChild;
    return { tag: element.localName, ...Object.fromEntries([...element.attributes].map((it) => [it.name, it.value])) };
  });

/** Presses a snippet's button, and returns what the clipboard then pastes. */
export async function copy(page, kind) {
  await clickIn(page, `#copy-${kind}`);
  await page.waitForSelector(`#${kind}-copied:not(:empty)`);
  return paste(page);
}

/** A real paste into the seed field, by way of a real copy. */
export async function pasteDeal(page, text) {
  async function press(key, command) {
    await page.keyboard.down('Control');
    await page.keyboard.press(key, { commands: [command] });
    await page.keyboard.up('Control');
  }
  const source = await page.evaluateHandle((value) => {
    const field = document.body.appendChild(Object.assign(document.createElement('textarea'), { value }));
    field.focus();
    field.select();
    return field;
  }, text);
  await press('c', 'Copy');
  await source.evaluate((field) => field.remove());
  await page.focus('#seed');
  await press('v', 'Paste');
}

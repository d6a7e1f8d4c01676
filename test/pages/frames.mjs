// For tests of the game in a frame, and of the manual's recipes for that.
import { readFileSync } from 'node:fs';

const MANUAL = ['blogs', 'embedding', 'frame', 'frameworks', 'contests', 'saving']
  .map((name) => readFileSync(new URL(`../../docs/hosts/${name}.md`, import.meta.url), 'utf8'))
  .join('');

/** The manual's first block of code that has these words. */
export const recipe = (words) => MANUAL.split(/^```.*\n/m).find((part, index) => index % 2 && part.includes(words));

/** The page's first frame, with as much of a page's interface as playing needs. */
export async function frameOf(page, selector = 'iframe') {
  const element = await page.waitForSelector(selector);
  const frame = await element.contentFrame();
  return {
    evaluate: frame.evaluate.bind(frame),
    waitForFunction: frame.waitForFunction.bind(frame),
    waitForSelector: frame.waitForSelector.bind(frame),
    $: frame.$.bind(frame),
    click: async (selector) => (await frame.waitForSelector(selector)).click(),
    mouse: { click: (x, y) => element.click({ offset: { x, y } }) },
  };
}

// The game keeps its place in a page that scrolls, and its text follows the reader's settings.
import assert from 'node:assert/strict';
import { dealt } from './game.mjs';
import { otherServer, pageTest, SCRIPT } from './harness.mjs';

const text = (sentences) => `<p>${'The text of a post. '.repeat(sentences)}</p>`;
const TAG = '<napoleon-solitaire seed="1"></napoleon-solitaire>';
const UPRIGHT = { width: 390, height: 844 };
const SIDEWAYS = { width: 844, height: 390 };

const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
const topOf = (page, selector = 'napoleon-solitaire') =>
  page.$eval(selector, (node) => Math.round(node.getBoundingClientRect().top));

async function turn(page, viewport) {
  await frames(page);
  await page.setViewport(viewport);
  await frames(page);
}

for (const [anchoring, style] of [
  ['with', ''],
  ['without', '<style>body { overflow-anchor: none }</style>'],
]) {
  pageTest(`the game stays in view when the phone is turned, ${anchoring} scroll anchoring`, async ({ open }) => {
    const page = await dealt(await open(style + SCRIPT + text(150) + TAG + text(600), { viewport: UPRIGHT }));
    await page.evaluate(() => window.board.scrollIntoView());
    for (const viewport of [SIDEWAYS, UPRIGHT, SIDEWAYS]) {
      await turn(page, viewport);
      const { top, bottom } = await page.evaluate(() => window.board.getBoundingClientRect().toJSON());
      assert.ok(top > -1 && bottom < viewport.height + 1, `it spans ${top} to ${bottom} of ${viewport.height}`);
    }
  });
}

pageTest('a reader of the text is not taken to the game when the phone is turned', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + text(100) + TAG + text(600), { viewport: UPRIGHT }));
  await turn(page, SIDEWAYS);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

async function enterAndLeaveFullScreen(game) {
  for (const isOn of [true, false]) {
    for (const tool of ['menu', 'fullscreen']) await (await game.waitForSelector(`>>> .tool.${tool}`)).click();
    await game.waitForFunction((isOn) => !!document.fullscreenElement === isOn, {}, isOn);
    await frames(game);
  }
}

const inScroller = (content) => `<div style="height: 820px; overflow: auto">${content}</div>`;

for (const [where, body] of Object.entries({
  'in a long post': text(150) + TAG + text(600),
  'at the end of a post': text(150) + TAG + text(20),
  'in a box that scrolls': inScroller(text(150) + TAG + text(600)),
})) {
  pageTest(`after full screen, the game is where it was ${where}`, async ({ open }) => {
    const page = await dealt(await open(SCRIPT + body, { viewport: UPRIGHT }));
    await page.evaluate(() => window.board.scrollIntoView());
    const before = await topOf(page);
    await enterAndLeaveFullScreen(page);
    assert.ok(Math.abs((await topOf(page)) - before) <= 1, `its top went from ${before} to ${await topOf(page)}`);
  });
}

pageTest('after full screen, a frame from another site is in view', async ({ open }) => {
  const frame = `<iframe src="${otherServer.origin}/dist/embed.html?seed=1" allow="fullscreen" style="display: block; width: 100%; height: 680px; border: 0"></iframe>`;
  const page = await open(text(150) + frame + text(600), { viewport: UPRIGHT });
  const game = await dealt(await (await page.$('iframe')).contentFrame());
  await page.$eval('iframe', (node) => node.scrollIntoView());
  await frames(page);
  await enterAndLeaveFullScreen(game);
  await page.waitForFunction(() => {
    const { top, bottom } = document.querySelector('iframe').getBoundingClientRect();
    return top > -2 && bottom < innerHeight + 2 && !document.fullscreenElement;
  });
});

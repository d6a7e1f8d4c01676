// What a browser itself does to a page: darkens it, prints it, or is too old for it.
import assert from 'node:assert/strict';
import { getDocumentProxy } from 'unpdf';
import { openSettings } from './controls.mjs';
import { dealt, gameOf, heard, layoutOf, LISTENER, settle, tagFor, wonGame } from './game.mjs';
import { browserName, pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { introduced, keepIntro } from './intro.mjs';

const RECORD = wonGame('napoleons-shoulder');

/** Runs in the page. Two paintings of one picture differ a little at the edges, so only a clear change counts. */
async function changedShare(...screenshots) {
  const [one, other] = await Promise.all(
    screenshots.map(async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return canvas.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  return one.filter((value, index) => Math.abs(value - other[index]) > 32).length / one.length;
}

// Only Chromium has this mode.
for (const theme of browserName === 'chromium' ? ['light', 'dark'] : []) {
  const test = theme === 'light' ? pageTest : pageSweep;
  test(`Auto Dark Mode leaves the ${theme} theme as it is, dialogs too`, async ({ open }) => {
    const style = 'style="--solitaire-radius: 0; height: 560px"';
    const page = await introduced(
      await open(SCRIPT + tagFor(RECORD, `theme="${theme}" ${style}`), { prepare: keepIntro }),
    );
    const [board, session] = [await page.$('napoleon-solitaire'), await page.createCDPSession()];
    // As on a real device. Without this preference, Chromium lets no page opt out.
    await session.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value: 'dark' }] });
    async function picture(enabled) {
      await session.send('Emulation.setAutoDarkModeOverride', { enabled });
      await settle(page);
      return board.screenshot({ encoding: 'base64', optimizeForSpeed: true });
    }
    async function assertUnchanged(what) {
      const share = await page.evaluate(changedShare, await picture(true), await picture(false));
      assert.ok(share < 0.001, `${share} of ${what} has changed`);
    }
    await assertUnchanged('the board');
    await openSettings(page);
    await assertUnchanged('the board with a dialog');
  });
}

/** The ranks on the first sheet, with where each ends as a share of the sheet's width. */
async function printedRanks(pdf) {
  const sheet = await (await getDocumentProxy(new Uint8Array(pdf))).getPage(1);
  const { items } = await sheet.getTextContent();
  return items
    .map(({ str, transform, width }) => ({ rank: str.trim(), end: (transform[4] + width) / sheet.view[2] }))
    .filter(({ rank }) => /^([AJQK]|[2-9]|10)$/.test(rank));
}

pageTest('printed from a window wider than the paper, the whole board is on the sheet', async ({ open }) => {
  const page = await dealt(await open(SCRIPT + tagFor(RECORD), { viewport: { width: 1000, height: 800 } }));
  const onScreen = await layoutOf(page);
  const { tableau } = (await gameOf(page)).position;
  const ranks = await printedRanks(await page.pdf({ format: 'A4' }));
  assert.equal(ranks.filter(({ end }) => end < 1).length, tableau.flatMap(({ up }) => up).length);
  assert.ok(
    ranks.some(({ end }) => end > 0.85),
    'it is as wide as the paper allows',
  );
  assert.deepEqual(await layoutOf(page), onScreen);
});

/** Makes the browser deny, and fail to parse, the CSS that came with container queries or later. */
function forgetContainerQueries() {
  const NEWER = /container|cq[whib]|cqm|color-mix/g;
  const { supports } = CSS;
  CSS.supports = (...parts) => supports(...parts.map((part) => part.replace(NEWER, 'unknown')));
  const { replaceSync } = CSSStyleSheet.prototype;
  CSSStyleSheet.prototype.replaceSync = function (text) {
    replaceSync.call(this, text.replace(NEWER, 'unknown'));
  };
  delete window.CSSContainerRule;
}

pageTest('a browser without container queries gets a message, and the page an error', async ({ open }) => {
  const prepare = (page) => page.evaluateOnNewDocument(forgetContainerQueries);
  const page = await open(LISTENER + SCRIPT + tagFor(RECORD), { prepare });
  await page.waitForFunction(() => window.heard.length);
  assert.deepEqual(
    (await heard(page, 'error')).map(({ code }) => code),
    ['unsupported-browser'],
  );
  const message = await page.waitForSelector('napoleon-solitaire >>> [role="alert"]');
  assert.match(await message.evaluate((message) => message.innerText), /browser/);
  assert.ok(await message.isIntersectingViewport({ threshold: 1 }), 'all of the message shows');
});

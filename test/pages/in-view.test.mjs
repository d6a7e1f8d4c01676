// What the game says must show in the window, and the game must fit a low one.
import assert from 'node:assert/strict';
import { dealt } from './game.mjs';
import { otherServer, pageSweep, pageTest, server } from './harness.mjs';

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 390, height: 660 };
const SIDEWAYS = { width: 844, height: 360 };

/** Makes a wrong move, and waits until the reason lies above `lowest`, in the board's own window. */
async function refusalShowsAbove(page, lowest) {
  await page.evaluate(() => window.board.shadowRoot.querySelector('[data-pile="waste"]').click());
  await page.waitForFunction(
    (lowest) => {
      const box = window.board.shadowRoot.querySelector('.refusal')?.getBoundingClientRect();
      return box?.top >= 0 && box.bottom <= lowest;
    },
    {},
    lowest,
  );
}

pageSweep('the demo, unscrolled, shows a notice in the window, and fits a phone held sideways', async ({ visit }) => {
  const page = await dealt(await visit(`${server.origin}/demo/index.html`, { viewport: LAPTOP }));
  for (const viewport of [LAPTOP, PHONE]) {
    await page.setViewport(viewport);
    await refusalShowsAbove(page, viewport.height);
  }
  await page.setViewport(SIDEWAYS);
  await page.waitForFunction((height) => window.board.offsetHeight <= height, {}, SIDEWAYS.height);
});

pageTest(
  'a frame from another site shows a notice in its visible part, and asks for a height by its width alone',
  async ({ open }) => {
    const page = await open(
      `<script>addEventListener('message', ({ data }) => data.type === 'solitaire-resize' && (window.asked = data.detail.height))</script>
    <iframe src="${otherServer.origin}/dist/embed.html?seed=1" width="800" height="330" style="position: absolute; top: 100px; border: 0"></iframe>`,
      { viewport: SIDEWAYS },
    );
    const frame = await dealt(await (await page.$('iframe')).contentFrame());
    await refusalShowsAbove(frame, SIDEWAYS.height - 100);
    assert.equal(await (await page.waitForFunction(() => window.asked)).jsonValue(), 560);
  },
);

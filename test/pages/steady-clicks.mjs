// Puppeteer aims at an element where it is now, and clicks a moment later. From here on it first waits for the
// element to lie still, so that no click misses a form that shifts, a panel that slides in or a page that scrolls.
import { setTimeout as sleep } from 'node:timers/promises';
import { ElementHandle } from 'puppeteer-core';

/** A little more than the board allows for a double click across a panel that comes or goes. */
const DOUBLE_CLICK = { ms: 600, reach: 30 };
let lastAim;

/** Waits until a click at a point cannot be the second half of the last click on an element. */
export async function waitOutDoubleClick({ x, y }) {
  const isSameSpot = lastAim && Math.hypot(x - lastAim.x, y - lastAim.y) < DOUBLE_CLICK.reach;
  lastAim = undefined;
  if (isSameSpot) await sleep(DOUBLE_CLICK.ms);
}

const { clickablePoint } = ElementHandle.prototype;

ElementHandle.prototype.clickablePoint = async function (offset) {
  for (let before = await clickablePoint.call(this, offset); ;) {
    await this.evaluate(() => new Promise(requestAnimationFrame));
    await this.scrollIntoViewIfNeeded();
    const now = await clickablePoint.call(this, offset);
    if (now.x === before.x && now.y === before.y) {
      await waitOutDoubleClick(now);
      lastAim = now;
      return now;
    }
    before = now;
  }
};

// Puppeteer aims at an element where it is now, and clicks a moment later. From here on it first waits for the
// element to lie still, so that no click misses a form that shifts, a panel that slides in or a page that scrolls.
import { ElementHandle } from 'puppeteer-core';

const { clickablePoint } = ElementHandle.prototype;

ElementHandle.prototype.clickablePoint = async function (offset) {
  for (let before = await clickablePoint.call(this, offset); ;) {
    await this.evaluate(() => new Promise(requestAnimationFrame));
    await this.scrollIntoViewIfNeeded();
    const now = await clickablePoint.call(this, offset);
    if (now.x === before.x && now.y === before.y) return now;
    before = now;
  }
};

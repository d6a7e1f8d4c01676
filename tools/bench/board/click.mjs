import { median, quantile } from '../statistics.mjs';
import { wonGame } from './games.mjs';

const MOVES = 20;

export const title = 'Click to updated DOM, slowed';

/** In the page: adds up the time that each click's events take, from their dispatch to the updated DOM. */
function timeClicks() {
  window.clickTimes = [];
  let begun;
  for (const type of ['pointerdown', 'pointerup', 'click']) {
    window.addEventListener(type, () => (begun = performance.now()), true);
    // The element's last listener, since it may keep the event from the page. An update is a microtask, and has run.
    document.getElementById('board').addEventListener(type, () => {
      if (type === 'pointerdown') window.clickTimes.push(0);
      window.clickTimes[window.clickTimes.length - 1] += performance.now() - begun;
    });
  }
}

/** Each round plays a later stretch of the game. */
export async function measure(tab, { variant, progress }) {
  const record = wonGame(variant);
  const first = Math.floor(progress * (record.moves.length - MOVES));
  await tab.resume(record, first);
  await tab.page.evaluate(timeClicks);
  await tab.slowDown();
  for (const move of record.moves.slice(first, first + MOVES)) await tab.play(move);
  await tab.expectMoves(first + MOVES);
  const times = await tab.page.evaluate(() => window.clickTimes);
  if (times.length < MOVES) throw new Error('The clicks could not be timed.');
  return { 'median, ms': median(times), '95th percentile, ms': quantile(times, 0.95) };
}

// The introduction comes some frames after the cards and leaves by a timer. To compare two looks, both must have it.
import { dealt } from './game.mjs';

function dropLongTimers() {
  const { setTimeout } = window;
  window.setTimeout = (run, ms, ...args) => (ms >= 5000 ? 0 : setTimeout(run, ms, ...args));
}

/** A `prepare` for a page whose introduction is to stay. */
export const keepIntro = (page) => page.evaluateOnNewDocument(dropLongTimers);

/** `dealt`, and then waits for the introduction. */
export async function introduced(page) {
  await (await dealt(page)).waitForSelector('napoleon-solitaire >>> [part="intro"]');
  return page;
}

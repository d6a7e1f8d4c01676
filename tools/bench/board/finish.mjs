import { wonGame } from './games.mjs';
import { timeWin } from './win.mjs';

export const title = 'A click on Finish, when it is first offered, and the three seconds after it, slowed';

/** In the page: the middle of the button, if it is there. */
function finishPoint() {
  const buttons = [...document.getElementById('board').shadowRoot.querySelectorAll('[part~="button"]')];
  const box = buttons.find(({ textContent }) => textContent.trim() === 'Finish')?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

export async function measure(tab, { variant }) {
  const record = wonGame(variant);
  const drawn = record.moves.findLastIndex(({ from }) => from === 'stock');
  await tab.resume(record, drawn);
  for (const move of record.moves.slice(drawn)) {
    await tab.skip([move]);
    const point = await tab.page.evaluate(finishPoint);
    if (point) return timeWin(tab, () => tab.page.mouse.click(...point));
  }
  throw new Error('Finish was never offered.');
}

// Looks at and plays the first board of a page. Works with a page of any of the three browsers.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { waitOutDoubleClick } from './steady-clicks.mjs';

export const games = JSON.parse(readFileSync(new URL('../fixtures/games.json', import.meta.url), 'utf8'));

export const wonGame = (variant) => games.won.find((record) => record.variant === variant);

export const tagFor = ({ variant, seed }, attributes = '') =>
  `<napoleon-solitaire variant="${variant}" seed="${seed}" ${attributes}></napoleon-solitaire>`;

export const DRAW = { from: 'stock', to: 'waste', count: 1 };

/** Markup that keeps every event of ours in `window.heard`. */
export const LISTENER = `<script>
  window.heard = [];
  for (const name of ['start', 'move', 'undo', 'win', 'lose', 'error']) {
    document.addEventListener('solitaire-' + name, ({ detail }) => heard.push({ name, detail }));
  }
</script>`;

export const heard = (page, name) =>
  page.evaluate((name) => window.heard.filter((event) => event.name === name).map(({ detail }) => detail), name);

/** Waits for a board to show its cards and bars, and from then on calls it `window.board`. */
export async function dealt(page, find = () => document.querySelector('napoleon-solitaire')) {
  await page.waitForFunction(
    new Function(`window.board = (${find})();
      const has = (selector) => !!window.board.shadowRoot.querySelector(selector);
      return Boolean(window.board?.game && has('[data-card]') && has('[part="moves"]'));`),
  );
  return page;
}

export const gameOf = (page) => page.evaluate(() => window.board.game);

/** Lets the board render, and skips to the end of its animations. */
export function settle(page) {
  return page.evaluate(async () => {
    await window.board.updateComplete;
    for (const animation of window.board.shadowRoot.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}

/** The boxes of all that matches, measured from the board's corner. */
export async function layoutOf(page, selector = '[data-pile], [data-card]') {
  await settle(page);
  return page.evaluate((selector) => {
    const corner = window.board.getBoundingClientRect();
    return [...window.board.shadowRoot.querySelectorAll(selector)].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const box = width > 0 ? [x - corner.x, y - corner.y, width, height].map(Math.round) : 'not shown';
      return `${node.dataset.pile ?? node.dataset.card ?? node.localName}: ${box}`;
    });
  }, selector);
}

/** A real click near the upper edge, which is the part of a fanned card that shows. */
async function click(page, selector) {
  await settle(page);
  const { x, y } = await page.evaluate((selector) => {
    const node = window.board.shadowRoot.querySelector(selector);
    const { top } = node.getBoundingClientRect();
    if (top < 0 || top > innerHeight - 20) node.scrollIntoView({ block: 'center' });
    const box = node.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + 6 };
  }, selector);
  await waitOutDoubleClick({ x, y });
  await page.mouse.click(x, y);
}

/** The card that lies `count` from the top of a pile, or the pile itself if it shows none. */
function selectorOf(position, pile, count) {
  const index = pile.slice(1) - 1;
  const piles = { w: position.waste, t: position.tableau[index]?.up, f: position.foundations[index] };
  const card = piles[pile[0]]?.at(-count);
  return card ? `[data-card="${card.id}"]` : `[data-pile="${pile}"]`;
}

export async function clickMove(page, { from, to, count }, position) {
  position ??= (await gameOf(page)).position;
  await click(page, selectorOf(position, from, count));
  if (from !== 'stock') await click(page, selectorOf(position, to, 1));
}

/** Makes each move with real clicks, and checks that the game took just that move. */
export async function playByClicks(page, moves) {
  for (const move of moves) {
    const before = await gameOf(page);
    await clickMove(page, move, before.position);
    const made = await page.evaluate((from) => window.board.save().moves.slice(from), before.moves);
    assert.deepEqual(made, [move], `move ${before.moves + 1}`);
  }
}

/** The cards that show on the tableau are those of the game, and a real click draws. */
export async function assertPlayable(page) {
  await settle(page);
  const { position } = await gameOf(page);
  const shown = await page.evaluate(() =>
    [...window.board.shadowRoot.querySelectorAll('[data-card]')]
      .filter((card) => card.getBoundingClientRect().width > 10)
      .map((card) => Number(card.dataset.card)),
  );
  const missing = position.tableau.flatMap(({ up }) => up).filter(({ id }) => !shown.includes(id));
  assert.deepEqual(missing, []);
  await playByClicks(page, [DRAW]);
}

/** Asks for a hint, and checks that the game takes it. */
export async function assertHints(page) {
  const { move, isLegal } = await page.evaluate(async () => {
    const move = await window.board.hint();
    return { move, isLegal: move !== null && window.board.move(move) };
  });
  assert.ok(isLegal, `the hint ${JSON.stringify(move)} is a legal move`);
}

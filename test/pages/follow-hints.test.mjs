// A newcomer on a phone follows the hints by finger, reading only what the board shows.
import assert from 'node:assert/strict';
import { GAMES } from '../../tools/variants.mjs';
import { dealt } from './game.mjs';
import { browserName, pageSweep, pageTest, SCRIPT } from './harness.mjs';

const TEXT = `<p>${'The text of a post. '.repeat(200)}</p>`;
const PHONE = { width: 390, height: 700, hasTouch: true };
const MOST_HINTS = 1000;

/** A daily deal is picked, so its win is in hand however slow the machine is. The date makes it the same deal. */
const FIXED_DAY = `<script>
  Date = class extends Date {
    constructor(...parts) { super(...(parts.length ? parts : [2027, 0, 4])); }
    static now() { return +new this(); }
  };
</script>`;

/** Runs in the page. Checks that the last hint was followed exactly, asks for the next, and says where to tap. */
async function nextHint() {
  const { board, expected } = window;
  const root = board.shadowRoot;
  const idsIn = (pile) => {
    const { stock, waste, foundations, tableau } = board.game.position;
    const cards = { s: stock, w: waste, f: foundations[pile.slice(1) - 1], t: tableau[pile.slice(1) - 1]?.up };
    return cards[pile[0]].map(({ id }) => id);
  };
  await board.updateComplete;
  if (expected && `${idsIn(expected.pile)}` !== `${expected.ids}`) return { fault: `not followed: ${expected.words}` };
  if (board.game.status === 'won') return { isWon: true };

  await board.hint();
  await board.updateComplete;
  const words = root.querySelector('.advice');
  const hinted = [...root.querySelectorAll('.hinted')];
  if (!hinted.length) return { fault: `no move: ${words?.textContent}` };
  const box = (node) => node.getBoundingClientRect();
  const overlaps = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;
  if ([...root.querySelectorAll('.card.top, .arrow .edge')].some((node) => overlaps(box(node), box(words)))) {
    return { fault: `covers a card or the arrow: ${words.textContent}` };
  }

  const place = root.querySelector('.advised');
  const pile = place?.dataset.pile ?? 'stock';
  const ids = place ? [...idsIn(pile), ...hinted.map(({ dataset }) => +dataset.card)] : idsIn(pile).slice(0, -1);
  window.expected = { pile, ids, words: words.textContent };
  const pointOn = (node, down) => [box(node).x + box(node).width / 2, box(node).y + down];
  return {
    top: pointOn(hinted.at(-1), 20),
    lowest: pointOn(hinted[0], 6),
    place: place && pointOn(place.querySelector('.top') ?? place, 20),
  };
}

/** Follows hints until the game is won, or `limit` of them are played. Returns whether it is won. */
async function followHints(open, variant, limit) {
  // Painting would take a third of the time. Boxes and touches are the same without it.
  const tag = `<napoleon-solitaire variant="${variant}" seed="daily" style="opacity: 0"></napoleon-solitaire>`;
  const page = await dealt(await open(FIXED_DAY + SCRIPT + TEXT + tag + TEXT, { viewport: PHONE }));
  await page.evaluate(() => window.board.scrollIntoView());
  // The cards' flights cost time too, but Firefox's automation cannot turn them off.
  if (browserName === 'chromium')
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  for (let count = 0; count < limit; count++) {
    const { fault, isWon, top, lowest, place } = await page.evaluate(nextHint);
    assert.equal(fault, undefined, `${variant}, hint ${count + 1}: ${fault}`);
    if (isWon) return true;
    // The three ways take turns.
    const taps = [[top], [lowest], place ? [top, place] : [top]][count % 3];
    for (const point of taps) await page.touchscreen.tap(...point);
  }
  return false;
}

const QUICK = 'little-napoleon';

pageTest('taps make the hinted moves, and the hints cover no card', ({ open }) => followHints(open, QUICK, 40));

// The other games differ in their rules and not in their touches, so one browser is enough for them.
for (const variant of browserName === 'chromium' ? GAMES.map(({ id }) => id) : [QUICK]) {
  pageSweep(`hints that are followed by taps win ${variant}`, async ({ open }) => {
    assert.ok(await followHints(open, variant, MOST_HINTS), `not won after ${MOST_HINTS} hints`);
  });
}

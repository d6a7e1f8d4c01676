// Carousels and slide decks listen for the same drags and keys as the game.
import assert from 'node:assert/strict';
import { clickTool, openRules, openSeedField } from './controls.mjs';
import { dealt, gameOf, playByClicks, settle, tagFor, wonGame } from './game.mjs';
import { pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { scriptOf, styleOf } from './libraries.mjs';

const RECORD = wonGame('little-napoleon');
const TAG = tagFor(RECORD, 'style="height: 600px"');

// The board is on the middle slide, so that a swipe either way would show. `turns` counts the changes of slide.
const SWIPER = `${styleOf('swiper/swiper-bundle.min.css')}${scriptOf('swiper/swiper-bundle.min.js')}
  <div class="swiper"><div class="swiper-wrapper">
    <div class="swiper-slide">Before</div><div class="swiper-slide">${TAG}</div><div class="swiper-slide">After</div>
  </div></div>
  <script>
    window.turns = 0;
    new Swiper('.swiper', { initialSlide: 1, speed: 0, longSwipesRatio: 0.05 }).on('slideChange', () => turns++);
    window.isReady = true;
  </script>`;

const REVEAL = `${styleOf('reveal.js/dist/reveal.css')}${scriptOf('reveal.js/dist/reveal.js')}
  <div class="reveal"><div class="slides">
    <section>Before</section><section>${TAG}</section><section>After</section>
  </div></div>
  <script>
    window.turns = 0;
    Reveal.initialize({ transition: 'none', controls: false }).then(() => {
      Reveal.slide(1);
      Reveal.on('slidechanged', () => turns++);
      window.isReady = true;
    });
  </script>`;

async function openSlides(open, slides, pointer = 'mouse') {
  const page = await open(SCRIPT + slides, { viewport: { width: 1100, height: 800, hasTouch: pointer === 'touch' } });
  await page.waitForFunction(() => window.isReady);
  await dealt(page);
  await page.evaluate(() => new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)));
  return page;
}

const turnsOf = (page) => page.evaluate(() => window.turns);

/** A point near the upper edge, or near the lower one. */
async function pointOn(page, selector, edge = 'top') {
  await settle(page);
  const box = await (await page.$(`napoleon-solitaire >>> ${selector}`)).boundingBox();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + (edge === 'top' ? 12 : box.height - 12)) };
}

async function drag(page, pointer, from, to) {
  const { mouse, touchscreen } = page;
  const STEPS = 5;
  if (pointer === 'mouse') {
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: STEPS });
    return mouse.up();
  }
  const finger = await touchscreen.touchStart(from.x, from.y);
  for (let step = 1; step <= STEPS; step++) {
    await finger.move(from.x + ((to.x - from.x) * step) / STEPS, from.y + ((to.y - from.y) * step) / STEPS);
  }
  await finger.end();
}

const isSideways = ({ from, to, count }) =>
  count === 1 && from[0] === 't' && to[0] === 't' && Math.abs(from.slice(1) - to.slice(1)) > 1;

// reveal.js takes no swipes from a mouse.
for (const [name, slides, pointer] of [
  ['Swiper', SWIPER, 'mouse'],
  ['Swiper', SWIPER, 'touch'],
  ['reveal.js', REVEAL, 'touch'],
]) {
  pageTest(
    `${name}, by ${pointer}: a drag moves only the card, and a swipe on the felt the slide`,
    async ({ open }) => {
      const page = await openSlides(open, slides, pointer);
      const index = RECORD.moves.findIndex(isSideways);
      const move = RECORD.moves[index];
      await page.evaluate((record) => window.board.load(record), { ...RECORD, moves: RECORD.moves.slice(0, index) });
      const card = (await gameOf(page)).position.tableau[move.from.slice(1) - 1].up.at(-1);

      const from = await pointOn(page, `[data-card="${card.id}"]`);
      await drag(page, pointer, from, { ...from, x: (await pointOn(page, `[data-pile="${move.to}"]`)).x });
      assert.equal(await turnsOf(page), 0);
      assert.deepEqual(await page.evaluate((index) => window.board.save().moves.slice(index), index), [move]);

      const felt = await pointOn(page, '[data-pile="t5"]', 'bottom');
      await drag(page, pointer, felt, { ...felt, x: felt.x - 300 });
      await page.waitForFunction(() => window.turns === 1);
    },
  );
}

pageSweep('Swiper: clicks play, and the mouse selects text in a field', async ({ open }) => {
  const page = await openSlides(open, SWIPER);
  await playByClicks(page, RECORD.moves.slice(0, 3));
  const field = await openSeedField(page);
  await field.click();
  await page.keyboard.type('waterloo');
  const { x, y, width, height } = await field.boundingBox();
  await drag(page, 'mouse', { x: x + width - 4, y: y + height / 2 }, { x: x + 2, y: y + height / 2 });
  assert.equal(await turnsOf(page), 0);
  assert.deepEqual(await field.evaluate((field) => [field.selectionStart, field.selectionEnd]), [0, 8]);
});

/** Some pages act on `keypress` or `keyup`, so a key is only ours if the page hears none of the three. */
const KEY_LOG = `<script>
  window.keys = [];
  for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => keys.push(type + ' ' + key));
</script>`;

const keysOf = (page) => page.evaluate(() => window.keys);

pageTest('reveal.js: the keys that play stay ours, and others reach the deck', async ({ open }) => {
  const page = await openSlides(open, KEY_LOG + REVEAL);
  await page.focus('napoleon-solitaire >>> [data-pile="stock"]');
  for (const key of [' ', 'Enter', 'd', 'u', 'ArrowRight', 'ArrowLeft', 'Home']) await page.keyboard.press(key);
  assert.equal(await turnsOf(page), 0);
  assert.equal((await gameOf(page)).moves, 2);
  assert.deepEqual(await keysOf(page), []);

  await page.keyboard.press('PageDown');
  assert.equal(await turnsOf(page), 1);
  assert.deepEqual(await keysOf(page), ['keydown PageDown', 'keyup PageDown']);
});

pageSweep('reveal.js: typing in a field and scrolling a dialog stay ours', async ({ open }) => {
  const page = await openSlides(open, KEY_LOG + REVEAL);
  await (await openSeedField(page)).click();
  await page.keyboard.type('waterloo 1815');
  for (const key of ['ArrowLeft', 'Backspace', 'Enter']) await page.keyboard.press(key);
  assert.equal((await gameOf(page)).seed, 'waterloo 185');

  await openRules(page);
  for (const key of ['ArrowDown', 'PageDown', 'End', 'Escape']) await page.keyboard.press(key);
  assert.equal(await turnsOf(page), 0);
  assert.deepEqual(await keysOf(page), []);
});

pageSweep('reveal.js: the menu and the list of the waste keep their keys and swipes', async ({ open }) => {
  const page = await openSlides(open, KEY_LOG + REVEAL, 'touch');
  await page.evaluate((record) => window.board.load(record), { ...RECORD, moves: RECORD.moves.slice(0, 90) });
  async function scrollAndSwipe(part) {
    for (const key of ['ArrowDown', 'PageDown', 'ArrowRight']) await page.keyboard.press(key);
    const from = await pointOn(page, `[part~="${part}"]`, 'bottom');
    await drag(page, 'touch', from, { ...from, x: from.x - 200 });
    assert.deepEqual([await turnsOf(page), await keysOf(page)], [0, []], part);
  }
  await clickTool(page, 'menu');
  await scrollAndSwipe('menu');
  await page.keyboard.press('Escape');
  await clickTool(page, 'waste');
  await scrollAndSwipe('waste-list');
});

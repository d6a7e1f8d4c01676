import { expect, nextFrame } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { chooseLayout, fan } from '../../src/board/layout/layout.ts';
import { button, cardAt, clickPile, find, findAll, mount, mountGame, pile, rankBox, textOf } from '../support/board.js';
import {
  DRAW,
  LITTLE,
  longestPileGame,
  ONE_DECK,
  oneOfEach,
  SHOULDER,
  upTo,
  VARIANTS,
  wonGame,
} from '../support/games.js';
import { setViewport } from '../support/input.js';
import { LANGUAGES } from '../support/languages.js';
import { sweep } from '../support/sweep.js';
import { waitUntil } from '../support/time.js';

const box = (element) => element.getBoundingClientRect();
const rankSize = (card) => parseFloat(getComputedStyle(card.querySelector('.face')).fontSize);
const BOXES = [
  [320, undefined, 34],
  [360, undefined, 40],
  [680, undefined, 44],
  [640, 360, 38],
  [1920, 1080, 100],
];

/** The widths of tableau, waste and foundation cards in the first release: Shoulder, Little Napoleon, one deck. */
const RELEASED_SIZES = [
  [320, undefined, [48, 39, 25], [51, 40, 40], [48, 48, 46]],
  [360, undefined, [51, 41, 29], [58, 43, 43], [51, 41, 41]],
  [390, undefined, [53, 39, 33], [63, 46, 46], [53, 39, 39]],
  [680, undefined, [52, 52, 52], [74, 55, 55], [52, 52, 52]],
  [1280, undefined, [98, 98, 98], [120, 90, 90], [98, 98, 98]],
  [640, 360, [47, 37, 37], [61, 36, 36], [47, 37, 37]],
  [844, 390, [52, 39, 39], [73, 39, 39], [52, 39, 39]],
  [1920, 1080, [147, 147, 147], [173, 125, 125], [147, 147, 147]],
];
const shown = (board, selector) => findAll(board, selector).filter(({ offsetParent }) => offsetParent);

function expectInside(elements, container) {
  const outer = box(container);
  for (const element of elements) {
    const { left, top, right, bottom } = box(element);
    const margins = [left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom];
    expect(Math.min(...margins), element.className).to.be.at.least(-0.5);
  }
}

describe('the layout', () => {
  before(() => setViewport({ width: 800, height: 820 }));
  after(() => setViewport());

  for (const [width, height, least] of BOXES) {
    for (const variant of oneOfEach('piles', 'decks')) {
      it(`gives ${variant} cards of ${least} px or more in ${width}×${height ?? 'auto'}`, async () => {
        const board = await mountGame(upTo(wonGame(variant), 60), {}, { width, height });
        for (const card of findAll(board, '[part~="tableau"] [data-card]')) {
          expect(box(card).width).to.be.at.least(least);
          expect(rankSize(card)).to.be.at.least(12);
        }
        const piles = findAll(board, '[data-pile]');
        expectInside([...piles, ...findAll(board, '.card')], find(board, '.felt'));
        const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        expect(
          piles.filter((one) => piles.some((other) => one !== other && overlaps(box(one), box(other)))),
        ).to.deep.equal([]);
        expect(board.offsetHeight).to.be.within(height ?? 400, height ?? (width < 500 ? 680 : 800));
      });
    }

    it(`keeps a pile of 16 readable and reachable in ${width}×${height ?? 'auto'}`, async () => {
      const { record, pile: id } = longestPileGame();
      const board = await mountGame(record, {}, { width, height });
      const cards = [...pile(board, id).querySelectorAll('.card')];
      expect(cards).to.have.length(16);
      expectInside(cards, pile(board, id));
      cards.slice(0, -1).forEach((card, index) => {
        expect(rankSize(card)).to.be.at.least(12);
        // Figures and capitals end at about five sixths of their line.
        const rank = rankBox(card);
        expect(rank.top + rank.height * 0.85).to.be.at.most(box(cards[index + 1]).top);
      });
      cards.at(-1).scrollIntoView({ block: 'center', inline: 'center' });
      await clickPile(board, id);
      expect(cards.at(-1).classList.contains('held')).to.equal(true);
      scrollTo(0, 0);
    });
  }

  for (const variant of oneOfEach('piles')) {
    it(`wraps ${variants[variant].piles} piles into two rows on a phone only`, async () => {
      const rows = async (width) => {
        const board = await mount({ variant, seed: '1' }, { width });
        return new Set(findAll(board, '[part~="tableau"]').map((each) => box(each).top)).size;
      };
      expect([await rows(360), await rows(680)]).to.deep.equal([2, 1]);
    });
  }

  it('keeps the piles in their order, and the cards their look, in a language that runs from the right', async () => {
    for (const width of [320, 680]) {
      const looks = [];
      for (const [lang, dir] of [
        ['en', 'ltr'],
        ['ar', 'rtl'],
      ]) {
        const record = { ...upTo(wonGame(SHOULDER), 0), moves: Array(9).fill(DRAW) };
        const board = await mountGame(record, { lang, dir }, { width });
        for (const animation of board.shadowRoot.getAnimations()) animation.finish();
        expect(getComputedStyle(find(board, '.frame')).direction).to.equal(dir);
        const lefts = findAll(board, '[data-pile], .card, .suit, .waste-count').map((each) => box(each).left);
        looks.push(lefts.map((left) => left - box(board).left));
        board.remove();
      }
      expect(looks[1]).to.deep.equal(looks[0]);
    }
  });

  it('keeps its height through a whole game, a dialog and another variant', async () => {
    const board = await mount({ seed: '1' }, { width: 360 });
    const heights = new Set([board.offsetHeight]);
    const steps = wonGame(SHOULDER).moves.map((move) => () => board.move(move));
    for (const step of [
      ...steps,
      () => button(board, 'Menu').click(),
      () => button(board, 'Rules').click(),
      () => (board.variant = 'little'),
    ]) {
      step();
      await board.updateComplete;
      heights.add(board.offsetHeight);
    }
    expect(heights.size).to.equal(1);
  });

  it('follows its own box', async () => {
    const board = await mount({ seed: '1' }, { width: 1400 });
    expect(board.offsetHeight).to.equal(800);
    for (const style of ['max-height:400px', 'display:block;height:400px', 'aspect-ratio:3.5']) {
      board.style.cssText = style;
      await nextFrame();
      await waitUntil(() => box(cardAt(board, 't1')).width < 70);
      expect(board.offsetHeight, style).to.equal(400);
      expectInside(findAll(board, '[data-pile], .status'), board);
    }
  });

  it('has a width as a flex item, and shrinks with its row', async () => {
    for (const [width, wanted] of [
      [760, 680],
      [360, 360],
    ]) {
      expect((await mount({ seed: '1' }, { width, around: 'display:flex' })).offsetWidth).to.equal(wanted);
    }
  });

  it('fits any box', () => {
    const widths = Array.from({ length: 12 }, (_, index) => ({ ...variants[SHOULDER], piles: index + 1 }));
    const faults = new Set();
    for (const rules of [...Object.values(variants), ...widths]) {
      const longest = rules.rows + 12;
      for (let width = 240; width < 2600; width += 97) {
        for (let height = 200; height < 1500; height += 83) {
          const layout = chooseLayout(rules, width, height);
          const { columns, card, foundation, rowHeight } = layout;
          const lowest = fan(layout, rules.faceDownRows, longest - rules.faceDownRows).offset(longest - 1) + card * 1.4;
          const checks = {
            'whole columns': Number.isInteger(columns),
            'the longest pile': lowest <= rowHeight + 0.5,
            'all rows': Math.ceil(rules.piles / columns) * rowHeight < height,
            'the width': columns * card < layout.width && layout.width < width,
            'the foundations': foundation >= card * 0.4 && foundation <= card,
          };
          for (const name in checks) if (!checks[name]) faults.add(`${name}: ${rules.piles} piles, ${width}×${height}`);
        }
      }
    }
    expect([...faults]).to.deep.equal([]);
  });

  it('moves no pile as the waste’s count grows wider than its card', async () => {
    const board = await mount({ variant: 'forty-thieves', seed: '1' }, { width: 320 });
    const places = () => findAll(board, '[data-pile]').map((each) => box(each).left);
    const before = places();
    for (let draws = 0; draws < 20; draws++) board.move(DRAW);
    await board.updateComplete;
    expect(places()).to.deep.equal(before);
  });

  it('shows older cards of the waste beside nine or ten piles, on a phone and in a post', async () => {
    for (const variant of oneOfEach('piles').filter((each) => [9, 10].includes(variants[each].piles))) {
      for (const width of [320, 390, 680]) {
        const board = await mountGame({ format: 1, variant, seed: '1', moves: Array(9).fill(DRAW) }, {}, { width });
        expect(findAll(board, '.fanned').length, `${variant} at ${width}`).to.be.at.least(4);
      }
    }
  });

  it('makes no card smaller for the waste’s fan', async () => {
    for (const [width, height, ...sizes] of RELEASED_SIZES) {
      const board = await mount({ seed: '1' }, { width, height });
      for (const [index, variant] of [SHOULDER, LITTLE, ONE_DECK].entries()) {
        await Object.assign(board, { variant }).updateComplete;
        ['t1', 'waste', 'f1'].forEach((id, kind) =>
          expect(pile(board, id).offsetWidth, `${id} of ${variant} at ${width}`).to.be.at.least(sizes[index][kind]),
        );
      }
      board.remove();
    }
  });

  it('fits a low window, unless the page gives it a height', async () => {
    await setViewport({ width: 844, height: 360 });
    const board = await mount({ seed: '1' }, { width: 820 });
    expect(board.offsetHeight).to.equal(360);
    board.style.height = '500px';
    expect([board.offsetHeight, find(board, '.table').offsetHeight]).to.deep.equal([500, 500]);
    // No automation hides an address bar. Of the units for the window's height, this one stays as it hides.
    expect([...new Set(board.constructor.styles.join('').match(/\d[sdl]?vh/g))]).to.deep.equal(['0svh']);
    await setViewport({ width: 800, height: 820 });
  });

  for (const lang of Object.keys(LANGUAGES)) {
    const test = ['en', 'de', 'ar'].includes(lang) ? it : sweep;
    test(`cuts nothing off in the bars, and runs nothing together, in ${lang}`, async () => {
      const board = await mount({ seed: '1', lang }, { height: 480 });
      for (const record of [
        { ...upTo(wonGame(SHOULDER), -1), elapsedMs: 4e6 },
        ...VARIANTS.map((variant) => ({ format: 1, variant, seed: '2027-03-04-2', moves: [DRAW], elapsedMs: 158_000 })),
      ]) {
        board.load(record);
        await board.updateComplete;
        for (const width of [320, 360, 390, 599, 600, 720]) {
          board.parentNode.style.width = `${width}px`;
          const where = `${record.variant} at ${width}`;
          for (const bar of ['.toolbar', '.status']) {
            const items = shown(board, `${bar} > *`);
            expectInside(items, find(board, bar));
            const words = items.map((item) =>
              bar === '.toolbar' && item.lastElementChild.offsetWidth ? item.lastElementChild : item,
            );
            if (find(board, '.frame').dir === 'rtl') words.reverse();
            words
              .slice(1)
              .forEach((item, index) => expect(box(item).left - box(words[index]).right, where).to.be.at.least(6));
          }
          for (const name of shown(board, '.variant, .seed')) {
            expect(name.scrollWidth, `${textOf(name)}, ${where}`).to.be.at.most(name.clientWidth);
          }
        }
      }
    });

    test(`fits the menu and the dialogs in ${lang}`, async () => {
      for (const width of [320, 600, 1160]) {
        const board = await mountGame(upTo(wonGame(SHOULDER), 120), { lang }, { width, height: 360 });
        const click = (selector) => (find(board, selector).click(), board.updateComplete);
        for (const tool of ['rules', 'settings', 'statistics', 'games', 'restart']) {
          await click('.tool.menu');
          expectInside([find(board, '[part="menu"]')], board);
          await click(`.tool.${tool}`);
          for (const details of findAll(board, 'details')) details.open = true;
          expectInside([find(board, 'dialog')], board);
          const { scrollWidth, clientWidth } = find(board, '.content');
          expect(scrollWidth, `${tool} at ${width}`).to.equal(clientWidth);
          await click('.close');
        }
        board.parentNode.hidden = true;
      }
    });
  }
});

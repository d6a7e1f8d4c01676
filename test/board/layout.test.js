import { expect, nextFrame } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import '../../src/i18n/locales/de.ts';
import '../../src/i18n/locales/es.ts';
import '../../src/i18n/locales/fr.ts';
import '../../src/i18n/locales/ja.ts';
import { chooseLayout, fan } from '../../src/board/layout.ts';
import { button, cardAt, clickPile, find, findAll, mount, mountGame, pile, rankBox } from '../support/board.js';
import { longestPileGame, SHOULDER, upTo, VARIANTS, wonGame } from '../support/games.js';
import { setViewport } from '../support/input.js';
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

function expectInside(elements, container) {
  const outer = box(container);
  for (const element of elements) {
    const { left, top, right, bottom } = box(element);
    const margins = [left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom];
    expect(Math.min(...margins), element.className).to.be.at.least(-0.5);
  }
}

describe('the layout', () => {
  before(() => setViewport({ width: 800, height: 720 }));
  after(() => setViewport());

  for (const [width, height, least] of BOXES) {
    for (const variant of VARIANTS) {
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

  it('wraps twelve piles into two rows on a phone only', async () => {
    const rows = async (width) =>
      new Set(findAll(await mount({ seed: '1' }, { width }), '[part~="tableau"]').map((each) => box(each).top)).size;
    expect([await rows(360), await rows(680)]).to.deep.equal([2, 1]);
  });

  it('keeps its height through a whole game, a dialog and another variant', async () => {
    const board = await mount({ seed: '1' }, { width: 360 });
    const heights = new Set([board.offsetHeight]);
    const steps = wonGame(SHOULDER).moves.map((move) => () => board.move(move));
    for (const step of [...steps, () => button(board, 'Rules').click(), () => (board.variant = 'little')]) {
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
    for (const rules of Object.values(variants)) {
      for (let width = 240; width < 2600; width += 97) {
        for (let height = 200; height < 1500; height += 83) {
          const layout = chooseLayout(rules, width, height);
          const lowest = fan(layout, rules.faceDownRows, 16 - rules.faceDownRows).offset(15) + layout.card * 1.4;
          expect(lowest).to.be.at.most(layout.rowHeight + 0.5);
          expect(layout.columns * layout.card).to.be.below(layout.width);
          expect(layout.width).to.be.below(width);
          expect(layout.foundation).to.be.within(layout.card * 0.4, layout.card);
        }
      }
    }
  });

  for (const lang of ['en', 'de', 'es', 'fr', 'ja']) {
    it(`fits bars and dialogs in ${lang}`, async () => {
      for (const width of [320, 600, 860, 1160]) {
        const board = await mountGame(
          { ...upTo(wonGame(SHOULDER), 120), elapsedMs: 4e6 },
          { lang },
          { width, height: 360 },
        );
        expectInside(findAll(board, '.toolbar > *, .status > *'), board);
        for (const opener of ['.tool.rules', '.tool.settings', '.chooser', '.tool.new']) {
          find(board, opener).click();
          await board.updateComplete;
          expectInside([find(board, 'dialog')], board);
          expect(find(board, '.content').scrollWidth, `${opener} at ${width}`).to.equal(
            find(board, '.content').clientWidth,
          );
          find(board, '.close').click();
        }
      }
    });
  }
});

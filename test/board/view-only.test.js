import { expect, nextFrame } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { bareBoard, pointOf } from '../support/bare-board.js';
import { DRAW, LITTLE, SHOULDER } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';

const box = (element) => element.getBoundingClientRect();

async function viewed(variant, options) {
  const position = Array(10).fill(DRAW).reduce(play, deal(variant, '1'));
  const bare = await bareBoard(position, options);
  bare.show(position, { isLive: false, isViewOnly: true, pileNumbers: 'above' });
  await nextFrame();
  return bare;
}

describe('a board that is only for viewing', () => {
  for (const [variant, width] of [
    [SHOULDER, 320],
    [SHOULDER, 760],
    [LITTLE, 760],
  ]) {
    it(`numbers the piles of ${variant} at ${width} px as the notation does, clear of all piles`, async () => {
      const { root, position } = await viewed(variant, { width });
      const piles = [...root.querySelectorAll('[data-pile]')].map(box);
      const numbers = [...root.querySelectorAll('.pile-number')];
      expect(numbers).to.have.length(position.tableau.length);
      for (const number of numbers) {
        expect(`t${number.textContent}`).to.equal(number.closest('[data-pile]').dataset.pile);
        const { left, right, top, bottom } = box(number);
        const hit = piles.filter(
          (pile) => pile.left < right && left < pile.right && pile.top < bottom && top < pile.bottom,
        );
        expect(hit).to.deep.equal([]);
      }
      expect(Math.max(...piles.map(({ bottom }) => bottom))).to.be.at.most(box(root.host).bottom);
    });
  }

  it('asks for the waste by finger, mouse and key, and for no move', async () => {
    const bare = await viewed(SHOULDER);
    const count = bare.root.querySelector('.waste-count');
    expect([...bare.root.querySelectorAll('[tabindex="0"]')]).to.deep.equal([count]);
    await touch.tap(box(count).x + 10, box(count).bottom - 6);
    await mouse.click(...pointOf(bare, 'waste'));
    await mouse.click(...pointOf(bare, 'stock'));
    count.focus();
    await press('Enter');
    expect([bare.looks, bare.asked, bare.refusals]).to.deep.equal([3, [], []]);
  });
});

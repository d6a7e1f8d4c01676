import { aTimeout, expect, fixture, nextFrame, oneEvent, waitUntil } from '@open-wc/testing';
import { button, find, findAll, mount, nameOf, pile } from '../support/board.js';
import { LITTLE, SHOULDER } from '../support/games.js';

const boxesOf = (board) =>
  findAll(board, '.toolbar, .status, [data-pile], .card').map((each) => each.getBoundingClientRect().toJSON());
const picturesIn = (board, id) => pile(board, id).querySelectorAll('.card .picture');
const untilWhole = (board) => waitUntil(() => button(board, 'Rules'), 'The tools never came.', { timeout: 30_000 });
const newHolder = () => fixture('<div style="width:760px"></div>');

/** A board as it stands before its first paint: nobody has asked for `updateComplete`. */
async function dealt(properties, holder) {
  holder ??= await newHolder();
  const board = Object.assign(document.createElement('napoleon-solitaire'), { seed: '1', ...properties });
  await oneEvent(holder.appendChild(board), 'solitaire-start');
  return board;
}

describe('the first frame', () => {
  for (const variant of [SHOULDER, LITTLE]) {
    it(`has the whole board of ${variant}, and the bars fill by themselves without moving it`, async () => {
      const board = await dealt({ variant });
      const [boxes, markup] = [boxesOf(board), find(board, '.board').innerHTML];
      expect(findAll(board, '.toolbar > *, .status > *')).to.have.length(0);
      expect(findAll(board, '.card.top .picture')).to.have.length(findAll(board, '[data-pile]:not(.empty)').length);
      await nextFrame();
      await aTimeout(0);
      expect(boxesOf(board)).to.deep.equal(boxes);
      expect(find(board, '.board').innerHTML).to.equal(markup);
      expect(nameOf(find(board, '.chooser'))).to.equal('Seed 1');
      expect(findAll(board, '.spoken').filter((each) => !each.checkVisibility())).to.have.length(0);
    });
  }

  it('ends where the browser gives no frames', async () => {
    const holder = await newHolder();
    const original = window.requestAnimationFrame;
    window.requestAnimationFrame = () => 1;
    try {
      const board = await dealt({}, holder);
      await untilWhole(board);
      expect(button(board, 'New game')).to.not.equal(undefined);
    } finally {
      window.requestAnimationFrame = original;
    }
  });

  it('is over for whoever awaits updateComplete', async () => {
    const board = await dealt();
    await board.updateComplete;
    expect(button(board, 'Rules').checkVisibility()).to.equal(true);
  });

  it('has its live region, and names a pile that gets the focus', async () => {
    const board = await dealt();
    expect(find(board, '[aria-live]').checkVisibility()).to.equal(true);
    pile(board, 'stock').focus();
    expect(pile(board, 'stock').querySelector('.spoken').checkVisibility()).to.equal(true);
  });

  it('draws nothing for an element that is removed, and all of it on its return', async () => {
    const board = await dealt();
    const holder = board.parentNode;
    board.remove();
    expect(board.isUpdatePending).to.equal(false);
    holder.append(board);
    await untilWhole(board);
  });

  it('takes a move', async () => {
    const board = await dealt();
    expect(board.move({ from: 'stock', to: 'waste' })).to.equal(true);
    await untilWhole(board);
    expect(nameOf(find(board, '.moves'))).to.equal('Moves 1');
  });
});

describe('covered pictures', () => {
  it('are left out of the first board, and are there once the top card is picked up', async () => {
    const board = await mount();
    expect(picturesIn(board, 't1')).to.have.length(1);
    pile(board, 't1').click();
    await board.updateComplete;
    expect(picturesIn(board, 't1')).to.have.length(4);
  });

  it('are there for the motion of a deal', async () => {
    const board = await mount();
    board.restart();
    await board.updateComplete;
    expect(findAll(board, '.card .picture')).to.have.length(findAll(board, '.card').length);
  });

  it('of backs are whole once a drag can show them', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    const strokes = (picture) => picture.childElementCount;
    const whole = strokes(find(board, '[data-pile="stock"] .top .picture'));
    expect(strokes(picturesIn(board, 't3')[2])).to.be.below(whole);
    pile(board, 't3').click();
    await board.updateComplete;
    expect(strokes(picturesIn(board, 't3')[2])).to.equal(whole);
  });
});

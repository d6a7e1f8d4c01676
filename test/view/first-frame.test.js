import { aTimeout, expect, fixture, nextFrame, oneEvent, waitUntil } from '@open-wc/testing';
import { en } from '../../src/i18n/en.ts';
import { SUIT_OUTLINES } from '../../src/view/art/suits.ts';
import { button, expectShowsCards, find, findAll, mount, nameOf, pile, rankBox } from '../support/board.js';
import { LITTLE, SHOULDER } from '../support/games.js';

const boxesOf = (board) =>
  findAll(board, '.toolbar, .status, [data-pile], .card').map((each) => each.getBoundingClientRect().toJSON());
const indicesOf = (board) => findAll(board, '[data-card]').map((card) => rankBox(card).toJSON());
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
    it(`has every card of ${variant} in its place, and the rest follows by itself without moving them`, async () => {
      const board = await dealt({ variant });
      const [boxes, indices] = [boxesOf(board), indicesOf(board)];
      expectShowsCards(board);
      expect(findAll(board, '.toolbar > *, .status > *, .picture')).to.have.length(0);
      await nextFrame();
      await aTimeout(0);
      expect(boxesOf(board)).to.deep.equal(boxes);
      expect(indicesOf(board)).to.deep.equal(indices);
      expect(findAll(board, '.card.top .picture')).to.have.length(findAll(board, '[data-pile]:not(.empty)').length);
      expect(findAll(board, '[part~="foundation"].empty:not(:has(.picture))')).to.have.length(0);
      expect(findAll(board, '[data-pile]').map(nameOf)).to.not.include('');
      expect(nameOf(find(board, '.chooser'))).to.equal('Seed 1');
      expect(getComputedStyle(button(board, 'Rules')).width).to.equal('44px');
    });
  }

  it('shows each rank and suit', async () => {
    const board = await dealt();
    const wanted = board.game.position.tableau.flatMap(({ up }) => up);
    const shown = findAll(board, '.tableau .face').map((face) => [face.textContent, face.querySelector('.suit path')]);
    expect(shown.map(([rank, path]) => [rank, path.getAttribute('d')])).to.deep.equal(
      wanted.map(({ rank, suit }) => [en.ranks[rank - 1], SUIT_OUTLINES[suit]]),
    );
  });

  it('is followed by the message for a fault', async () => {
    const board = Object.assign(document.createElement('napoleon-solitaire'), { variant: 'whist' });
    (await newHolder()).append(board);
    await untilWhole(board);
    expect(find(board, '[part="fault"]').parentNode.offsetHeight).to.equal(board.offsetHeight);
  });

  it('never shows a paused game without its cover', async () => {
    const board = await dealt({ paused: true });
    expect(find(board, '[part="paused"]').offsetHeight).to.equal(board.offsetHeight);
  });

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
    await null;
    expect(nameOf(pile(board, 'stock'))).to.match(/^Stock, \d+ cards$/);
  });

  it('draws nothing for an element that is removed, and all of it on its return', async () => {
    const board = await dealt();
    const holder = board.parentNode;
    board.remove();
    expect(board.isUpdatePending).to.equal(false);
    holder.append(board);
    await untilWhole(board);
  });

  it('ends with a move, whose cards need their pictures', async () => {
    const board = await dealt();
    expect(board.move({ from: 'stock', to: 'waste' })).to.equal(true);
    await null;
    expect(picturesIn(board, 'waste')).to.have.length(1);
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

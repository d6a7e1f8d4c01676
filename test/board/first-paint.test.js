import { aTimeout, expect, fixture, nextFrame, oneEvent } from '@open-wc/testing';
import { en } from '../../src/i18n/en.ts';
import { SUIT_OUTLINES } from '../../src/board/art/suits.ts';
import { cardAt, expectShowsState, find, findAll, finish, mount, nameOf, pile } from '../support/board.js';
import { LITTLE, SHOULDER } from '../support/games.js';

const boxesOf = (board) =>
  findAll(board, '.toolbar, .status, [data-pile], .card').map((each) => each.getBoundingClientRect().toJSON());
/** Notices are left out: the words for a first-time player wait until the board is known to be in sight. */
const markupOf = (board) => findAll(board, '.toolbar, .felt, .status').map(({ outerHTML }) => outerHTML);
const picturesIn = (board, id) => pile(board, id).querySelectorAll('.card .picture');

/** A board as it stands before its first paint. */
async function dealt(properties) {
  const holder = await fixture('<div style="width:760px"></div>');
  const board = Object.assign(document.createElement('napoleon-solitaire'), { seed: '1', ...properties });
  await oneEvent(holder.appendChild(board), 'solitaire-start');
  return board;
}

describe('the first paint', () => {
  for (const variant of [SHOULDER, LITTLE]) {
    it(`is the whole board of ${variant}, and nothing moves after it`, async () => {
      const board = await dealt({ variant });
      const [boxes, markup] = [boxesOf(board), markupOf(board)];
      expectShowsState(board);
      expect(findAll(board, '.card.top .picture')).to.have.length(findAll(board, '[data-pile]:not(.empty)').length);
      expect(findAll(board, '[part~="foundation"].empty:not(:has(.card-emblem))')).to.have.length(0);
      expect(findAll(board, 'button').map(nameOf)).to.include('Undo').and.not.include('');
      await nextFrame();
      await aTimeout(0);
      expect([boxesOf(board), markupOf(board)]).to.deep.equal([boxes, markup]);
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

  it('never shows a paused game without its cover', async () => {
    const board = await dealt({ paused: true });
    expect(find(board, '[part="paused"]').offsetHeight).to.equal(board.offsetHeight);
  });
});

describe('covered pictures', () => {
  it('are left out of the first board, and one is there once the card on it is picked up', async () => {
    const board = await mount();
    expect(picturesIn(board, 't1')).to.have.length(1);
    pile(board, 't1').click();
    await board.updateComplete;
    expect(picturesIn(board, 't1')).to.have.length(2);
  });

  it('stay while a card flies onto them, and go once it has landed', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    const covered = cardAt(board, 't6');
    board.move({ from: 't3', to: 't6' });
    await board.updateComplete;
    const flights = board.shadowRoot.getAnimations();
    for (const flight of flights) flight.pause();
    pile(board, 't1').click();
    await board.updateComplete;
    expect(covered.querySelectorAll('.picture')).to.have.length(1);
    await finish(flights);
    expect(covered.querySelectorAll('.picture')).to.have.length(0);
    board.undo();
    await board.updateComplete;
    expect(covered.querySelectorAll('.picture')).to.have.length(1);
  });

  it('are there for the motion of a deal', async () => {
    const board = await mount();
    board.restart();
    await board.updateComplete;
    expect(findAll(board, '.tableau .card .picture')).to.have.length(48);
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

import { expect } from '@open-wc/testing';
import { cardAt, clickOn, find, findAll, middle, mountInPost, pile, textOf } from '../support/board.js';
import { DRAW, LITTLE, longestPileGame, SHOULDER, upTo, wonGame } from '../support/games.js';
import { setViewport } from '../support/input.js';

const box = (element) => element.getBoundingClientRect();
const overlaps = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;

after(() => setViewport());

/** Where the ink of a card's rank lies. */
function inkOf(card) {
  const face = card.querySelector('.art');
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(face);
  const context = document.createElement('canvas').getContext('2d');
  context.font = `${fontWeight} ${fontSize} ${fontFamily}`;
  const { actualBoundingBoxDescent: tail, actualBoundingBoxAscent: rise } = context.measureText(textOf(card));
  // A box with no size stands on the baseline.
  const probe = face.appendChild(document.createElement('span'));
  probe.style.display = 'inline-block';
  const baseline = box(probe).top;
  probe.remove();
  return { top: baseline - rise, baseline, tail };
}

describe('the tails of a covered Q and J', () => {
  for (const [width, height] of [
    [320, 650],
    [390, 680],
    [680, 506],
    [1280, 776],
  ]) {
    it(`show in the longest pile and in a short one, in ${width}×${height}`, async () => {
      await setViewport({ width: width + 30, height });
      const board = await mountInPost(longestPileGame().record, {}, { width, height });
      for (const font of ['', 'serif', 'sans-serif', 'monospace']) {
        board.style.setProperty('--solitaire-card-font', font);
        const cards = findAll(board, '.tableau .card:not(.top)').filter((card) => /^[QJ]$/.test(textOf(card)));
        expect(cards.length).to.be.above(2);
        for (const card of cards) {
          const { top, baseline, tail } = inkOf(card);
          // The next card's edge takes a pixel.
          const shown = box(card.nextElementSibling).top - 1 - baseline;
          expect(shown, `${textOf(card)} in ${font}`).to.be.at.least(Math.min(tail, Math.max(1.5, tail * 0.7)));
          expect(top).to.be.at.least(box(card).top - 1.5);
        }
      }
    });
  }
});

describe('an empty foundation', () => {
  it('is not hidden by the card above it, on a phone held sideways', async () => {
    await setViewport({ width: 874, height: 390 });
    const board = await mountInPost(upTo(wonGame(LITTLE), 90), {}, { width: 844 });
    const [card, empty] = [cardAt(board, 'f3'), pile(board, 'f5').querySelector('.slot')];
    expect(pile(board, 'f5').classList.contains('empty')).to.equal(true);
    expect(overlaps(box(card), box(empty)), 'the rows overlap').to.equal(true);
    const inFront = board.shadowRoot.elementFromPoint(middle(empty)[0], box(empty).top + 4);
    expect(empty.contains(inFront)).to.equal(true);
    expect(getComputedStyle(empty.parentNode).backgroundColor).to.equal(
      getComputedStyle(find(board, '.table')).backgroundColor,
    );
  });
});

describe('the waste’s list', () => {
  it('covers no pile at 320×640 while the felt has room', async () => {
    await setViewport({ width: 350, height: 640 });
    const draws = (variant) => ({ format: 1, variant, seed: '1', moves: Array(40).fill(DRAW) });
    const opening = upTo(wonGame(SHOULDER), 90);
    for (const record of [
      draws(SHOULDER),
      draws(LITTLE),
      draws('forty-thieves'),
      { ...opening, moves: [...opening.moves, ...Array(25).fill(DRAW)] },
    ]) {
      const board = await mountInPost(record, {}, { width: 320 });
      await clickOn(find(board, '.waste-count'));
      const list = box(find(board, '.waste-list'));
      const hidden = findAll(board, ':is(.tableau, .foundations) .card').filter((card) => overlaps(box(card), list));
      expect(hidden.map(textOf), record.variant).to.eql([]);
      board.parentNode.hidden = true;
    }
  });
});

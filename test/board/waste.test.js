import { expect } from '@open-wc/testing';
import { en } from '../../src/i18n/en.ts';
import {
  cardAt,
  changeSetting,
  clickOn,
  clickPile,
  expectShowsState,
  find,
  findAll,
  focused,
  middle,
  mountGame,
  pile,
  rankBox,
  textOf,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';

const drawn = (variant, count) => ({ format: 1, variant, seed: '1', moves: Array(count).fill(DRAW) });
const box = (element) => element.getBoundingClientRect();
const overlaps = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
const listed = (board) =>
  findAll(board, '[part="waste-list"] [role="img"]').map((card) => card.getAttribute('aria-label'));
const fromTheTop = (board) => board.game.position.waste.map(en.cardName).reverse();

/** Each card of the fan shows its rank and suit, clear of the cards above it and of all else. */
function expectReadableFan(board, least) {
  const fan = findAll(board, '[data-pile="waste"] [data-card]');
  expect(fan.length).to.be.at.least(least);
  const others = findAll(board, '[data-pile]:not([data-pile="waste"])').map(box);
  const count = box(find(board, '.waste-count > span'));
  fan.slice(0, -1).forEach((card, index) => {
    expect(parseFloat(getComputedStyle(card.firstChild).fontSize)).to.be.at.least(12);
    for (const mark of [rankBox(card), box(card.querySelector('.suit'))]) {
      expect(
        [box(fan[index + 1]), count, ...others].filter((other) => overlaps(mark, other)),
        textOf(card),
      ).to.deep.equal([]);
    }
  });
  expect(
    others.filter((other) => overlaps(count, other)),
    'the count',
  ).to.deep.equal([]);
}

describe('the waste', () => {
  for (const [variant, width, height, least] of [
    [SHOULDER, 320, 650, 1],
    [SHOULDER, 390, 680, 1],
    [SHOULDER, 640, 360, 8],
    [SHOULDER, 1280, 776, 7],
    [LITTLE, 320, 650, 7],
    [LITTLE, 640, 360, 4],
    [LITTLE, 1280, 776, 4],
  ]) {
    it(`of ${variant} fans ${least} cards or more in ${width}×${height}, and its top card stays put`, async () => {
      const board = await mountGame(drawn(variant, 1), {}, { width, height });
      const places = new Set();
      for (let draws = 0; draws < 40; draws++) {
        board.move(DRAW);
        await board.updateComplete;
        places.add(JSON.stringify(box(cardAt(board, 'waste'))));
      }
      for (const animation of board.shadowRoot.getAnimations()) animation.finish();
      expect(places.size).to.equal(1);
      expectShowsState(board);
      expectReadableFan(board, least);
    });
  }

  it('fans towards the foundations with the stock on the right', async () => {
    for (const variant of [SHOULDER, LITTLE]) {
      const board = await mountGame(drawn(variant, 30), {}, { height: 480 });
      await changeSetting(board, 'Stock on the right');
      for (const animation of board.shadowRoot.getAnimations()) animation.finish();
      const [stock, waste, foundation] = ['stock', 'waste', 'f1'].map((id) => box(pile(board, id)).left);
      expect(stock).to.be.above(Math.max(waste, foundation, middle(board)[0]));
      expectReadableFan(board, 3);
      board.parentNode.hidden = true;
    }
  });

  it('is listed whole by finger, mouse and key, while play goes on', async () => {
    const board = await mountGame(drawn(SHOULDER, 50), {}, { width: 360, height: 580 });
    await touch.tap(...middle(find(board, '[part="waste-count"]')));
    expect(listed(board)).to.deep.equal(fromTheTop(board)).and.have.length(50);
    await clickPile(board, 'stock');
    expect(listed(board)).to.deep.equal(fromTheTop(board)).and.have.length(51);
    await clickOn(find(board, '.waste-list .close'));
    expect(listed(board)).to.deep.equal([]);
    await clickOn(find(board, '[part="waste-count"]'));
    expect(listed(board)).to.have.length(51);
    await press('Escape');
    pile(board, 't3').focus();
    await press('w');
    expect([listed(board).length, focused(board).localName]).to.deep.equal([51, 'ol']);
    await press('w');
    expect([listed(board), focused(board).dataset.pile]).to.deep.equal([[], 't3']);
  });

  it('is listed clear of the playable cards and the foundations, on a phone too', async () => {
    const opening = upTo(wonGame(SHOULDER), 90);
    const board = await mountGame(
      { ...opening, moves: [...opening.moves, ...Array(34).fill(DRAW)] },
      {},
      { width: 390, height: 680 },
    );
    await clickOn(find(board, '[part="waste-count"]'));
    const list = box(find(board, '[part="waste-list"]'));
    expect(
      findAll(board, '.available, .foundations .top, .toolbar')
        .filter((each) => overlaps(box(each), list))
        .map(textOf),
    ).to.deep.equal([]);
  });

  it('plays only its top card: a click on another opens the list', async () => {
    const board = await mountGame(drawn(SHOULDER, 9));
    const { right, top } = box(cardAt(board, 'waste', 3));
    await mouse.click(right - 4, top + 10);
    expect([listed(board).length, find(board, '.held'), board.heard]).to.deep.equal([9, null, []]);
  });
});

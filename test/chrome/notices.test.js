import { expect } from '@open-wc/testing';
import { legalMoves } from '../../src/engine/index.ts';
import { fatalMoment } from '../support/advice.js';
import {
  button,
  clickButton,
  clickOn,
  clickPile,
  find,
  findAll,
  middle,
  mount,
  mountGame,
  notice,
  pile,
  spoken,
  textOf,
} from '../support/board.js';
import { games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { setViewport } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const box = (element) => element.getBoundingClientRect();
const overlaps = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const isInWindow = (element) => !!element && box(element).top >= 0 && box(element).bottom <= innerHeight;
const hiddenCards = (board) =>
  findAll(board, '.available').filter((card) => overlaps(box(card), box(find(board, '.notices, .advice'))));

afterEach(() => scrollTo(0, 0));

describe('in a board that reaches out of the window', () => {
  for (const [edge, scroll] of [
    ['below', 0],
    ['above', 520],
  ]) {
    it(`${edge}, notices, questions and their buttons show in the part that is seen`, async () => {
      const board = await mount({ seed: '1' }, { around: 'padding:300px 0 900px' });
      scrollTo(0, scroll);
      expect(isInWindow(board)).to.equal(false);
      const shows = (selector) => waitUntil(() => isInWindow(find(board, selector)), `${selector} is in the window`);
      pile(board, 'waste').click();
      await shows('.refusal');
      await board.hint();
      await shows('.advice');
      board.load(upTo(wonGame(SHOULDER), -5));
      await shows('.notices > .button');
      for (const [name, selector] of [
        ['New game', 'dialog'],
        ['Keep playing', '.notices'],
        ['Menu', '[part="menu"]'],
        ['Pause', '.panel.pause'],
        ['Resume', '.notices'],
      ]) {
        button(board, name).click();
        await shows(selector);
      }
      board.load(games.lost[0]);
      await shows('.lost');
      board.load(wonGame(SHOULDER));
      await shows('.result');
    });
  }
});

describe('a notice', () => {
  before(() => setViewport({ width: 410, height: 844 }));
  after(() => setViewport());

  it('hides no playable card on a phone, all through both games', async () => {
    for (const record of [wonGame(LITTLE), wonGame(SHOULDER)]) {
      const board = await mount({ seed: '1' }, { width: 390 });
      for (let moves = 10; moves < 200; moves += 20) {
        board.load(upTo(record, moves));
        await board.updateComplete;
        pile(board, 'f1').click();
        if (moves === 90) await board.hint();
        await board.updateComplete;
        expect(hiddenCards(board).map(textOf), `${record.variant} after ${moves}`).to.deep.equal([]);
      }
      board.parentNode.hidden = true;
    }
  });

  it('of a loss stays wide enough for its words and buttons on a small phone', async () => {
    for (const record of [...games.lost, ...games.deadEnd]) {
      const board = await mountGame(record, {}, { width: 320 });
      await waitUntil(() => find(board, '.lost'));
      expect(box(find(board, '.lost')).width, `${record.variant} ${record.seed}`).to.be.above(280);
      board.parentNode.hidden = true;
    }
  });

  it('that waits for an answer leaves the tools free on a small phone', async () => {
    const { record, move } = fatalMoment();
    const board = await mountGame({ ...record, moves: [...record.moves, move] }, {}, { width: 320 });
    expect(await board.check()).to.equal('lost');
    await board.updateComplete;
    expect(overlaps(box(find(board, '.notices')), box(find(board, '.toolbar')))).to.equal(false);
  });

  it('goes by itself', async () => {
    const board = await mountGame(upTo(wonGame(LITTLE), 90));
    await board.hint();
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    for (const ask of [() => board.hint(), () => pile(board, 'f1').click()]) {
      await ask();
      await board.updateComplete;
      expect(notice(board)).to.be.a('string');
      await clock.tickAsync(8000);
      expect(notice(board)).to.equal(undefined);
    }
  });

  it('of a dead end stays closed through idle moves', async () => {
    const board = await mountGame(games.deadEnd[0], {}, { width: 390 });
    await waitUntil(() => find(board, '.lost'));
    await clickOn(find(board, '.lost .close'));
    for (let idle = 0; idle < 2; idle++) {
      expect(board.move(legalMoves(board.game.position)[0])).to.equal(true);
      await board.hint();
      await board.updateComplete;
      expect([board.game.status, find(board, '.lost')]).to.deep.equal(['lost', null]);
    }
  });
});

describe('a first-time player', () => {
  const intro = (board) => textOf(find(board, '[part="intro"]'));
  afterEach(() => localStorage.removeItem('first-time'));

  it('gets the goal, how to build and the surprising rule, in words that block nothing, once', async () => {
    const attributes = { seed: '1', 'storage-key': 'first-time' };
    const board = await mount(attributes);
    await waitUntil(() => intro(board));
    expect(intro(board)).to.equal(
      'Build each suit up from ace to king. Build the piles down, whatever the suit. An empty pile takes only the waste card.',
    );
    expect([hiddenCards(board), document.activeElement]).to.deep.equal([[], document.body]);
    expect(board.shadowRoot.elementFromPoint(...middle(find(board, '[part="intro"]'))).closest('.notices')).to.equal(
      null,
    );
    await clickPile(board, 'stock');
    expect([intro(board), board.game.moves]).to.deep.equal([undefined, 1]);
    board.parentNode.remove();

    // The board without a store shows when the other would have spoken.
    const [again, stranger] = [
      await mount({ ...attributes, seed: '2' }, { height: 280 }),
      await mount({ seed: '2', variant: LITTLE }, { height: 280 }),
    ];
    await waitUntil(() => intro(stranger));
    expect([intro(again), intro(stranger)]).to.deep.equal([
      undefined,
      'Build each suit up from ace to king. Build the piles down, whatever the suit. You go through the stock only once.',
    ]);
  });
});

it('a puzzle’s win is announced as solved, in the player’s own moves', async () => {
  const { moves, ...won } = wonGame(LITTLE);
  const board = await mountGame({ ...won, moves: moves.slice(0, -2), start: moves.length - 2 });
  for (const move of moves.slice(-2)) board.move(move);
  await board.updateComplete;
  expect(spoken(board)).to.match(/You solved it in 2 moves and \d:\d\d\.$/);
});

describe('a hint', () => {
  it('draws an arrow from the card to its place, until a card moves', async () => {
    const record = upTo(wonGame(LITTLE), 90);
    const board = await mountGame(record);
    await clickButton(board, 'Hint');
    await waitUntil(() => find(board, '.arrow'));
    const line = find(board, '.arrow .shaft');
    const [from, to] = ['.hinted', '.advised'].map((mark) => find(board, mark).closest('[data-pile]').dataset.pile);
    const pileAt = (length) => {
      const { x, y } = new DOMPoint().matrixTransform(line.getScreenCTM());
      const point = line.getPointAtLength(length);
      return board.shadowRoot.elementFromPoint(x + point.x, y + point.y).closest('[data-pile]').dataset.pile;
    };
    expect([pileAt(0), pileAt(line.getTotalLength() - 12)]).to.deep.equal([from, to]);
    await clickPile(board, 'stock');
    expect(find(board, '.arrow')).to.equal(null);
  });
});

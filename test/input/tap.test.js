import { expect } from '@open-wc/testing';
import { plainMoves } from '../../src/board/input/plain-move.ts';
import { play } from '../../src/engine/index.ts';
import { availableCount } from '../../src/engine/rules.ts';
import {
  changeSetting,
  clickPile,
  cardAt,
  findAll,
  mount,
  mountGame,
  notice,
  pile,
  pilesWith,
  pointOf,
  stopInputTime,
  tapPile,
} from '../support/board.js';
import { LITTLE, momentWith, SHOULDER, wonGame } from '../support/games.js';
import { mouse, pen, supports, touch } from '../support/input.js';

const held = (board) => findAll(board, '.held').length;
const played = (board) => board.heardOf('move').map(({ move }) => move);
const UP = { from: 't5', to: 'f1', count: 1 };
const places = (now, from, count = 1) => plainMoves(now, { from, count }).length;

const onlyPlace = momentWith(
  wonGame(SHOULDER),
  ({ from, to }, now) =>
    from[0] === 't' && to[0] === 't' && places(now, from) === 1 && plainMoves(now, { from, count: 1 })[0].to === to,
);
const choice = momentWith(wonGame(SHOULDER), ({ from }, now) => from[0] === 't' && places(now, from) === 2);
/** The card beneath could be played at once as well. */
const twoInARow = momentWith(
  wonGame(SHOULDER),
  (move, now) => move.from[0] === 't' && move.to[0] === 'f' && places(play(now, move), move.from) === 1,
);

let wait;
beforeEach(() => (wait = stopInputTime()));

describe('one tap', () => {
  it('plays a card to a foundation, though piles would take it too', async () => {
    const board = await mount({ seed: '1' }, { width: 360 });
    await tapPile(board, 't5');
    expect([played(board), held(board)]).to.deep.equal([[UP], 0]);
  });

  it('plays a card to its only place, and says so where it has none', async () => {
    const board = await mountGame(onlyPlace.record);
    await tapPile(board, onlyPlace.move.from);
    expect(played(board)).to.deep.equal([onlyPlace.move]);
    const stuck = ['t1', 't2', 't3', 't4', 't6', 't7', 't8'].find((id) => !places(board.game.position, id));
    await tapPile(board, stuck);
    expect([played(board).length, held(board), notice(board)]).to.deep.equal([1, 0, 'No pile takes that card yet.']);
  });

  it('picks a card up where there is a choice, and lights the places', async () => {
    const { record, move, position } = choice;
    const board = await mountGame(record);
    const targets = plainMoves(position, move).map(({ to }) => to);
    await tapPile(board, move.from);
    expect([played(board), held(board), pilesWith(board, 'target')]).to.deep.equal([[], 1, targets]);
    await tapPile(board, targets[1]);
    expect(played(board)).to.deep.equal([{ ...move, to: targets[1] }]);
  });

  it('on the top card of a run moves the run', async () => {
    const isRunsOnly = ({ from, count }, now) =>
      count > 2 &&
      count === availableCount(now, from) &&
      plainMoves(now, { from, count: 1 })
        .map((move) => move.count)
        .join() === `${count}`;
    const { record, move } = momentWith(wonGame(LITTLE), isRunsOnly);
    const board = await mountGame(record);
    await tapPile(board, move.from);
    expect(played(board)[0]).to.deep.equal(move);
  });

  it('of a pen plays too', async function () {
    if (!supports.pen) this.skip();
    const board = await mount();
    await pen.down(...pointOf(board, 't5'));
    await pen.up();
    expect(played(board)).to.deep.equal([UP]);
  });

  it('of a screen reader, which has no size or no pointer, only picks up', async () => {
    const board = await mount();
    for (const type of ['pointerdown', 'pointerup']) {
      cardAt(board, 't5').dispatchEvent(
        new PointerEvent(type, { pointerType: 'touch', width: 0, height: 0, bubbles: true }),
      );
    }
    await board.updateComplete;
    expect([played(board), held(board)]).to.deep.equal([[], 1]);
    board.oneTap = 'always';
    await board.updateComplete;
    pile(board, 't2').click();
    pile(board, 't2').click();
    await board.updateComplete;
    expect([played(board), held(board)]).to.deep.equal([[{ ...UP, to: 't2' }], 1]);
  });
});

describe('a double tap', () => {
  it('never plays the card beneath, however long the finger rests, but a later tap does', async () => {
    const { record, move } = twoInARow;
    const board = await mountGame(record);
    const [x, y] = pointOf(board, move.from);
    await touch.tap(x, y);
    wait(280);
    await touch.start(x, y);
    wait(200);
    await touch.end();
    expect([played(board).length, held(board)]).to.deep.equal([1, 0]);
    await tapPile(board, move.from);
    expect(played(board)).to.have.length(2);
  });

  it('leaves a card with a choice in hand, and draws twice from the stock', async () => {
    const board = await mountGame(choice.record);
    for (const id of [choice.move.from, choice.move.from]) await tapPile(board, id);
    expect(held(board)).to.equal(1);
    await tapPile(board, 'stock');
    wait(100);
    await tapPile(board, 'stock');
    expect(played(board).map(({ from }) => from)).to.deep.equal(['stock', 'stock']);
  });
});

describe('a mouse', () => {
  it('picks up with one click, and plays with a double click or a right click', async () => {
    const { record, move } = onlyPlace;
    const board = await mountGame(record);
    const point = pointOf(board, move.from);
    await mouse.click(...point);
    expect([played(board), held(board)]).to.deep.equal([[], 1]);
    wait();
    await mouse.click(...point);
    expect([played(board), held(board)]).to.deep.equal([[], 0]);
    for (const options of [{ count: 2 }, { button: 'right' }]) {
      wait();
      await mouse.click(...point, options);
      expect([board.save().moves.slice(record.moves.length), held(board)]).to.deep.equal([[move], 0]);
      board.undo();
      await board.updateComplete;
    }
  });

  it('holds a card with a choice after either, and keeps its own menu off the cards only', async () => {
    const board = await mountGame(choice.record);
    const isRefused = [];
    board.addEventListener('contextmenu', (event) => (isRefused.push(event.defaultPrevented), event.preventDefault()));
    for (const options of [{ count: 2 }, { button: 'right' }]) {
      await mouse.click(...pointOf(board, choice.move.from), options);
      expect([played(board), held(board)]).to.deep.equal([[], 1]);
    }
    await mouse.click(...pointOf(board, 'f8'), { button: 'right' });
    expect(isRefused).to.deep.equal([true, false]);
  });
});

describe('one-tap', () => {
  it('always lets one click play, and a double click no more than that', async () => {
    const board = await mountGame(twoInARow.record, { 'one-tap': ' Always ' });
    const point = pointOf(board, twoInARow.move.from);
    await mouse.click(...point);
    expect(played(board)).to.have.length(1);
    wait(400);
    await mouse.click(...point);
    expect([played(board).length, held(board)]).to.deep.equal([1, 0]);
  });

  it('never lets two taps make any move, and the player may change it', async () => {
    const board = await mount({ seed: '1', 'one-tap': 'never' });
    for (const id of ['t5', 't2']) await tapPile(board, id);
    expect(played(board)).to.deep.equal([{ ...UP, to: 't2' }]);
    board.undo();
    await changeSetting(board, 'One tap plays a card', 'always');
    await clickPile(board, 't5');
    expect(played(board).at(-1)).to.deep.equal(UP);
  });
});

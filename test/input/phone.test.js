// A clumsy finger, in a post on a phone.
import { expect } from '@open-wc/testing';
import { plainMoves } from '../../src/board/input/plain-move.ts';
import {
  button,
  cardAt,
  find,
  findAll,
  middle,
  mountInPost,
  notice,
  pile,
  pointOf,
  stopInputTime,
  tapPile,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER } from '../support/games.js';
import { mouse, setViewport, supports, touch } from '../support/input.js';
import { waitUntil } from '../support/time.js';

const drawn = (variant, seed, count) => ({ format: 1, variant, seed, moves: Array(count).fill(DRAW) });
const inPost = (record) => mountInPost(record, {}, { width: 390 });
const played = (board) => board.heardOf('move').map(({ move }) => move);
const UP = { from: 't5', to: 'f1', count: 1 };

let wait;
before(() => setViewport({ width: 420, height: 700 }));
after(() => setViewport());
beforeEach(() => (wait = stopInputTime()));

/** Touches a point, slides to each offset from it, and lifts. */
async function slide([x, y], ...offsets) {
  wait();
  await touch.start(x, y);
  for (const [dx, dy] of offsets) await touch.move(x + dx, y + dy, { steps: 2 });
  await touch.end();
}

describe('a touch that slides', () => {
  it('is a tap if it ends on its own card, or hardly leaves it', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 0));
    expect(plainMoves(board.game.position, UP)).to.eql([UP]);
    const [centre, edge] = [middle(cardAt(board, 't5')), pointOf(board, 't5')];
    for (const path of [
      [centre, [16, 0]],
      [centre, [0, -16]],
      [centre, [0, 30]],
      [edge, [0, -16]],
      [centre, [-70, 20], [0, 0]],
    ]) {
      await slide(...path);
      expect(board.save().moves, JSON.stringify(path)).to.eql([UP]);
      board.undo();
    }
  });

  it('puts a card back that it has carried far away', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 0));
    await slide(middle(cardAt(board, 't5')), [-100, 200], [0, 0]);
    expect([played(board), find(board, '.held')]).to.eql([[], null]);
  });

  it('is a tap on the stock and on a foundation too', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 0));
    for (const offset of [
      [16, 0],
      [0, 16],
      [0, -18],
    ]) {
      await slide(middle(pile(board, 'stock')), offset);
    }
    expect(played(board)).to.eql([DRAW, DRAW, DRAW]);
    board.scrollIntoView();
    await slide(middle(pile(board, 'f3')), [16, 0]);
    expect(notice(board)).to.match(/^This foundation takes an ace/);
  });
});

describe('the stock', () => {
  it('takes a bounce for one draw, and brisk taps for one each', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 0));
    const draws = [];
    for (const pause of [1000, 40, 60, 60, 10]) {
      wait(pause);
      await tapPile(board, 'stock');
      draws.push(board.game.moves);
    }
    expect(draws).to.eql([1, 1, 2, 3, 3]);
  });

  it('lets a swipe scroll the page', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 0));
    scrollBy(0, -200);
    const before = scrollY;
    await slide(middle(pile(board, 'stock')), [0, -120]);
    expect(played(board)).to.eql([]);
    if (supports.touchScroll) await waitUntil(() => scrollY > before + 60);
  });

  it('says that it is empty to a drag', async () => {
    const board = await inPost(drawn(SHOULDER, '1', 56));
    const [x, y] = middle(pile(board, 'stock'));
    await slide([x, y], [90, 0]);
    expect(notice(board)).to.equal('The stock is empty, and there is no redeal.');
    await mouse.click(x + 100, y + 270);
    expect(notice(board)).to.equal(undefined);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x, y + 90, { steps: 2 });
    await mouse.up();
    expect(notice(board)).to.equal('The stock is empty, and there is no redeal.');
  });
});

describe('a double tap is one tap', () => {
  const menu = (board, name) => [() => find(board, '.tool.menu'), () => button(board, name)];
  const PANELS = {
    'on "Keep playing"': (board) => [() => button(board, 'New game'), () => button(board, 'Keep playing')],
    'on the confirming "Restart"': (board) => [...menu(board, 'Restart'), () => findAll(board, 'dialog .button')[1]],
    'on Resume': (board) => [...menu(board, 'Pause'), () => button(board, 'Resume')],
    'on a dialog’s ✕': (board) => [...menu(board, 'Settings'), () => find(board, 'dialog .close')],
    'on the menu’s Redo': (board) => [() => find(board, '.tool.menu'), () => find(board, '.menu-list .redo')],
    'on the menu’s Settings': (board) => menu(board, 'Settings'),
    'on Menu': (board) => [() => find(board, '.tool.menu')],
  };

  for (const [name, stepsFor] of Object.entries(PANELS)) {
    it(name, async () => {
      const board = await inPost(drawn(LITTLE, '42', 2));
      board.undo();
      let point;
      for (const step of stepsFor(board)) {
        wait();
        point = middle(step());
        await touch.tap(...point);
      }
      const reached = [];
      for (const type of ['pointerdown', 'click']) {
        find(board, '.frame').addEventListener(type, () => reached.push(type), true);
      }
      const { moves } = board.game;
      wait(150);
      await touch.tap(point[0] + 6, point[1] - 4);
      expect([reached, board.game.moves, find(board, '.held')]).to.eql([[], moves, null]);
      wait();
      await touch.tap(...point);
      expect(reached, 'a later tap').to.eql(['pointerdown', 'click']);
    });
  }

  it('but two quick taps on Undo are two', async () => {
    const board = await inPost(drawn(LITTLE, '42', 2));
    for (const pause of [1000, 150]) {
      wait(pause);
      await touch.tap(...middle(button(board, 'Undo')));
    }
    expect(board.game.moves).to.equal(0);
  });
});

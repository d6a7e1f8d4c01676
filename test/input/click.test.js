import { expect } from '@open-wc/testing';
import { topCard } from '../../src/engine/position.ts';
import { availableCount } from '../../src/engine/rules.ts';
import {
  clickMove,
  clickOn,
  clickPile,
  expectShowsState,
  findAll,
  heardNames,
  mount,
  mountGame,
  notice,
  pile,
  pilesWith,
  pointOf,
  spoken,
  stopInputTime,
} from '../support/board.js';
import { LITTLE, longestPileGame, momentWith, SHOULDER, wonGame } from '../support/games.js';
import { mouse } from '../support/input.js';
import { sweep } from '../support/sweep.js';

const held = (board) => findAll(board, '.held').length;
const movesHeard = (board) => board.heardOf('move').map(({ move }) => move);

for (const variant of [SHOULDER, LITTLE]) {
  // A page test wins a game by clicks too.
  sweep(`${variant} is won by real clicks, and the page hears every move`, async function () {
    this.timeout(300_000);
    const { seed, moves } = wonGame(variant);
    const board = await mount({ variant, seed });
    for (const move of moves) await clickMove(board, move);
    const forced = variant === LITTLE ? 8 : 0;
    expect(heardNames(board)).to.deep.equal(['start', ...Array(moves.length + forced).fill('move'), 'win']);
    expect(board.heardOf('win')[0].record.moves).to.deep.equal(moves);
    expectShowsState(board);
  });
}

describe('a click', () => {
  it('picks a card up, and lights the places that take it', async () => {
    const board = await mount();
    await clickPile(board, 't5');
    expect(held(board)).to.equal(1);
    expect(pilesWith(board, 'target')).to.deep.equal(['f1', 'f2', 'f3', 'f4', 'f5', 'f6', 'f7', 'f8', 't2', 't10']);
  });

  it('twice sends a card to a foundation, or else puts it down', async () => {
    const board = await mount();
    const wait = stopInputTime();
    for (const id of ['t5', 't5', 't1', 't1']) {
      await clickPile(board, id);
      wait();
    }
    expect(movesHeard(board)).to.deep.equal([{ from: 't5', to: 'f1', count: 1 }]);
    expect([held(board), spoken(board)]).to.deep.equal([0, 'Put down.']);
  });

  it('on a card that does not take the held one says why, and picks that one up', async () => {
    const board = await mount();
    await clickMove(board, { from: 't1', to: 't3' });
    expect(notice(board)).to.equal('A card goes only on a card one rank higher.');
    expect(findAll(board, '[data-pile="t3"] .held')).to.have.length(1);
  });

  it('says why in a player’s words', async () => {
    const { record, move } = momentWith(wonGame(SHOULDER), ({ to }, now) => to[0] === 't' && !topCard(now, to));
    const board = await mountGame(record);
    const refusalOf = async (...clicks) => {
      for (const [id, count] of clicks) await clickPile(board, id, count);
      return notice(board);
    };
    expect(await refusalOf(['t1'], [move.to])).to.equal('An empty pile takes only the waste card.');
    expect(await refusalOf(['t1', 2])).to.equal('That card is covered. Move the cards on it first.');
    expect(await refusalOf(['t1'], ['f8'])).to.equal('A foundation starts with an ace.');
    expect(await refusalOf(['waste'])).to.equal(undefined);
    expect(board.heard).to.deep.equal([]);
  });

  it('moves the part of a run that fits, longer or shorter than the one held', async () => {
    const fitsPartly = ({ from, to, count }, now) => count === 2 && availableCount(now, from) > 2 && topCard(now, to);
    const { record, move } = momentWith(wonGame(LITTLE), fitsPartly);
    const board = await mountGame(record);
    for (const count of [1, 3]) {
      await clickPile(board, move.from, count);
      expect(held(board)).to.equal(count);
      await clickPile(board, move.to);
      board.undo();
      await board.updateComplete;
    }
    expect(board.heardOf('undo').map((detail) => detail.move)).to.deep.equal([move, move]);
  });

  it('that slides a little is still a click', async () => {
    const board = await mount();
    for (const id of ['t5', 't2']) {
      const [x, y] = pointOf(board, id);
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(x + 10, y);
      await mouse.up();
    }
    expect(movesHeard(board)).to.deep.equal([{ from: 't5', to: 't2', count: 1 }]);
  });

  it('on the very middle of a long pile, as screen readers make it, takes the top card', async () => {
    const { record, pile: id } = longestPileGame();
    const board = await mountGame(record);
    await clickOn(pile(board, id));
    expect(held(board)).to.equal(1);
  });

  it('that a screen reader makes, with no pointer, plays too', async () => {
    const board = await mount();
    for (const id of ['t5', 'f2']) pile(board, id).click();
    expect(movesHeard(board)).to.deep.equal([{ from: 't5', to: 'f2', count: 1 }]);
  });
});

import { expect } from '@open-wc/testing';
import { pileIds, topCard } from '../../src/engine/position.ts';
import { availableCount } from '../../src/engine/rules.ts';
import { findAll, focused, heardNames, mount, mountGame, notice, pile, spoken } from '../support/board.js';
import { LITTLE, momentWith, wonGame } from '../support/games.js';
import { press, type } from '../support/input.js';
import { waitUntil } from '../support/time.js';

const cursor = (board) => focused(board)?.dataset.pile;

async function keys(...names) {
  for (const name of names) await press(name);
}

describe('the keyboard', () => {
  it('finds the board as one tab stop, which remembers its pile and shows its focus', async () => {
    const board = await mount({ seed: '1', controls: 'rules variant' });
    findAll(board, '.tool')[0].focus();
    await keys('Tab', 'ArrowLeft', 'Tab');
    expect(focused(board).classList.contains('chooser')).to.equal(true);
    await press('Shift+Tab');
    expect(cursor(board)).to.equal('t12');
    expect(getComputedStyle(focused(board).querySelector('.top .face')).outlineStyle).to.equal('solid');
  });

  it('walks through all piles and wraps around, and the page does not scroll', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' }, { around: 'padding:0 2000px 2000px 0' });
    pile(board, 'stock').focus();
    const walked = [];
    for (let step = 0; step <= 18; step++) {
      walked.push(cursor(board));
      await press('ArrowRight');
    }
    expect(walked).to.deep.equal([...pileIds(board.game.position), 'stock']);
    await keys('End', 'ArrowDown', 'ArrowDown', 'Space');
    expect([cursor(board), scrollX, scrollY]).to.deep.equal(['t8', 0, 0]);
  });

  it('plays with Enter and Space, and puts down with Escape', async () => {
    const board = await mount();
    pile(board, 't5').focus();
    await keys('Enter', 'Escape');
    expect([spoken(board), findAll(board, '.held')]).to.deep.equal(['Put down.', []]);
    await keys('Space', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Enter', 'Home', 'Space');
    expect(board.save().moves.map(({ from, to }) => `${from} ${to}`)).to.deep.equal(['t5 t2', 'stock waste']);
  });

  it('chooses how much of a run to hold with Up and Down', async () => {
    const splits = ({ from, to, count }, now) => count === 2 && availableCount(now, from) === 3 && !topCard(now, to);
    const { record, move } = momentWith(wonGame(LITTLE), splits);
    const board = await mountGame(record);
    pile(board, move.from).focus();
    const counts = [];
    for (const key of ['Enter', 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) {
      await press(key);
      counts.push(findAll(board, '.held').length);
    }
    expect(counts).to.deep.equal([1, 1, 2, 3, 3, 2]);
    pile(board, move.to).focus();
    await press('Enter');
    expect(board.heardOf('move')[0].move).to.deep.equal(move);
  });

  it('has shortcuts for draw, foundation, undo, redo and hint', async () => {
    const board = await mount();
    pile(board, 't5').focus();
    await keys('d', 'Shift+F', 'u', 'r', 'Control+z', 'Control+y', 'f');
    expect(heardNames(board)).to.deep.equal(['start', 'move', 'move', 'undo', 'move', 'undo', 'move']);
    expect([board.game.foundationCards, notice(board)]).to.deep.equal([1, 'No foundation takes that card yet.']);
    await press('h');
    await waitUntil(() => board.game.hints === 1);
  });

  it('draws once for a key that is held down', async () => {
    const board = await mount();
    const isTaken = (key, repeat) =>
      !pile(board, 'stock').dispatchEvent(
        new KeyboardEvent('keydown', { key, repeat, bubbles: true, cancelable: true }),
      );
    expect([isTaken('d', false), isTaken('d', true), isTaken('Enter', true), isTaken('Tab', true)]).to.deep.equal([
      true,
      true,
      true,
      false,
    ]);
    expect(board.game.moves).to.equal(1);
  });

  it('reads a pile from the toolbar after the last one used has gone away', async () => {
    const board = await mount();
    pile(board, 't12').focus();
    findAll(board, '.tool')[0].focus();
    await Object.assign(board, { variant: LITTLE }).updateComplete;
    await press('p');
    expect(spoken(board)).to.equal('Stock, 72 cards');
  });

  it('takes a shortcut by its place on a keyboard without Latin letters', async () => {
    const board = await mount();
    pile(board, 't1').dispatchEvent(new KeyboardEvent('keydown', { key: 'в', code: 'KeyD', bubbles: true }));
    expect(board.game.moves).to.equal(1);
  });

  it('leaves the page’s comment box alone, and its focus too', async () => {
    const board = await mount();
    const box = board.parentNode.appendChild(document.createElement('textarea'));
    box.focus();
    await type('dfurh');
    board.load(wonGame(LITTLE));
    await Object.assign(board, { paused: true }).updateComplete;
    expect([box.value, document.activeElement]).to.deep.equal(['dfurh', box]);
    expect(heardNames(board)).to.deep.equal(['start', 'start', 'pause']);
  });

  it('keeps the focus on the board when its pile goes away', async () => {
    const board = await mount();
    pile(board, 't12').focus();
    await Object.assign(board, { variant: LITTLE }).updateComplete;
    expect(cursor(board)).to.equal('stock');
  });
});

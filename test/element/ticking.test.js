import { expect } from '@open-wc/testing';
import { fakeTime, find, mount, replace, textOf } from '../support/board.js';
import { DRAW } from '../support/games.js';

/** A board whose clock has just started, and the timers that wait, which only the test fires. */
async function ticking() {
  const board = await mount();
  const pass = fakeTime();
  const timers = new Map();
  let ids = 0;
  replace(window, 'setTimeout', { value: (act, ms) => (timers.set(--ids, { act, ms }), ids) });
  replace(window, 'clearTimeout', { value: (id) => timers.delete(id) });
  board.move(DRAW);
  await board.updateComplete;
  return { board, pass, timers, waits: () => [...timers.values()].map(({ ms }) => ms) };
}

describe('the face of the clock', () => {
  it('turns over with each second, on one timer that moves leave alone', async () => {
    const { board, pass, timers, waits } = await ticking();
    pass(400);
    board.move(DRAW);
    await board.updateComplete;
    expect(waits()).to.deep.equal([1000]);
    pass(650);
    const [[id, { act }]] = timers;
    timers.delete(id);
    act();
    await board.updateComplete;
    expect(textOf(find(board, '[part="clock"] b'))).to.equal('0:01');
    expect(waits()).to.deep.equal([950]);
  });

  it('has no timer in a pause, and goes on from where it stood', async () => {
    const { board, pass, waits } = await ticking();
    pass(300);
    board.paused = true;
    await board.updateComplete;
    expect(waits()).to.deep.equal([]);
    pass(5000);
    board.paused = false;
    await board.updateComplete;
    expect(waits()).to.deep.equal([700]);
  });

  it('follows the clock of a game that replaces this one', async () => {
    const { board, pass, waits } = await ticking();
    pass(300);
    board.load({ ...board.save(), elapsedMs: 2900 });
    board.move(DRAW);
    await board.updateComplete;
    expect(waits()).to.deep.equal([100]);
  });
});

import { expect } from '@open-wc/testing';
import { find, mount, textOf } from '../support/board.js';
import { DRAW } from '../support/games.js';
import { fakeClock } from '../support/time.js';

/** A board whose clock has just started. Timers fire only as the test moves `clock` on. */
async function ticking() {
  const board = await mount({ seed: '1', deals: 'any' });
  const clock = fakeClock({ toFake: ['performance', 'setTimeout', 'clearTimeout'] });
  board.move(DRAW);
  await board.updateComplete;
  /** The delays with which the waiting timers were set. */
  const waits = () => [...clock.timers.values()].map(({ delay }) => delay);
  return { board, clock, waits };
}

describe('the face of the clock', () => {
  it('turns over with each second, on one timer that moves leave alone', async () => {
    const { board, clock, waits } = await ticking();
    clock.tick(400);
    board.move(DRAW);
    await board.updateComplete;
    expect(waits()).to.deep.equal([1000]);
    // A jump makes the timer fire late, as on a busy page.
    clock.jump(650);
    await board.updateComplete;
    expect(textOf(find(board, '[part="clock"] b'))).to.equal('0:01');
    expect(waits()).to.deep.equal([950]);
  });

  it('has no timer in a pause, and goes on from where it stood', async () => {
    const { board, clock, waits } = await ticking();
    clock.tick(300);
    board.paused = true;
    await board.updateComplete;
    expect(waits()).to.deep.equal([]);
    clock.tick(5000);
    board.paused = false;
    await board.updateComplete;
    expect(waits()).to.deep.equal([700]);
  });

  it('follows the clock of a game that replaces this one', async () => {
    const { board, clock, waits } = await ticking();
    clock.tick(300);
    board.load({ ...board.save(), elapsedMs: 2900 });
    board.move(DRAW);
    await board.updateComplete;
    expect(waits()).to.deep.equal([100]);
  });
});

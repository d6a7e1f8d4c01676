// While a hint shows, input makes exactly that move. test/pages/follow-hints.test.mjs follows real hints to a win.
import { expect } from '@open-wc/testing';
import { bareBoard, pointOf } from '../support/bare-board.js';
import { LITTLE, position, SHOULDER } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';
import { stopInputTime } from '../support/board.js';

const filled = (variant, piles, rest) =>
  position(variant, { piles: Array.from({ length: 12 }, (_, index) => piles[index] ?? ''), ...rest });
const RUN = '2c|7h 6h 5h';

/** In each, a tap without the hint would do something else. */
const CASES = {
  'the top card of a run, to an empty pile': [filled(LITTLE, [RUN, '', '8c']), { from: 't1', to: 't2', count: 1 }],
  'part of a run, to the second empty pile': [filled(LITTLE, [RUN, '8c']), { from: 't1', to: 't4', count: 2 }],
  'a run whose top card could go up': [
    filled(LITTLE, [RUN, '8c'], { foundations: ['4h'] }),
    { from: 't1', to: 't2', count: 3 },
  ],
  'a card that could go up, to a pile': [
    filled(SHOULDER, ['4c'], { waste: '3h', foundations: ['2h'] }),
    { from: 'waste', to: 't1', count: 1 },
  ],
  'a card to the second of twin foundations': [
    filled(SHOULDER, ['3h'], { foundations: ['2h', '2h'] }),
    { from: 't1', to: 'f2', count: 1 },
  ],
};

let wait;
beforeEach(() => (wait = stopInputTime()));

async function enter(bare, pile) {
  bare.root.querySelector(`[data-pile="${pile}"]`).focus();
  await press('Enter');
}

const tap = (bare, pile, count) => touch.tap(...pointOf(bare, pile, count));
const click = (bare, pile, options) => mouse.click(...pointOf(bare, pile), options);

const WAYS = {
  'a tap on its top card': (bare, { from }) => tap(bare, from),
  'a tap on its lowest card': (bare, { from, count }) => tap(bare, from, count),
  'a tap on the card and one on its place': async (bare, { from, to }) => {
    await tap(bare, from);
    wait();
    await tap(bare, to);
  },
  'two clicks': async (bare, { from, to }) => {
    await click(bare, from);
    await click(bare, to);
  },
  'a double click': (bare, { from }) => click(bare, from, { count: 2 }),
  'Enter, twice': async (bare, { from, to }) => {
    await enter(bare, from);
    await enter(bare, to);
  },
};

describe('a hint to move', () => {
  for (const [name, [start, hint]] of Object.entries(CASES)) {
    it(`${name} is followed by finger, mouse and key`, async () => {
      const bare = await bareBoard(start);
      for (const [way, follow] of Object.entries(WAYS)) {
        wait();
        await bare.show(start, { hint });
        await follow(bare, hint);
        expect([bare.asked.splice(0), bare.refusals, bare.root.querySelector('.held')], way).to.eql([[hint], [], null]);
      }
    });
  }

  it('a card up sends it to the hinted twin by F too', async () => {
    const [start, hint] = CASES['a card to the second of twin foundations'];
    const bare = await bareBoard(start);
    await bare.show(start, { hint });
    bare.root.querySelector('[data-pile="t1"]').focus();
    await press('f');
    expect(bare.asked).to.eql([hint]);
  });

  it('a run leaves the keys free to move fewer cards there', async () => {
    const [start, hint] = CASES['part of a run, to the second empty pile'];
    const bare = await bareBoard(start);
    await bare.show(start, { hint });
    await enter(bare, 't1');
    for (const key of ['ArrowUp', 'ArrowDown']) await press(key);
    await enter(bare, hint.to);
    expect(bare.asked).to.eql([{ ...hint, count: 1 }]);
  });

  it('binds nobody: another place takes the card, and a later tap plays it on', async () => {
    const [start, hint] = CASES['a card that could go up, to a pile'];
    const bare = await bareBoard(start);
    await bare.show(start, { hint });
    for (const pile of ['waste', 'f1']) await click(bare, pile);
    expect(bare.asked.splice(0)).to.eql([{ ...hint, to: 'f1' }]);
    await bare.show(start, { hint });
    for (const pile of ['waste', 't1', 't1']) {
      wait();
      await tap(bare, pile);
    }
    expect(bare.asked).to.eql([hint, { from: 't1', to: 'f1', count: 1 }]);
  });
});

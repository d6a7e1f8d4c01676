// The engine keeps its released deals, rules and error codes.
import { expect } from '@open-wc/testing';
import { deal, play, replay, variants } from '../../src/engine/index.ts';

const read = async (file) => (await fetch(new URL(file, import.meta.url))).json();
const released = await read('released.json');
const { won } = await read('../fixtures/games.json');

const idsOf = (cards) => cards.map(({ id }) => id).join(' ');

function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
}

describe('the released engine', () => {
  it('has its variants', () => {
    for (const [id, rules] of Object.entries(released.variants)) expect(variants[id], id).to.include(rules);
  });

  for (const { variant, seed, ...piles } of released.deals) {
    it(`deals ${variant}, seed ${seed}`, () => {
      const { stock, foundations, tableau } = deal(variant, seed);
      expect({
        stock: idsOf(stock),
        foundations: foundations.map(idsOf),
        down: tableau.map(({ down }) => idsOf(down)),
        up: tableau.map(({ up }) => idsOf(up)),
      }).to.deep.equal(piles);
    });
  }

  it('throws its error codes', () => {
    const causes = {
      'unknown-variant': () => deal('chess', 1),
      'invalid-seed': () => deal('little-napoleon', 'daily'),
      'illegal-move': () => play(deal('little-napoleon', 1), { from: 'waste', to: 't1' }),
      'invalid-record': () => replay(null),
      'newer-format': () => replay({ format: 999 }),
    };
    for (const code of released.engineErrors) expect(errorOf(causes[code])?.code).to.equal(code);
  });

  it('gives each of its reasons for refusing some move', () => {
    const piles = ['stock', 'waste', 'f1', 'f8', 't1', 't2', 't3', 't4', 't5', 't99'];
    const moves = piles.flatMap((from) => piles.flatMap((to) => [1, 2].map((count) => ({ from, to, count }))));
    const reasons = new Set();
    for (const record of won.filter(({ variant }) => variant in released.variants)) {
      for (let length = 0; length < record.moves.length; length += 10) {
        const position = replay({ ...record, moves: record.moves.slice(0, length) });
        for (const move of [{}, ...moves]) reasons.add(errorOf(() => play(position, move))?.reason);
      }
    }
    expect([...reasons]).to.include.members(released.illegalMoveReasons);
  });
});

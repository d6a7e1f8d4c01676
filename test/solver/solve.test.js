import { expect } from '@open-wc/testing';
import * as engine from '../../src/engine/index.ts';
import { solve } from '../../src/solver/index.ts';
import { midGame } from '../../tools/tune/positions.mjs';
import { ask, keyOf, VARIANTS, wins } from './support.js';

const { deal, play, replay } = engine;
const games = await (await fetch('/test/fixtures/games.json')).json();

/** Runs `action`, and returns its result with the bytes of all the large arrays that it made, kept or not. */
function allocating(action) {
  const Original = Int32Array;
  let bytes = 0;
  globalThis.Int32Array = new Proxy(Original, {
    construct(_, parameters) {
      const array = new Original(...parameters);
      bytes += array.byteLength;
      return array;
    },
  });
  try {
    return { answer: action(), megabytes: bytes / 1e6 };
  } finally {
    globalThis.Int32Array = Original;
  }
}

describe('solve', () => {
  it('needs no move for a won game, and knows a lost one', () => {
    for (const record of games.won) expect(solve(replay(record))).to.eql({ result: 'won', moves: [] });
    for (const record of [...games.lost, ...games.deadEnd]) {
      expect(solve(replay(record), { maxNodes: 100_000 })).to.eql({ result: 'lost' });
    }
  });

  it('wins the reference deals, and leaves its input alone', () => {
    for (const { variant, seed } of games.won) {
      const position = deal(variant, seed);
      expect(wins(position, solve(position, { maxNodes: 500_000 }).moves), variant).to.equal(true);
      expect(position).to.eql(deal(variant, seed));
    }
  });

  it('says "unknown" when a limit is met', () => {
    const position = deal('little-napoleon', '1');
    expect(solve(position, { maxNodes: 0 })).to.eql({ result: 'unknown' });
    expect(solve(position, { maxNodes: 50, maxMs: Infinity })).to.eql({ result: 'unknown' });
    expect(solve(position, { maxMs: 0 })).to.eql({ result: 'unknown' });
  });

  it('names a bad limit', () => {
    const position = deal('little-napoleon', '1');
    for (const name of ['maxMs', 'maxNodes']) {
      for (const bad of [-1, NaN, '100', null])
        expect(() => solve(position, { [name]: bad })).to.throw(RangeError, name);
    }
  });

  it('gives the same answer to a node budget, whatever the clock says', () => {
    const position = deal('napoleons-shoulder', '1');
    const first = solve(position, { maxNodes: 100_000 });
    let time = 0;
    performance.now = () => (time += 1e6);
    try {
      expect(solve(position, { maxNodes: 100_000 })).to.eql(first);
    } finally {
      delete performance.now;
    }
    expect(first.result).to.equal('won');
  });

  it('finds lines that never come back to a position', () => {
    // The search meets a move there and back in these deals.
    const firsts = { 'little-napoleon': 'g', limited: 'g', streets: 'e', indian: 'a' };
    for (const variant of VARIANTS) {
      const { seed, moves } = ask('pick', { variant, seed: firsts[variant] ?? 'straight' });
      let position = deal(variant, seed);
      const keys = moves.map((move) => keyOf((position = play(position, move))));
      expect(new Set(keys).size, variant).to.equal(moves.length);
    }
  });

  it('stays under 64 MB on a position that it cannot decide', () => {
    for (let seed = 20; seed < 120; seed++) {
      const position = midGame(engine, deal('little-napoleon', seed), 0.5);
      const { answer, megabytes } = allocating(() => solve(position, { maxNodes: 300_000 }));
      // The lower bound shows that the search reached its largest tables, after which it makes no more.
      if (answer.result === 'unknown') return void expect(megabytes).to.be.within(30, 64);
    }
    expect.fail('The solver decided all 100 positions, so this test needs harder ones.');
  });

  it('takes little memory for small jobs', () => {
    const position = replay(games.deadEnd[0]);
    expect(allocating(() => solve(position, { maxNodes: 1000 })).megabytes).to.be.below(3);
    expect(allocating(() => ask('deadEnd', { position })).megabytes).to.be.below(1);
    expect(allocating(() => ask('advise', { position })).megabytes).to.be.below(3);
  });
});

// The engine keeps its released deals, rules, notation and error codes, and the solver its daily seeds.
import { expect } from '@open-wc/testing';
import { deal, formatMoves, parseMoves, play, replay, status, variants } from '../../src/engine/index.ts';
import { advise, pickSeed, solve } from '../../src/solver/index.ts';
import { moveText, read, released } from './support.js';

const { won } = JSON.parse(await read('../fixtures/games.json'));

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

  it('knows their other names', () => {
    for (const [id, names] of Object.entries(released.nicknames)) {
      for (const name of names) expect(deal(name, 1).variant, name).to.equal(id);
    }
  });

  for (const { text, moves, written, ...dealName } of released.notation) {
    it(`reads and writes the moves ${text}`, () => {
      const record = parseMoves(text, dealName);
      expect(record).to.include({ format: 1, ...dealName });
      expect([record.moves.map(moveText).join(' '), formatMoves(record)]).to.deep.equal([moves, written]);
    });
  }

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
      'invalid-moves': () => parseMoves('1-2', { variant: 'shoulder', seed: 1 }),
      'invalid-position': () => solve({ ...deal('little-napoleon', 1), stock: [] }),
    };
    for (const code of released.engineErrors) expect(errorOf(causes[code])?.code).to.equal(code);
  });

  it('gives each of its reasons for refusing some move', () => {
    const piles = ['stock', 'waste', 'f1', 'f8', 't1', 't2', 't3', 't4', 't5', 't99'];
    const moves = piles.flatMap((from) => piles.flatMap((to) => [1, 2].map((count) => ({ from, to, count }))));
    const unseen = new Set(released.illegalMoveReasons);
    for (let length = 0; length < 300 && unseen.size > 0; length += 10) {
      for (const record of won) {
        const position = replay({ ...record, moves: record.moves.slice(0, length) });
        for (const move of [{}, ...moves]) unseen.delete(errorOf(() => play(position, move))?.reason);
      }
    }
    expect([...unseen]).to.deep.equal([]);
  });
});

describe('the released solver', () => {
  for (const [variant, seeds] of Object.entries(released.dailySeeds)) {
    it(`picks the winnable daily deals of ${variant}`, () => {
      for (const [date, seed] of Object.entries(seeds)) expect(pickSeed(variant, date)).to.equal(seed);
    });
  }

  it('takes each released value of `deals`', () => {
    for (const deals of released.keywords.deals) {
      expect(pickSeed('little-napoleon', '2027-03-04', deals), deals).to.match(/^2027-03-04(-\d+)?$/);
    }
  });

  it('gives a win and advice as moves that the engine plays', () => {
    const opening = deal('little-napoleon', '2027-03-04');
    const { result, moves } = solve(opening, { maxNodes: 1e6 });
    expect([result, status(moves.reduce(play, opening))]).to.deep.equal(['won', 'won']);
    const advice = advise(opening);
    expect(advice.moves.reduce(play, opening)).to.not.deep.equal(opening);
    expect(advice.reason.code).to.be.a('string');
  });
});

import { expect } from '@open-wc/testing';
import { legalMoves, replay, SolitaireError, status } from '../../src/engine/index.ts';
import { DRAW, games, SHOULDER } from '../support/games.js';

const record = { format: 1, variant: SHOULDER, seed: '1', moves: [DRAW] };

describe('replay', () => {
  for (const [list, outcome] of Object.entries({ won: 'won', lost: 'lost', deadEnd: 'playing' })) {
    for (const game of games[list]) {
      it(`leads the ${list} game of ${game.variant} to "${outcome}"`, () => {
        expect(status(replay(game))).to.equal(outcome);
        expect(legalMoves(replay(game)).length > 0).to.equal(outcome === 'playing');
      });
    }
  }

  it('takes a move without a count, a number as the seed, and keys that it does not know', () => {
    expect(replay({ ...record, seed: 1, moves: [{ from: 'stock', to: 'waste' }], player: 7 })).to.deep.equal(
      replay(record),
    );
  });

  for (const [fault, message] of [
    [null, /expected an object, not null/],
    [JSON.stringify(record), /JSON\.parse/],
    [{ ...record, format: undefined }, /"format" must be 1/],
    [{ ...record, format: 3 }, /format 3, from a newer release/],
    [{ ...record, variant: 'spider' }, /Unknown variant "spider"/],
    [{ ...record, seed: 'daily' }, /"daily"/],
    [{ ...record, moves: {} }, /"moves" must be a list/],
    [{ ...record, moves: [DRAW, DRAW, { from: 't1', to: 'f1' }] }, /move 3: .*"t1" to "f1".*only an ace/],
    [{ ...record, moves: [DRAW, 'draw'] }, /move 2/],
    [{ ...record, moves: [{ ...DRAW, auto: 'yes' }] }, /move 1: "auto"/],
    [{ ...record, elapsedMs: -1 }, /"elapsedMs"/],
    [{ ...record, undos: 1.5 }, /"undos" must be a whole number/],
    [{ ...record, hints: '2' }, /"hints"/],
    [{ ...record, id: 5 }, /"id"/],
    [{ ...record, moves: Array(20_001).fill(null) }, /20001 moves, and the limit is 20,000/],
    [{ ...record, moves: Array(20_000).fill(null) }, /move 1:/],
  ]) {
    it(`names the fault: ${message}`, () => expect(() => replay(fault)).to.throw(SolitaireError, message));
  }
});

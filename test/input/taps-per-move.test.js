import { expect } from '@open-wc/testing';
import { plainMoves } from '../../src/board/input/plain-move.ts';
import { deal, play } from '../../src/engine/index.ts';
import { topCard } from '../../src/engine/position.ts';
import { find, mount, pointOf, stopInputTime, tapPile } from '../support/board.js';
import { LITTLE, SHOULDER, wonGame } from '../support/games.js';
import { setViewport, touch } from '../support/input.js';
import { sweep } from '../support/sweep.js';

const MOST_TAPS_PER_MOVE = 1.15;

/** Another empty pile, or the twin foundation, is as good as the place that was wanted. */
function isAsGood(position, made, wanted) {
  const kind = ({ to }) => (to[0] === 'f' ? 'foundation' : topCard(position, to) ? to : 'empty');
  return made.count === wanted.count && kind(made) === kind(wanted);
}

function reckonedTaps({ variant, seed }, moves) {
  let position = deal(variant, seed);
  let taps = 0;
  for (const move of moves) {
    const meant = plainMoves(position, move);
    taps += move.from === 'stock' || (meant.length === 1 && isAsGood(position, meant[0], move)) ? 1 : 2;
    position = play(position, move);
  }
  return taps;
}

/**
 * Plays a winning line by finger on a phone, every move to the last and without Finish, and returns the taps.
 * Where the tap takes a place that is as good, the rest of the line follows suit.
 * Where it would take any other, the player drags, and that counts as two taps.
 */
async function tapsAlong({ variant, seed }, moves) {
  const board = await mount({ variant, seed }, { width: 390 });
  const wait = stopInputTime();
  const names = new Map();
  const actual = (id) => names.get(id) ?? id;
  const lineName = (id) => [...names].find(([, now]) => now === id)?.[0] ?? id;
  let taps = 0;
  for (const [index, { count, ...move }] of moves.entries()) {
    const [from, to] = [actual(move.from), actual(move.to)];
    const { position } = board.game;
    wait();
    await tapPile(board, from, count);
    taps++;
    if (find(board, '.held')) {
      await tapPile(board, to);
      taps++;
    }
    const made = board.save().moves[index];
    if (!isAsGood(position, made, { to, count })) {
      board.undo();
      await board.updateComplete;
      await touch.start(...pointOf(board, from, count));
      await touch.move(...pointOf(board, to), { steps: 3 });
      await touch.end();
      taps++;
    } else if (made.to !== to) {
      names.set(lineName(made.to), to).set(move.to, made.to);
    }
    expect(board.save().moves.slice(index)).to.deep.equal([{ from, to: actual(move.to), count }]);
  }
  return { taps, status: board.game.status };
}

describe(`a move takes ${MOST_TAPS_PER_MOVE} taps or less`, () => {
  before(() => setViewport({ width: 410, height: 844 }));
  after(() => setViewport());

  for (const variant of [SHOULDER, LITTLE]) {
    const record = wonGame(variant);
    const test = variant === SHOULDER ? it : sweep;

    test(`in ${variant}, by a reckoning that real taps confirm for the opening`, async () => {
      const opening = record.moves.slice(0, 25);
      expect((await tapsAlong(record, opening)).taps).to.equal(reckonedTaps(record, opening));
      expect(reckonedTaps(record, record.moves) / record.moves.length).to.be.within(1, MOST_TAPS_PER_MOVE);
    });

    sweep(`in a whole game of ${variant}`, async function () {
      this.timeout(400_000);
      const { taps, status } = await tapsAlong(record, record.moves);
      expect([status, taps]).to.deep.equal(['won', reckonedTaps(record, record.moves)]);
      expect(taps / record.moves.length).to.be.within(1, MOST_TAPS_PER_MOVE);
    });
  }
});

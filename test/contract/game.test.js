// One whole game fires the events that it did in the first release. Their details may gain keys.
import { expect } from '@open-wc/testing';
import { mount, moveText, read } from './support.js';

/** One line for each event. Never regenerate the file. */
const released = (await read('released-game.txt')).trim().split('\n');

const GAME = { variant: 'little-napoleon', seed: '1' };
const UNDO_AFTER = 'forced=true';
const PAUSE_AFTER_MOVES = 100;

const cardText = ({ id, rank, suit }) => `${id}:${rank}:${suit}`;

function lineOf({ type, detail }) {
  const { status, moves, foundationCards, undos, hints, move, cards, record } = detail;
  const flags = ['resumed', 'auto', 'forced'].filter((key) => key in detail).map((key) => `${key}=${detail[key]}`);
  const words = [type, status, moves, foundationCards, undos, hints, move && moveText(move), cards?.map(cardText)];
  if (record) words.push(record.format, record.variant, record.seed, record.undos, record.hints);
  return [...words, ...flags].filter((word) => word !== undefined).join(' ');
}

/** The player's own moves, as the pinned events tell them, less the one that is redone. */
function ownMoves() {
  const own = released.map((line) => line.match(/^solitaire-move \w+ (\d+) .* (\w+)>(\w+)\*(\d+) .*auto=false/));
  const moves = [];
  for (const [, number, from, to, count] of own.filter(Boolean)) moves[number - 1] = { from, to, count: Number(count) };
  return moves;
}

it('a whole game fires the released events', async () => {
  const moves = ownMoves();
  const { board, heard } = await mount(GAME);
  for (const [index, move] of moves.entries()) {
    board.move(move);
    await board.updateComplete;
    if (!board.game.undos && lineOf(heard.at(-1)).endsWith(UNDO_AFTER)) {
      board.undo();
      board.redo();
    }
    for (const paused of index + 1 === PAUSE_AFTER_MOVES ? [true, false] : []) {
      board.paused = paused;
      await board.updateComplete;
    }
  }
  expect(heard.map(lineOf)).to.deep.equal(released);
  for (const { detail } of heard) {
    expect(detail).to.include(GAME);
    expect(detail.elapsedMs).to.be.a('number');
  }
  expect(heard.at(-1).detail.record.moves).to.deep.equal(moves);
});

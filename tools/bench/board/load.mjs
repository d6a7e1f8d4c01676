import { wonGame } from './games.mjs';

export const title = 'load() of a long record, at full speed';

/** In the page: the time to load a record that is padded to `length` with one card hopping to and fro. */
function timeLoad(record, length) {
  const board = document.getElementById('board');
  const piles = (board.load(record), board.game.position.tableau.map((_, index) => `t${index + 1}`));
  const hops = piles.flatMap((from) =>
    piles.map((to) => [
      { from, to },
      { from: to, to: from },
    ]),
  );
  const pair = hops.find((moves) => (board.load(record), moves.every((move) => board.move(move))));
  const moves = Array.from({ length }, (_, index) => record.moves[index] ?? pair[(index - record.moves.length) % 2]);
  const begun = performance.now();
  board.load({ ...record, moves });
  return performance.now() - begun;
}

export async function measure(tab, { variant }) {
  const record = wonGame(variant);
  await tab.visit('seed="1"');
  const load = (length) => tab.page.evaluate(timeLoad, { ...record, moves: record.moves.slice(0, 90) }, length);
  return { '2,500 moves, ms': await load(2500), '20,000 moves, ms': await load(20_000) };
}

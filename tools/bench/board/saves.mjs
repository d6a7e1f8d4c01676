import { importSource } from '../../import-source.mjs';
import { cpuTime } from '../main-thread.mjs';
import { median } from '../statistics.mjs';
import { wonGame } from './games.mjs';

const GAMES = 30;
const MOVES_EACH = 150;
const TIMED_MOVES = 40;

export const title = 'A move without animation, by the begun games that are kept, slowed';

export const sides = (build) => [
  { ...build, name: `${GAMES} games`, games: GAMES },
  { ...build, name: 'none', games: 0 },
];

/** The beginnings of winning lines, so that no game is over. */
async function begunGames(variant, count) {
  const { deal, solve } = await importSource('engine/index', 'solver/index');
  const games = [];
  for (let index = 0; games.length < count; index++) {
    const seed = `kept-${index}`;
    const { moves } = solve(deal(variant, seed), { maxNodes: 20_000 });
    if (moves) games.push({ seed, moves: moves.slice(0, Math.min(MOVES_EACH, moves.length - 1)) });
  }
  return games;
}

/** In the page. */
async function begin({ seed, moves }) {
  const board = document.getElementById('board');
  await new Promise((resolve) => {
    board.addEventListener('solitaire-start', resolve, { once: true });
    board.setAttribute('seed', seed);
  });
  if (!moves.every((move) => board.move(move))) throw new Error(`A move of ${seed} was refused.`);
  await board.updateComplete;
}

/** In the page: the time from each move to the updated DOM. The pause lets a write that was put off happen. */
async function timeMoves(moves) {
  const board = document.getElementById('board');
  const times = [];
  for (const move of moves) {
    const begun = performance.now();
    board.move(move);
    await board.updateComplete;
    times.push(performance.now() - begun);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  return times;
}

/** In the page. */
const storedBytes = () => new Blob(Object.values(localStorage)).size;

export async function measure(tab, { variant, games, progress }) {
  const { page } = tab;
  const { seed, moves } = wonGame(variant);
  const attributes = `variant="${variant}" seed="${seed}" storage-key="bench"`;
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  // The tab keeps its storage from round to round.
  if (games && !progress) {
    await tab.visit(attributes);
    for (const game of await begunGames(variant, games)) await page.evaluate(begin, game);
  }
  await tab.visit(attributes);
  await page.$eval('#board', (board) => board.restart());
  await tab.slowDown();
  let times;
  const cpuMs = await cpuTime(page, async () => (times = await page.evaluate(timeMoves, moves.slice(0, TIMED_MOVES))));
  await tab.expectMoves(TIMED_MOVES);
  return {
    'move() to updated DOM, ms': median(times),
    'all that follows a move, CPU ms': cpuMs / TIMED_MOVES,
    'the save, bytes': await page.evaluate(storedBytes),
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { cpuTime } from '../main-thread.mjs';
import { median } from '../statistics.mjs';
import { wonGame } from './games.mjs';

const EACH = 3;
/** Longer than a card's flight. */
const SETTLE_MS = 350;
/** For the frame that lifts the card. */
const LIFT_MS = 100;

export const title = "The main thread's CPU time for a move with its animation, at full speed";

function kindOf({ from, to }) {
  if (from === 'stock') return 'draw';
  return from.startsWith('t') && to.startsWith('t') ? 'tableau' : 'other';
}

/** Of a move's two clicks, the one that makes it. */
async function timeMove(tab, move) {
  const click = await tab.prepare(move);
  await sleep(LIFT_MS);
  return cpuTime(tab.page, () => click().then(() => sleep(SETTLE_MS)));
}

/** Each round begins later in the game, but while there is still a stock to draw from. */
export async function measure(tab, { variant, progress }) {
  const record = wonGame(variant);
  const draws = record.moves.flatMap((move, index) => (kindOf(move) === 'draw' ? [index] : []));
  let made = draws[Math.floor(progress * (draws.length - 2 * EACH))];
  await tab.resume(record, made);
  // The first click finds its code cold.
  await tab.play(record.moves[made++]);
  await sleep(SETTLE_MS);
  const times = { draw: [], tableau: [] };
  while (Object.values(times).some(({ length }) => length < EACH) && made < record.moves.length - 1) {
    const move = record.moves[made++];
    const ofKind = times[kindOf(move)];
    if (ofKind?.length < EACH) ofKind.push(await timeMove(tab, move));
    else await tab.skip([move]);
  }
  await tab.expectMoves(made);
  return { 'a draw, ms': median(times.draw), 'a tableau move, ms': median(times.tableau) };
}

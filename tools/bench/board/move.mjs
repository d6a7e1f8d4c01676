import { setTimeout as sleep } from 'node:timers/promises';
import { cpuTime } from '../main-thread.mjs';
import { median } from '../statistics.mjs';
import { wonGame } from './games.mjs';

const EACH = 3;
/** Longer than a card's flight. */
const SETTLE_MS = 350;
const LIFT_MS = 60;

export const title = "The main thread's CPU time for a move with its animation, at full speed";

function kindOf({ from, to }) {
  if (from === 'stock') return 'draw';
  return from.startsWith('t') && to.startsWith('t') ? 'tableau' : 'other';
}

export async function measure(tab, { variant }) {
  const record = wonGame(variant);
  await tab.resume(record, 0);
  const times = { draw: [], tableau: [] };
  let made = 0;
  while (Object.values(times).some(({ length }) => length < EACH)) {
    const move = record.moves[made];
    const ofKind = times[kindOf(move)];
    const click = await tab.prepare(move);
    await sleep(LIFT_MS);
    const ms = await cpuTime(tab.page, () => click().then(() => sleep(SETTLE_MS)));
    // The first move also starts the clock and the solver.
    if (made++) ofKind?.push(ms);
  }
  await tab.expectMoves(made);
  return { 'a draw, ms': median(times.draw), 'a tableau move, ms': median(times.tableau) };
}

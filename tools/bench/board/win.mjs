import { setTimeout as sleep } from 'node:timers/promises';
import { tasks } from '../main-thread.mjs';
import { sum } from '../statistics.mjs';
import { wonGame } from './games.mjs';

/** A player's winning click is never the first, which would find all its code cold. */
const LEAD_IN = 4;
const SETTLE_MS = 350;
/** By then the last card has left for the wreath, even after a Finish. */
const WATCH_MS = 3000;

export const title = 'The winning click and the three seconds after it, slowed';

/** The main thread's work for a click that wins. */
export async function timeWin(tab, click) {
  await sleep(SETTLE_MS);
  await tab.slowDown();
  const ran = await tasks(tab.page, () => click().then(() => sleep(WATCH_MS)));
  if ((await tab.page.$eval('#board', ({ game }) => game.status)) !== 'won') throw new Error('The click did not win.');
  // The rest of the celebration would run into the other build's turn.
  await tab.openPost('');
  return {
    'longest task, ms': Math.max(...ran.map(({ ms }) => ms)),
    'longest task, CPU ms': Math.max(...ran.map(({ cpuMs }) => cpuMs)),
    'all tasks, CPU ms': sum(ran.map(({ cpuMs }) => cpuMs)),
  };
}

export async function measure(tab, { variant }) {
  const record = wonGame(variant);
  const { moves } = record;
  await tab.resume(record, moves.length - 1 - LEAD_IN);
  for (const move of moves.slice(-1 - LEAD_IN, -1)) await tab.play(move);
  return timeWin(tab, await tab.prepare(moves.at(-1)));
}

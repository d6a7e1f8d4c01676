import { setTimeout as sleep } from 'node:timers/promises';
import { tasks } from '../main-thread.mjs';
import { sum } from '../statistics.mjs';
import { wonGame } from './games.mjs';

/** A player's winning click is never the first, which would find all its code cold. */
const LEAD_IN = 4;
const SETTLE_MS = 350;
/** By then every card is in the wreath. */
const WATCH_MS = 2000;

export const title = 'The winning click and the two seconds after it, slowed';

export async function measure(tab, { variant }) {
  const record = wonGame(variant);
  const { moves } = record;
  await tab.resume(record, moves.length - 1 - LEAD_IN);
  for (const move of moves.slice(-1 - LEAD_IN, -1)) await tab.play(move);
  const click = await tab.prepare(moves.at(-1));
  await sleep(SETTLE_MS);
  await tab.slowDown();
  const ran = await tasks(tab.page, () => click().then(() => sleep(WATCH_MS)));
  await tab.expectMoves(moves.length);
  // The rest of the celebration would run into the other build's turn.
  await tab.openPost('');
  return {
    'longest task, ms': Math.max(...ran.map(({ ms }) => ms)),
    'longest task, CPU ms': Math.max(...ran.map(({ cpuMs }) => cpuMs)),
    'all tasks, CPU ms': sum(ran.map(({ cpuMs }) => cpuMs)),
  };
}

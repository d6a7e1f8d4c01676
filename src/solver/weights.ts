import type { Rules } from '../engine/variants.js';
import { scramble } from './state-set.js';

/** What each feature of a position costs, in whole numbers. `tools/tune` finds the values. */
const SINGLE_CARDS = {
  move: 32,
  card: 80,
  lowCard: 16,
  broken: 160,
  brokenKing: 200,
  offSuit: 40,
  buries: 140,
  buriedCard: 36,
  buriedSuit: 32,
  base: -60,
  lowBase: 6,
  wasteCard: 350,
  lowWaste: 20,
  wasteBuried: 10,
  wasteSuit: 20,
  wasteKing: 0,
  wasteDown: -20,
  wasteUp: -20,
  firstSpace: -170,
  moreSpaces: -90,
  dig: 32,
  gap: 3,
  topRanks: -10,
  wasteFits: -10,
  repeatedTo: 24,
  repeatedFrom: 10,
  dueLocked: 0,
  dueFreeTwin: -70,
  dueSecond: 4,
  dueLate: 20,
};

export type Weights = typeof SINGLE_CARDS;

const RUNS: Weights = {
  move: 24,
  card: 250,
  lowCard: 6,
  broken: 160,
  brokenKing: 200,
  offSuit: 80,
  buries: 80,
  buriedCard: 16,
  buriedSuit: 0,
  base: 100,
  lowBase: 0,
  wasteCard: 420,
  lowWaste: 30,
  wasteBuried: 0,
  wasteSuit: 60,
  wasteKing: 0,
  wasteDown: -50,
  wasteUp: -50,
  firstSpace: -60,
  moreSpaces: -30,
  dig: 18,
  gap: 30,
  topRanks: -10,
  wasteFits: -10,
  repeatedTo: 24,
  repeatedFrom: 10,
  dueLocked: 0,
  dueFreeTwin: 0,
  dueSecond: 0,
  dueLate: 20,
};

export const weightsFor = (rules: Rules): Weights => (rules.runsMove ? RUNS : SINGLE_CARDS);

/** Other weights for each attempt, and the same ones on every machine. A search that is stuck needs a new opinion. */
export function jitter(weights: Weights, attempt: number): Weights {
  const varied = { ...weights };
  let random = attempt;
  for (const name of Object.keys(varied) as (keyof Weights)[]) {
    random = scramble(random);
    varied[name] += ((Math.abs(varied[name]) + 12) * (random >> 24)) >> 8;
  }
  return varied;
}

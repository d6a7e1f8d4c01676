import type { Rules } from '../../engine/variants.js';

export const WEIGHTS = {
  card: [91, 43, 100, 100],
  lowCard: [5, 3, 3, 3],
  base: [-15, -12, -20, -20],
  lowBase: [1, 5, 3, 3],
  broken: [89, 149, 90, 90],
  brokenKing: [26, 14, 20, 20],
  offSuit: [53, 60, 0, 60],
  onHidden: [331, 862, 300, 300],
  overHidden: [11, 10, 10, 10],
  buries: [22, 7, 30, 30],
  buried: [54, 24, 30, 30],
  buriedSuit: [60, 33, 50, 50],
  buriedLast: [10, 6, 10, 10],
  urgent: [18, 5, 20, 20],
  wasteCard: [151, 158, 170, 170],
  lowWaste: [23, 26, 20, 22],
  wasteEarly: [13, 9, 10, 10],
  wasteUrgent: [14, 33, 20, 20],
  wasteBuried: [11, 2, 8, 8],
  wasteSuit: [18, 23, 20, 20],
  wasteUp: [-14, -14, -20, -20],
  firstSpace: [-114, -170, -300, -200],
  moreSpaces: [-48, -59, -200, -150],
  dig: [30, 29, 15, 15],
  gap: [1, 5, 3, 3],
  host: [-37, -8, -10, -20],
  hostUnseen: [-32, -14, -40, -40],
  hostLow: [-7, 0, -10, -10],
  hostWaste: [-21, -16, -20, -20],
  dueUnseen: [7, 3, 6, 6],
  dueSecond: [12, 12, 10, 10],
};

export type Weights = Record<keyof typeof WEIGHTS, number>;

export function kindOf({ emptyPileTakes, builds, faceDownRows }: Rules): number {
  return emptyPileTakes === 'waste' ? 0 : faceDownRows ? 1 : builds === 'same-suit' ? 2 : 3;
}

export function weightsFor(rules: Rules): Weights {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, values]) => [name, values[kindOf(rules)]])) as Weights;
}

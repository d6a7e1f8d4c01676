import type { Rules } from '../../engine/variants.js';

export const WEIGHTS = {
  card: [100, 50, 100, 100],
  lowCard: [3, 2, 3, 3],
  base: [-20, -20, -20, -20],
  lowBase: [3, 4, 3, 3],
  broken: [90, 140, 90, 90],
  brokenKing: [20, 20, 20, 20],
  offSuit: [90, 100, 0, 60],
  onHidden: [300, 900, 300, 300],
  overHidden: [10, 10, 10, 10],
  buries: [30, 20, 30, 30],
  buried: [50, 20, 30, 30],
  buriedSuit: [60, 25, 50, 50],
  buriedLast: [10, 5, 10, 10],
  urgent: [20, 20, 20, 20],
  wasteCard: [170, 180, 170, 170],
  lowWaste: [26, 22, 20, 22],
  wasteEarly: [10, 10, 10, 10],
  wasteUrgent: [20, 20, 20, 20],
  wasteBuried: [8, 8, 8, 8],
  wasteSuit: [20, 20, 20, 20],
  wasteUp: [-20, -20, -20, -20],
  firstSpace: [-100, -100, -300, -200],
  moreSpaces: [-40, -60, -200, -150],
  dig: [15, 15, 15, 15],
  gap: [3, 3, 3, 3],
  host: [-30, -15, -10, -20],
  hostUnseen: [-40, -25, -40, -40],
  hostLow: [-10, -10, -10, -10],
  hostWaste: [-20, -20, -20, -20],
  dueUnseen: [6, 6, 6, 6],
  dueSecond: [10, 10, 10, 10],
};

export type Weights = Record<keyof typeof WEIGHTS, number>;

export function kindOf({ emptyPileTakes, builds, faceDownRows }: Rules): number {
  return emptyPileTakes === 'waste' ? 0 : faceDownRows ? 1 : builds === 'same-suit' ? 2 : 3;
}

export function weightsFor(rules: Rules): Weights {
  return Object.fromEntries(Object.entries(WEIGHTS).map(([name, values]) => [name, values[kindOf(rules)]])) as Weights;
}

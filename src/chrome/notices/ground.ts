// What a notice may cover, and at what cost.
import type { Board } from '../../board/board.js';
import { overlap, type Box } from '../../board/layout/boxes.js';

/** The cost of covering one pixel, by what lies there. A notice goes where its total is lowest. */
export const COSTS = { highlight: 1000, playable: 1000, tools: 30, foundation: 10, card: 3, empty: 0.5, bar: 1 };
/** A notice with buttons stays until it is answered, and would take the clicks that are meant for a tool. */
export const COSTS_WITH_BUTTONS = { ...COSTS, tools: COSTS.playable };
/** Words that point at cards would rather cover the tools than any card. */
export const ADVICE_COSTS = {
  highlight: 100_000,
  playable: 1000,
  tools: 1,
  foundation: 1000,
  card: 1000,
  empty: 100,
  bar: 0,
};

type Costs = typeof COSTS;

export interface Patch {
  box: Box;
  kind: keyof Costs;
}

/** Gives the cost of covering a box. */
export type Pricing = (box: Box) => number;

export function boxOf(element: HTMLElement): Box {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
}

/** All that lies in the play area, in its pixels. Patches may overlap, and their costs then add up. */
export function groundOf(board: Board, tools: HTMLElement[], dock: HTMLElement): Patch[] {
  const feltTop = (board.element.parentElement as HTMLElement).offsetTop;
  return [
    ...board.obstacles().map(({ box, kind }) => ({ box: { ...box, y: box.y + feltTop }, kind })),
    ...tools.map((toolbar): Patch => ({ box: boxOf(toolbar), kind: 'tools' })),
    { box: boxOf(dock), kind: 'bar' },
  ];
}

export function pricing(ground: Patch[], costs: Costs): Pricing {
  return (box) => ground.reduce((total, patch) => total + overlap(box, patch.box) * costs[patch.kind], 0);
}

// Finds a notice the place where it hides the least.
import type { Box } from '../../board/layout/boxes.js';
import { marked } from '../../helpers/markers.js';
import { boxOf, type Pricing } from './ground.js';

/** A notice keeps this many pixels from the game's edges, and is tried at heights that are `STEP` apart. */
const MARGIN = 6;
const STEP = 6;
/** The shares of the game's width that a notice is tried at. A narrow notice may fit beside the waste. */
const WIDTH_SHARES = [1, 0.7, 0.5];
/** A notice with buttons would break its words if it were narrower. */
const BUTTONS_WIDTH = 320;
/** The heights that a list is tried at, each with a cut row that shows there is more. */
const LIST_HEIGHTS = [212, 140, 111, 78];
/** The cost of each pixel that a list gives up. */
const LIST_COST = 0.5;

type Lengths = Record<string, number>;

interface Placing {
  cost: number;
  lengths: Lengths;
}

const NOWHERE: Placing = { cost: Infinity, lengths: {} };

export function setLengths({ style }: HTMLElement, lengths: Lengths): void {
  for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);
}

/** The cheapest place for a box of this size. Of equal places, the lowest and most central wins. */
function cheapestPlace({ width, height }: Box, room: Box, costOf: Pricing): Placing {
  let best = NOWHERE;
  const lowest = Math.max(room.y, room.y + room.height - height - MARGIN);
  for (let top = lowest; top >= room.y && best.cost > 0; top -= STEP) {
    for (const left of [(room.width - width) / 2, room.width - width - MARGIN, MARGIN]) {
      const cost = costOf({ x: left, y: top, width, height });
      if (cost < best.cost) best = { cost, lengths: { left, top } };
    }
  }
  return best;
}

export const hasButtons = (layer: HTMLElement): boolean => !!layer.querySelector(`:scope > * ${marked('answer')}`);

/** Gives the notices their cheapest shape and place, unless none is cheaper than `best`. */
export function moveOffCards(notices: HTMLElement, room: Box, costOf: Pricing, best = NOWHERE): void {
  const listHeights = notices.querySelector(marked('list')) ? LIST_HEIGHTS : LIST_HEIGHTS.slice(0, 1);
  const narrowest = hasButtons(notices) ? Math.min(BUTTONS_WIDTH, room.width) : 0;
  for (const listHeight of listHeights) {
    const handicap = (LIST_HEIGHTS[0] - listHeight) * room.width * LIST_COST;
    for (const share of WIDTH_SHARES) {
      if (best.cost <= handicap) break;
      const width = Math.max(narrowest, Math.round(room.width * share));
      const shape = { 'max-width': width - 2 * MARGIN, '--list-height': listHeight };
      setLengths(notices, shape);
      const place = cheapestPlace(boxOf(notices), room, costOf);
      const cost = handicap + place.cost;
      if (cost < best.cost) best = { cost, lengths: { ...shape, ...place.lengths } };
    }
  }
  setLengths(notices, best.lengths);
}

/** Lays advice on the dock. Advice that is higher grows into the felt as far as that is free, and then downwards. */
export function layOnDock(advice: HTMLElement, bar: Box, room: Box, obstacles: Box[], costOf: Pricing): void {
  setLengths(advice, { left: 0, 'max-width': room.width, 'min-height': bar.height });
  const height = advice.offsetHeight;
  const freeFrom = Math.max(...obstacles.map((box) => box.y + box.height));
  const wanted = Math.max(bar.y + bar.height - height, Math.min(Math.ceil(freeFrom) + 1, bar.y));
  const top = Math.min(wanted, room.y + room.height - height);
  setLengths(advice, { top });
  // The dock may be outside the window, or the words too many for the room that is left.
  if (top < freeFrom)
    moveOffCards(advice, room, costOf, {
      cost: costOf(boxOf(advice)),
      lengths: { left: 0, top, 'max-width': room.width },
    });
}

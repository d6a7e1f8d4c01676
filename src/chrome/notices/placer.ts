import type { ReactiveController, ReactiveElement } from 'lit';
import type { Board } from '../../board/board.js';
import { overlap, type Box } from '../../board/layout/boxes.js';
import { marked, type Marker } from '../../helpers/markers.js';

/** How many pixels of the game's height are out of sight. */
export interface OutOfSight {
  above: number;
  below: number;
}

/** A notice keeps this many pixels from the game's edges, and is tried at heights that are `STEP` apart. */
const MARGIN = 6;
const STEP = 6;
/** The cost of covering one pixel, by what lies there. A notice goes where its total is lowest. */
const COSTS = { playable: 1000, tools: 30, foundation: 10, other: 1 };
/** The shares of the game's width that a notice is tried at. A narrow notice may fit beside the waste. */
const WIDTH_SHARES = [1, 0.7, 0.5];
/** A notice with buttons would break its words if it were narrower. */
const BUTTONS_WIDTH = 320;
/** The heights that a list is tried at, and the cost of each pixel of it that must then be scrolled to. */
const LIST_HEIGHTS = [212, 140, 82];
const LIST_COST = 3;

/** Gives the cost of covering a box. */
type Pricing = (box: Box) => number;
type Lengths = Record<string, number>;

function boxOf(element: HTMLElement): Box {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
}

function setLengths({ style }: HTMLElement, lengths: Lengths): void {
  for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);
}

/** The cheapest place for a box of this size. Of equal places, the lowest and most central wins. */
function cheapestPlace({ width, height }: Box, room: Box, costOf: Pricing): { cost: number; lengths: Lengths } {
  let best = { cost: Infinity, lengths: {} };
  const lowest = Math.max(room.y, room.y + room.height - height - MARGIN);
  for (let top = lowest; top >= room.y; top -= STEP) {
    for (const left of [(room.width - width) / 2, room.width - width - MARGIN, MARGIN]) {
      const cost = costOf({ x: left, y: top, width, height });
      if (cost < best.cost) best = { cost, lengths: { left, top } };
    }
  }
  return best;
}

/** Gives the notices their cheapest shape and place. */
function moveOffCards(notices: HTMLElement, room: Box, costOf: Pricing, hasButtons: boolean): void {
  let best = { cost: Infinity, lengths: {} };
  const listHeights = notices.querySelector(marked('list')) ? LIST_HEIGHTS : LIST_HEIGHTS.slice(0, 1);
  const narrowest = hasButtons ? Math.min(BUTTONS_WIDTH, room.width) : 0;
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

/** Keeps dialogs and notices in the part of the game that shows, and notices off the cards that can be played. */
export class Placer implements ReactiveController {
  readonly #element: ReactiveElement;
  readonly #outOfSight: () => OutOfSight;
  readonly #board: () => Board;
  /** The last placing: the words and the room that it was made for, and its cost. */
  #placed: { occasion: string; cost: number } | undefined;

  constructor(element: ReactiveElement, outOfSight: () => OutOfSight, board: () => Board) {
    this.#element = element;
    this.#outOfSight = outOfSight;
    this.#board = board;
    element.addController(this);
  }

  hostUpdated(): void {
    const area = this.#element.renderRoot.querySelector<HTMLElement>(marked('play-area'));
    // A browser that is too old gets only a message.
    if (!area?.parentElement) return;
    // Only these two levels are searched. The whole tree would include every card's picture, after every click.
    const layers = [...area.parentElement.children, ...area.children] as HTMLElement[];
    const layersWith = (marker: Marker): HTMLElement[] => layers.filter((layer) => layer.matches(marked(marker)));
    const { above, below } = this.#outOfSight();
    for (const layer of layersWith('in-view')) setLengths(layer, { '--above': above, '--below': below });

    const [notices] = layersWith('off-cards');
    if (!notices) {
      this.#placed = undefined;
      return;
    }
    const room = { x: 0, y: above, width: area.offsetWidth, height: area.offsetHeight - above - below };
    this.#placeNotices(notices, room, layersWith('tools'));
  }

  #placeNotices(notices: HTMLElement, room: Box, toolbars: HTMLElement[]): void {
    // A notice with buttons stays until it is answered, and would take the clicks that are meant for a tool.
    const hasButtons = !!notices.querySelector(`:scope > * ${marked('answer')}`);
    const costOf = this.#pricing(toolbars, hasButtons ? COSTS.playable : COSTS.tools);
    const occasion = [notices.textContent, ...Object.values(room)].join();
    const box = boxOf(notices);
    // The same notice moves only off something of weight. A button that jumped after each move would be hard to hit.
    const tolerance = box.width * box.height * COSTS.other;
    if (occasion === this.#placed?.occasion && costOf(box) <= this.#placed.cost + tolerance) return;
    moveOffCards(notices, room, costOf, hasButtons);
    this.#placed = { occasion, cost: costOf(boxOf(notices)) };
  }

  #pricing(toolbars: HTMLElement[], toolsCost: number): Pricing {
    const board = this.#board();
    const feltElement = board.element.parentElement as HTMLElement;
    const felt = boxOf(feltElement);
    const prices = [
      ...board.obstacles().map(({ box, kind }) => ({ box: { ...box, y: box.y + felt.y }, cost: COSTS[kind] })),
      ...toolbars.map((toolbar) => ({ box: boxOf(toolbar), cost: toolsCost })),
    ];
    return (box) => {
      // Whatever lies beside the felt is a bar.
      let total = (box.width * box.height - overlap(box, felt)) * COSTS.other;
      for (const price of prices) total += overlap(box, price.box) * price.cost;
      return total;
    };
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { Obstacle } from '../../board/board.js';
import { overlap, type Box } from '../../board/layout/geometry.js';

/** How many pixels of the game's height are out of sight. */
export interface OutOfSight {
  above: number;
  below: number;
}

const MARGIN = 6;
const STEP = 6;
/** What a covered pixel costs. Only a card that can be played is never worth it. */
const COSTS = { playable: 1000, toolbar: 30, foundation: 10, other: 1 };
/** A narrower notice is taller, and may fit beside the waste. */
const WIDTH_SHARES = [1, 0.7, 0.5];
/** A notice with buttons would break its words if it were narrower. */
const BUTTONS_WIDTH = 320;
/** The waste's list can be lower, and scroll. A row that it gives up costs more than the cards behind it. */
const LIST_HEIGHTS = [212, 140, 82];
const LIST_COST = 3;

const boxOf = (element: HTMLElement): Box => {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
};

function setLengths({ style }: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, length] of Object.entries(lengths)) style.setProperty(name, `${length}px`);
}

/** Keeps dialogs and notices in the part of the game that shows, and notices off the cards that can be played. */
export class Placer implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #outOfSight: () => OutOfSight;
  readonly #obstacles: () => Obstacle[];
  /** What the notices said and where the game showed, when they were last given a place. */
  #placedFor = '';
  #cost = 0;

  constructor(host: ReactiveElement, outOfSight: () => OutOfSight, obstacles: () => Obstacle[]) {
    this.#host = host;
    this.#outOfSight = outOfSight;
    this.#obstacles = obstacles;
    host.addController(this);
  }

  hostUpdated(): void {
    const game = this.#host.renderRoot.querySelector<HTMLElement>('.game');
    // A browser that is too old gets only a message.
    if (!game) return;
    // A search of the whole tree would go through every card's picture, after every click.
    const layers = [...this.#find('.table').children, ...game.children] as HTMLElement[];
    const { above, below } = this.#outOfSight();
    for (const layer of layers) {
      if (layer.matches('.veil, .result')) setLengths(layer, { '--above': above, '--below': below });
    }
    const notices = layers.find((layer) => layer.matches('.notices'));
    if (!notices) return void (this.#placedFor = '');
    const { width, height } = boxOf(game);
    this.#place(notices, { x: 0, y: above, width, height: height - above - below });
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  #place(notices: HTMLElement, room: Box): void {
    const hasButtons = !!notices.querySelector('.notice .button');
    // A notice with buttons waits for the player, and takes the clicks that are meant for a tool under it.
    const costOf = this.#costs(hasButtons ? COSTS.playable : COSTS.toolbar);
    const reason = [notices.textContent, ...Object.values(room)].join();
    // A button that jumped about after each move would be hard to hit, so covered cards alone move nothing.
    if (reason === this.#placedFor && costOf(boxOf(notices)) <= this.#cost + notices.offsetWidth * notices.offsetHeight)
      return;
    this.#placedFor = reason;
    let best = { cost: Infinity, lengths: {} };
    const heights = notices.querySelector('.waste-list') ? LIST_HEIGHTS : LIST_HEIGHTS.slice(0, 1);
    const narrowest = hasButtons ? Math.min(BUTTONS_WIDTH, room.width) : 0;
    for (const listHeight of heights) {
      const handicap = (LIST_HEIGHTS[0] - listHeight) * room.width * LIST_COST;
      for (const share of WIDTH_SHARES) {
        if (best.cost <= handicap) break;
        const span = Math.max(narrowest, Math.round(room.width * share));
        const shape = { 'max-width': span - 2 * MARGIN, '--list-height': listHeight };
        setLengths(notices, shape);
        const { width, height } = boxOf(notices);
        const lowest = Math.max(room.y, room.y + room.height - height - MARGIN);
        for (let top = lowest; top >= room.y; top -= STEP) {
          for (const left of [(room.width - width) / 2, room.width - width - MARGIN, MARGIN]) {
            const cost = handicap + costOf({ x: left, y: top, width, height });
            if (cost < best.cost) best = { cost, lengths: { ...shape, left, top } };
          }
        }
      }
    }
    setLengths(notices, best.lengths);
    this.#cost = costOf(boxOf(notices));
  }

  #costs(toolbarCost: number): (box: Box) => number {
    const felt = boxOf(this.#find('.felt'));
    const costs = this.#obstacles().map(({ box, kind }) => ({
      box: { ...box, y: box.y + felt.y },
      cost: COSTS[kind],
    }));
    for (const bar of this.#host.renderRoot.querySelectorAll<HTMLElement>('.toolbar, .status')) {
      costs.push({ box: boxOf(bar), cost: bar.matches('.toolbar') ? toolbarCost : COSTS.other });
    }
    return (notice) => costs.reduce((sum, { box, cost }) => sum + overlap(notice, box) * cost, 0);
  }
}

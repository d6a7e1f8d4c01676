import type { ReactiveController, ReactiveElement } from 'lit';
import type { Obstacle } from '../board/board.js';
import { overlap, type Box } from '../board/geometry.js';

/** How many pixels of the game's height are out of sight. */
export interface OutOfSight {
  above: number;
  below: number;
}

const MARGIN = 6;
const STEP = 6;
/** What a covered pixel costs. Only a card that can be played is never worth it. */
const COSTS = { playable: 1000, toolbar: 30, other: 1 };
/** A narrower notice is taller, and may fit beside the waste. */
const WIDTH_SHARES = [1, 0.7, 0.5];

const boxOf = (element: HTMLElement): Box => {
  const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
  return { x, y, width, height };
};

/** Keeps dialogs and notices in the part of the game that shows, and notices off the cards that can be played. */
export class Placer implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #outOfSight: () => OutOfSight;
  readonly #obstacles: () => Obstacle[];
  /** What the notices said and where the game showed, when they were last given a place. */
  #placedFor = '';

  constructor(host: ReactiveElement, outOfSight: () => OutOfSight, obstacles: () => Obstacle[]) {
    this.#host = host;
    this.#outOfSight = outOfSight;
    this.#obstacles = obstacles;
    host.addController(this);
  }

  hostUpdated(): void {
    const overlays = this.#host.renderRoot.querySelectorAll<HTMLElement>('.veil, .result');
    const { above, below } = this.#outOfSight();
    for (const { style } of overlays) {
      style.setProperty('--above', `${above}px`);
      style.setProperty('--below', `${below}px`);
    }
    const notices = this.#find('.notices');
    if (!notices) return void (this.#placedFor = '');
    const { width, height } = boxOf(this.#find('.game'));
    this.#place(notices, { x: 0, y: above, width, height: height - above - below });
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector(selector) as HTMLElement;
  }

  #place(notices: HTMLElement, room: Box): void {
    const costOf = this.#costs();
    const reason = [notices.textContent, ...Object.values(room)].join();
    // A button that jumped about after each move would be hard to hit.
    if (reason === this.#placedFor && costOf(boxOf(notices)) < COSTS.playable) return;
    this.#placedFor = reason;
    let best = { cost: Infinity, style: {} };
    for (const share of WIDTH_SHARES) {
      const maxWidth = `${Math.round(room.width * share) - 2 * MARGIN}px`;
      notices.style.maxWidth = maxWidth;
      const { width, height } = boxOf(notices);
      const lowest = Math.max(room.y, room.y + room.height - height - MARGIN);
      for (let y = lowest; y >= room.y; y -= STEP) {
        for (const x of [(room.width - width) / 2, room.width - width - MARGIN, MARGIN]) {
          const cost = costOf({ x, y, width, height });
          if (cost < best.cost) best = { cost, style: { maxWidth, left: `${x}px`, top: `${y}px` } };
        }
      }
      if (!best.cost) break;
    }
    Object.assign(notices.style, best.style);
  }

  #costs(): (box: Box) => number {
    const felt = boxOf(this.#find('.felt'));
    const costs = this.#obstacles().map(({ box, isPlayable }) => ({
      box: { ...box, y: box.y + felt.y },
      cost: isPlayable ? COSTS.playable : COSTS.other,
    }));
    for (const bar of this.#host.renderRoot.querySelectorAll<HTMLElement>('.toolbar, .status')) {
      costs.push({ box: boxOf(bar), cost: bar.matches('.toolbar') ? COSTS.toolbar : COSTS.other });
    }
    return (notice) => costs.reduce((sum, { box, cost }) => sum + overlap(notice, box) * cost, 0);
  }
}

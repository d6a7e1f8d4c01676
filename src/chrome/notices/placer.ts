import type { ReactiveController, ReactiveElement } from 'lit';
import type { Board } from '../../board/board.js';
import type { Box } from '../../board/layout/boxes.js';
import { marked, type Marker } from '../../helpers/markers.js';
import { hasButtons, layOnDock, moveOffCards, setLengths } from './cheapest-place.js';
import { ADVICE_COSTS, boxOf, COSTS, COSTS_WITH_BUTTONS, groundOf, pricing, type Pricing } from './ground.js';

/** How many pixels of the game's height are out of sight. */
export interface OutOfSight {
  above: number;
  below: number;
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

    const [[notices], [advice]] = [layersWith('off-cards'), layersWith('below-cards')];
    if (!notices) this.#placed = undefined;
    if (!notices && !advice) return;
    const room = { x: 0, y: above, width: area.offsetWidth, height: area.offsetHeight - above - below };
    const [bar] = layersWith('dock');
    const ground = groundOf(this.#board(), layersWith('tools'), bar);
    if (advice) {
      const cards = ground.filter(({ kind }) => kind !== 'tools' && kind !== 'bar').map(({ box }) => box);
      layOnDock(advice, boxOf(bar), room, cards, pricing(ground, ADVICE_COSTS));
      ground.push({ box: boxOf(advice), kind: 'highlight' });
    }
    if (notices) this.#placeNotices(notices, room, pricing(ground, hasButtons(notices) ? COSTS_WITH_BUTTONS : COSTS));
  }

  #placeNotices(notices: HTMLElement, room: Box, costOf: Pricing): void {
    const occasion = [notices.textContent, ...Object.values(room)].join();
    const box = boxOf(notices);
    // The same notice moves only off something of weight. A button that jumped after each move would be hard to hit.
    const tolerance = box.width * box.height * COSTS.card;
    if (occasion === this.#placed?.occasion && costOf(box) <= this.#placed.cost + tolerance) return;
    moveOffCards(notices, room, costOf);
    this.#placed = { occasion, cost: costOf(boxOf(notices)) };
  }
}

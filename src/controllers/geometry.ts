import type { ReactiveController, ReactiveElement } from 'lit';
import { cardsIn, faceDownIn, isTableau, type PileId, type Position } from '../engine/position.js';
import { variants, type Rules } from '../engine/variants.js';
import type { Grip } from '../input/interaction.js';
import { CARD_HEIGHT, cardWidth, chooseLayout, fan, type Layout } from '../view/layout.js';
import { pileElements, pileOf } from '../view/markup.js';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

type PileBox = Box & { element: HTMLElement };

/** An element that is not displayed has no size, and is drawn for this one until it has. */
const ASSUMED_SIZE = { width: 680, height: 480 };

function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where things are, in the board's own pixels. Piles are measured once for each layout, and cards are calculated. */
export class Geometry implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #position: () => Position | undefined;
  readonly #onResize: () => void;
  #observer: ResizeObserver | undefined;
  #size: { width: number; height: number } | undefined;
  #chosen: { rules: Rules; layout: Layout } | undefined;
  #piles: Map<PileId, PileBox> | undefined;

  constructor(host: ReactiveElement, position: () => Position | undefined, onResize: () => void) {
    this.#host = host;
    this.#position = position;
    this.#onResize = onResize;
    host.addController(this);
  }

  hostUpdated(): void {
    const felt = this.#host.isConnected && !this.#observer && this.#host.renderRoot.querySelector('.felt');
    if (!felt) return;
    const measure = (): void => this.#resize(felt.clientWidth, felt.clientHeight);
    this.#observer = new ResizeObserver(measure);
    this.#observer.observe(felt);
    // At once, so that the cards are in their places when `updateComplete` resolves.
    measure();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#observer = undefined;
  }

  /** Undefined until there is a game and the felt has been measured. */
  get layout(): Layout | undefined {
    const position = this.#position();
    if (!position || !this.#size) return undefined;
    const rules = variants[position.variant];
    if (this.#chosen?.rules !== rules) {
      this.#chosen = { rules, layout: chooseLayout(rules, this.#size.width, this.#size.height) };
      this.#piles = undefined;
    }
    return this.#chosen.layout;
  }

  /** The places of a pile's cards, face-down ones included, the top one last. */
  cardBoxes(position: Position, pile: PileId): Box[] {
    const { layout } = this;
    const box = this.#pileBoxes().get(pile);
    if (!layout || !box) return [];
    const [faceDown, faceUp] = [faceDownIn(position, pile).length, cardsIn(position, pile).length];
    const spread = isTableau(pile) ? fan(layout, faceDown, faceUp) : undefined;
    const width = cardWidth(layout, pile);
    return Array.from({ length: faceDown + faceUp }, (_, index) => {
      return { x: box.x, y: box.y + (spread?.offset(index) ?? 0), width, height: width * CARD_HEIGHT };
    });
  }

  pileElement(pile: PileId): HTMLElement | undefined {
    return this.#pileBoxes().get(pile)?.element;
  }

  /** The piles under a dragged card, with the share of it that lies on each, the greatest first. */
  overlaps({ from, count }: Grip, shift: Point): { pile: PileId; share: number }[] {
    const position = this.#position();
    const home = position && this.cardBoxes(position, from).at(-count);
    if (!home) return [];
    const card = { ...home, x: home.x + shift.x, y: home.y + shift.y };
    return [...this.#pileBoxes()]
      .map(([pile, box]) => ({ pile, share: overlap(card, box) / (card.width * card.height) }))
      .filter(({ share }) => share > 0)
      .sort((a, b) => b.share - a.share);
  }

  /** Three marks on the board show how its ancestors scale, turn and skew it. */
  viewportToBoard(): DOMMatrix {
    const marks = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.mark')];
    const [origin, right, below] = marks.map((mark) => mark.getBoundingClientRect());
    const unit = ({ x, y }: Point): number[] => [x - origin.x, y - origin.y].map((part) => part / marks[1].offsetLeft);
    return new DOMMatrix([...unit(right), ...unit(below), origin.x, origin.y]).inverse();
  }

  #pileBoxes(): Map<PileId, PileBox> {
    return (this.#piles ??= new Map(
      pileElements(this.#host.renderRoot).map((element) => {
        const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
        return [pileOf(element) as PileId, { x, y, width, height, element }];
      }),
    ));
  }

  #resize(width: number, height: number): void {
    // Boxes that were measured while the board was not displayed are all empty.
    this.#piles = undefined;
    const size = width && height ? { width, height } : (this.#size ?? ASSUMED_SIZE);
    if (size.width === this.#size?.width && size.height === this.#size.height) return;
    this.#size = size;
    this.#chosen = undefined;
    this.#onResize();
    this.#host.requestUpdate();
  }
}

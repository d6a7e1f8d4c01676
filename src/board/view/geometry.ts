import { cardsIn, faceDownIn, isTableau, type PileId, type Position } from '../../engine/position.js';
import { variants } from '../../engine/variants.js';
import { times } from '../../helpers/times.js';
import type { Grip } from '../grip.js';
import { overlap, overlapAcross, overlapDown, type Box, type Point } from '../layout/boxes.js';
import { cardWidth, chooseLayout, fan, type Layout } from '../layout/layout.js';
import { CARD_HEIGHT, MIN_RANK_PX } from '../layout/measures.js';
import { changeWatch } from '../nodes.js';
import type { Scene } from '../scene.js';
import type { Grid } from './grid.js';

/** A dropped card lies squarely on a pile if these shares of its width and its height are on the pile's cards. */
const SQUARELY = { across: 2 / 3, down: 0.4 };

/** The size that a board is drawn for while it is not displayed, and so cannot be measured. */
const ASSUMED_SIZE = { width: 680, height: 480 };

/** Where things are, in the board's own pixels. Piles are measured once for each layout, and cards are calculated. */
export class Geometry {
  readonly #room: HTMLElement;
  readonly #grid: Grid;
  #observer: ResizeObserver | undefined;
  #size = ASSUMED_SIZE;
  #isMeasured = false;
  /** The page's style asks for numbers above the piles. */
  #isStyledNumbered = false;
  readonly #hasNewNeeds = changeWatch();
  #layout: Layout | undefined;
  #piles: Map<PileId, Box> | undefined;

  constructor(room: HTMLElement, grid: Grid) {
    this.#room = room;
    this.#grid = grid;
  }

  watch(onResize: () => void): void {
    this.unwatch();
    this.#observer = new ResizeObserver(() => {
      if (this.#measure()) onResize();
    });
    this.#observer.observe(this.#room);
  }

  unwatch(): void {
    this.#observer?.disconnect();
    this.#isMeasured = false;
  }

  /** Undefined while the board is in no page. The first call measures at once, so that the first paint has cards. */
  layoutFor({ position: { variant }, options, pileNumbers, puzzle }: Scene): Layout | undefined {
    if (!this.#room.isConnected) return undefined;
    if (!this.#isMeasured) this.#measure();
    const isNumbered = pileNumbers === 'above' || this.#isStyledNumbered;
    const wishes = { isStockOnRight: !!options?.stockOnRight, isNumbered, puzzle };
    if (this.#hasNewNeeds(variant, this.#size, ...Object.values(wishes))) {
      this.#layout = chooseLayout(variants[variant], this.#size.width, this.#size.height, wishes);
      this.#piles = undefined;
    }
    return this.#layout;
  }

  /** The places of a pile's cards, face-down ones included, the top one last. The waste's fan is left out. */
  cardBoxes(position: Position, pile: PileId): Box[] {
    const layout = this.#layout;
    const box = this.#pileBoxes().get(pile);
    if (!layout || !box) return [];
    const [faceDown, faceUp] = [faceDownIn(position, pile).length, cardsIn(position, pile).length];
    const spread = isTableau(pile) ? fan(layout, faceDown, faceUp) : undefined;
    const width = cardWidth(layout, pile);
    return times(faceDown + faceUp, (index) => {
      return { x: box.x, y: box.y + (spread?.offset(index) ?? 0), width, height: width * CARD_HEIGHT };
    });
  }

  /** The box of a pile's top card, or of its empty place. */
  topBox(position: Position, pile: PileId): Box | undefined {
    const box = this.#pileBoxes().get(pile);
    return this.cardBoxes(position, pile).at(-1) ?? (box && { ...box, height: box.width * CARD_HEIGHT });
  }

  /** The box round a pile's top `count` cards, or round all of them. */
  extent(position: Position, pile: PileId, count = Infinity): Box | undefined {
    const top = this.topBox(position, pile);
    const y = this.cardBoxes(position, pile).slice(-count)[0]?.y ?? top?.y ?? 0;
    return top && { ...top, y, height: top.y + top.height - y };
  }

  /** The box round some cards of the position that is drawn. */
  boxOf({ from, count }: Grip): Box | undefined {
    const { position } = this.#grid;
    return position && this.extent(position, from, count);
  }

  /** The box round the cards that show beside the waste's top one, and round that one. */
  wasteBox(position: Position): Box | undefined {
    const top = this.topBox(position, 'waste');
    const spread = this.#layout?.wasteFan;
    if (!top || !spread) return undefined;
    const cards = Math.max(0, Math.min(spread.cards, position.waste.length - 1));
    const [across, down] = [cards * spread.x, cards * spread.y];
    return { x: top.x + Math.min(0, across), y: top.y, width: top.width + Math.abs(across), height: top.height + down };
  }

  /**
   * The piles that a dropped card may be meant for, the likeliest first. A card that lies mostly on its own pile is
   * meant for none. A card that lies squarely on another pile is meant for that pile alone.
   */
  dropPiles({ from, count }: Grip, shift: Point): PileId[] {
    const { position } = this.#grid;
    const home = position && this.cardBoxes(position, from).at(-count);
    if (!home) return [];
    const card = { ...home, x: home.x + shift.x, y: home.y + shift.y };
    const piles = [...this.#pileBoxes()]
      .filter(([, box]) => overlap(card, box))
      .sort(([, one], [, other]) => overlap(card, other) - overlap(card, one))
      .map(([pile]) => pile);
    if (!piles.length || piles[0] === from) return [];
    const cards = this.extent(position, piles[0]);
    if (!cards) return [];
    const across = overlapAcross(card, cards) / Math.min(card.width, cards.width);
    const down = overlapDown(card, cards) / Math.min(card.height, cards.height);
    return across > SQUARELY.across && down > SQUARELY.down ? [piles[0]] : piles.filter((pile) => pile !== from);
  }

  /** The matrix from the viewport to the board. The three probes show how its ancestors scale, turn and skew it. */
  viewportToBoard(): DOMMatrix {
    const { probes } = this.#grid;
    const [origin, right, below] = probes.map((probe) => probe.getBoundingClientRect());
    const distance = probes[1].offsetLeft;
    const axis = ({ x, y }: Point): number[] => [(x - origin.x) / distance, (y - origin.y) / distance];
    return new DOMMatrix([...axis(right), ...axis(below), origin.x, origin.y]).inverse();
  }

  #pileBoxes(): Map<PileId, Box> {
    return (this.#piles ??= new Map(
      this.#grid.piles.map(({ id, element }) => {
        const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = element;
        return [id, { x, y, width, height }];
      }),
    ));
  }

  /** Tells the styles of a minimum font size that would enlarge ranks. The room asks for 1px, and so gets that minimum. */
  #noteLeastFontSize(fontSize: string): void {
    const enlargesRanks = parseFloat(fontSize) > MIN_RANK_PX;
    this.#room.classList.toggle('enlarged', enlargesRanks);
    if (enlargesRanks) this.#room.style.setProperty('--least-font-size', fontSize);
  }

  /** Returns whether the size has changed. */
  #measure(): boolean {
    const { clientWidth: width, clientHeight: height } = this.#room;
    this.#isMeasured = true;
    const style = getComputedStyle(this.#room);
    this.#isStyledNumbered = style.getPropertyValue('--solitaire-pile-numbers').trim() === 'shown';
    this.#noteLeastFontSize(style.fontSize);
    // Boxes that were measured while the board was not displayed are all empty.
    this.#piles = undefined;
    if (!width || !height || (width === this.#size.width && height === this.#size.height)) return false;
    this.#size = { width, height };
    return true;
  }
}

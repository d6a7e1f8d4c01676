import type { ReactiveController, ReactiveElement } from 'lit';
import { cardsIn, faceDownIn, isTableau, pileIds, type PileId, type Position } from '../engine/position.js';
import type { Change, Session } from '../game/session.js';
import type { Grip } from '../input/interaction.js';
import { celebrate, fly, FLIGHT_MS, type Flight } from '../view/animations.js';
import type { Layout } from '../view/layout.js';
import { cardElements } from '../view/markup.js';
import type { Box, Geometry, Point } from './geometry.js';

const DEAL_GAP_MS = 11;
const AUTOMATIC_GAP_MS = 110;
/** However many cards go up by themselves, the last one leaves within this time. */
const AUTOMATIC_TOTAL_MS = 1600;

interface Spot {
  pile: PileId;
  box: Box;
  /** From the bottom of the pile, and from its top. */
  index: number;
  depth: number;
  isFaceUp: boolean;
}

/**
 * Animates from the last position drawn to the present one. The DOM is already right when it starts,
 * and only the faces move, not the boxes that take input: so nothing ever waits for an animation.
 */
export class Motion implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #session: Session;
  readonly #geometry: Geometry;
  #drawn: { position: Position; layout: Layout } | undefined;
  #layout: Layout | undefined;
  #reducedMotion: MediaQueryList | undefined;
  #changes: Change[] = [];
  #dropped: (Grip & { shift: Point }) | undefined;

  constructor(host: ReactiveElement, session: Session, geometry: Geometry) {
    this.#host = host;
    this.#session = session;
    this.#geometry = geometry;
    host.addController(this);
    session.listen((changes) => this.#changes.push(...changes));
  }

  get hasDrawn(): boolean {
    return !!this.#drawn;
  }

  /** Dragged cards go on from where they were let go, to a new pile or back home. */
  letGo(grip: Grip, shift: Point): void {
    if (shift.x || shift.y) this.#dropped = { ...grip, shift };
  }

  hostUpdate(): void {
    // Noted before the render, since the felt may be measured straight after it.
    this.#layout = this.#geometry.layout;
  }

  hostUpdated(): void {
    const [before, changes, position] = [this.#drawn, this.#changes, this.#session.game?.position];
    const layout = this.#layout;
    const start = changes.findLast((change) => change.kind === 'start');
    const isSameScene = before?.layout === layout && !start;
    if (before && !isSameScene) this.#stop();
    const isEventful = position !== before?.position || this.#dropped || start;
    // The first board is there at once: it is part of the page.
    if (before && position && isEventful && this.#mayMove()) {
      if (isSameScene) this.#glide(before.position, position, changes);
      else if (start?.resumed === false) this.#deal(position);
    }
    this.#drawn = position && layout && { position, layout };
    this.#changes = [];
    this.#dropped = undefined;
  }

  #mayMove(): boolean {
    this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
    return this.#host.isConnected && !this.#reducedMotion.matches;
  }

  #stop(): void {
    for (const animation of this.#host.shadowRoot?.getAnimations() ?? []) animation.cancel();
  }

  #glide(before: Position, after: Position, changes: Change[]): void {
    const dropped = this.#dropped;
    const piles = pileIds(after).filter(
      (pile) => pile === dropped?.from || cardsIn(before, pile) !== cardsIn(after, pile),
    );
    const origins = this.#spots(before, piles);
    const delays = automaticDelays(changes);
    const flights = [...this.#spots(after, piles)].flatMap(([id, to]): [Spot, Flight][] => {
      const from = origins.get(id);
      if (!from) return [];
      const shift = from.pile === dropped?.from && from.depth < dropped.count ? dropped.shift : { x: 0, y: 0 };
      const box = { ...from.box, x: from.box.x + shift.x, y: from.box.y + shift.y };
      const turns = from.isFaceUp !== to.isFaceUp;
      const travels = from.pile !== to.pile || !!(shift.x || shift.y);
      if (!turns && !travels && box.y === to.box.y) return [];
      const layers = travels ? { waiting: from.index, flying: to.index } : undefined;
      return [[to, { from: box, to: to.box, turns, layers, delay: delays.get(id) ?? 0 }]];
    });
    this.#launch(flights);
    if (!changes.some(({ kind }) => kind === 'win')) return;
    const resting = [...this.#spots(after, pileIds(after)).values()].map((spot) => ({
      face: this.#faceAt(spot),
      box: spot.box,
    }));
    celebrate(this.#host.renderRoot, resting, Math.max(0, ...delays.values()) + FLIGHT_MS);
  }

  #deal(position: Position): void {
    const from = this.#geometry.cardBoxes(position, 'stock').at(-1);
    if (!from) return;
    const piles = pileIds(position).filter(isTableau);
    this.#launch(
      [...this.#spots(position, piles).values()].map((to) => {
        const delay = (to.index * piles.length + piles.indexOf(to.pile)) * DEAL_GAP_MS;
        return [to, { from, to: to.box, turns: to.isFaceUp, layers: { waiting: 0, flying: to.index }, delay }];
      }),
    );
  }

  #launch(flights: [Spot, Flight][]): void {
    for (const [spot, flight] of flights) {
      const face = this.#faceAt(spot);
      if (face) fly(face, flight);
    }
  }

  #spots(position: Position, piles: PileId[]): Map<number, Spot> {
    const spots = new Map<number, Spot>();
    for (const pile of piles) {
      const boxes = this.#geometry.cardBoxes(position, pile);
      const down = faceDownIn(position, pile);
      const cards = [...down, ...cardsIn(position, pile)];
      boxes.forEach((box, index) => {
        const isFaceUp = pile !== 'stock' && index >= down.length;
        spots.set(cards[index].id, { pile, box, index, depth: cards.length - 1 - index, isFaceUp });
      });
    }
    return spots;
  }

  #faceAt({ pile, depth }: Spot): Element | null | undefined {
    return cardElements(this.#geometry.pileElement(pile)).at(-1 - depth)?.firstElementChild;
  }
}

/** Cards that go up by themselves leave one after another. */
function automaticDelays(changes: Change[]): Map<number, number> {
  const steps = changes.flatMap((change) => (change.kind === 'move' ? [change.step] : []));
  const own = new Set(steps.flatMap(({ auto, cards }) => (auto ? [] : cards)));
  const cards = steps.flatMap(({ cards }) => cards).filter((card) => !own.has(card));
  const gap = Math.min(AUTOMATIC_GAP_MS, AUTOMATIC_TOTAL_MS / cards.length);
  return new Map(cards.map(({ id }, index) => [id, (index + 1) * gap]));
}

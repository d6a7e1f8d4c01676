import type { Card } from '../../engine/cards.js';
import type { Step } from '../../engine/play.js';
import { cardsIn, faceDownIn, isTableau, pileIds, type PileId, type Position } from '../../engine/position.js';
import { status } from '../../engine/rules.js';
import type { Grip } from '../grip.js';
import type { Box, Point } from '../layout/boxes.js';
import type { Layout } from '../layout/layout.js';
import type { Cue } from '../scene.js';
import type { CardView } from '../view/card.js';
import type { Geometry } from '../view/geometry.js';
import type { Grid } from '../view/grid.js';
import { celebrate, fly, FLIGHT_MS, type Flight } from './animations.js';
import { Animator } from './animator.js';

const DEAL_GAP_MS = 11;
const AUTOMATIC_GAP_MS = 110;
/** However many cards go up by themselves, the last one leaves within this time. */
const AUTOMATIC_TOTAL_MS = 1600;

const STEP_GAP_MS = 130;
/** However many single moves carry a sequence, the last one starts within this time. */
const STEPS_TOTAL_MS = 2000;

interface Spot {
  pile: PileId;
  box: Box;
  /** `index` counts from the bottom of the pile, and `depth` from its top. */
  index: number;
  depth: number;
  isFaceUp: boolean;
}

/**
 * Animates from the last position drawn to the present one. The DOM is already right when it starts,
 * and only the faces move, not the boxes that take input: so nothing ever waits for an animation.
 */
export class Motion {
  readonly #grid: Grid;
  readonly #geometry: Geometry;
  readonly #animator = new Animator(() => this.#grid.dropCoveredPictures());
  #drawn: { position: Position; layout: Layout } | undefined;
  #reducedMotion: MediaQueryList | undefined;
  // What has happened since the last drawing.
  #start: Cue['start'];
  #automatic: Card[] = [];
  #steps: Step[] = [];
  #dropped: (Grip & { shift: Point }) | undefined;

  constructor(grid: Grid, geometry: Geometry) {
    this.#grid = grid;
    this.#geometry = geometry;
  }

  note({ start, automatic = [], steps = [] }: Cue): void {
    this.#start = start ?? this.#start;
    this.#automatic.push(...automatic);
    this.#steps.push(...steps);
  }

  /** Dragged cards go on from where they were let go, to a new pile or back home. */
  letGo(grip: Grip, shift: Point): void {
    if (shift.x || shift.y) this.#dropped = { ...grip, shift };
  }

  play(position: Position, layout: Layout): void {
    const [before, start] = [this.#drawn, this.#start];
    const isSameScene = before?.layout === layout && !start;
    const leavesWin = before && before.position !== position && status(before.position) === 'won';
    if (!isSameScene || leavesWin) this.#animator.stop();
    const isEventful = position !== before?.position || this.#dropped || start;
    // The first drawing is not animated, since it is part of the page's loading.
    if (before && isEventful && this.#mayMove()) {
      if (isSameScene) this.#glide(before.position, position);
      else if (start === 'deal') this.#deal(position);
    }
    if (!this.#animator.isBusy) this.#grid.dropCoveredPictures();
    this.#drawn = { position, layout };
    this.#automatic = [];
    this.#steps = [];
    this.#start = this.#dropped = undefined;
  }

  #mayMove(): boolean {
    this.#reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)');
    return !this.#reducedMotion.matches;
  }

  #glide(before: Position, after: Position): void {
    const dropped = this.#dropped;
    const piles = pileIds(after).filter(
      (pile) => pile === dropped?.from || cardsIn(before, pile) !== cardsIn(after, pile),
    );
    const origins = this.#spots(before, piles);
    const delays = delaysOf(this.#automatic);
    // The steps are out of date if the host has moved or undone since.
    const steps = this.#steps.at(-1)?.position === after ? this.#steps : [];
    const flights = [...this.#spots(after, piles)].flatMap(([id, to]): [Spot, Flight][] => {
      const from = origins.get(id);
      if (!from) return [];
      const shift = from.pile === dropped?.from && from.depth < dropped.count ? dropped.shift : { x: 0, y: 0 };
      const box = { ...from.box, x: from.box.x + shift.x, y: from.box.y + shift.y };
      const turns = from.isFaceUp !== to.isFaceUp;
      const travels = from.pile !== to.pile || !!(shift.x || shift.y);
      if (!turns && !travels && box.y === to.box.y) return [];
      const layers = travels ? { waiting: from.index, flying: to.index } : undefined;
      const flight = { from: box, to: to.box, turns, layers, delay: delays.get(id) ?? 0 };
      return [[to, { ...flight, ...this.#route(id, from, steps) }]];
    });
    this.#launch(flights);
    if (status(after) !== 'won') return;
    const departures = flights.map(([, { delay, stops }]) => stops?.at(-1)?.until ?? delay);
    this.#celebrate(after, Math.max(0, ...departures) + FLIGHT_MS);
  }

  /** The stops of one card while a sequence is carried. Undefined if no step moves that card. */
  #route(id: number, from: Spot, steps: Step[]): Partial<Flight> | undefined {
    const gap = Math.min(STEP_GAP_MS, STEPS_TOTAL_MS / steps.length);
    const legs = steps.flatMap(({ cards, move, position }, index) => {
      const box = cards.some((card) => card.id === id) && this.#spots(position, [move.to]).get(id)?.box;
      return box ? [{ box, start: index * gap }] : [];
    });
    if (!legs.length) return undefined;
    const stops = legs.slice(1).map(({ start }, index) => ({ box: legs[index].box, until: start }));
    // The cards of a sequence lie in one order wherever they meet, so each keeps its layer all the way.
    return { delay: legs[0].start, stops, layers: { waiting: from.index, flying: from.index } };
  }

  #celebrate(position: Position, delay: number): void {
    const cards = [...this.#spots(position, pileIds(position)).values()].flatMap(({ pile, depth, box }) => {
      const view = this.#cardAt(pile, depth);
      return view ? [{ view, box }] : [];
    });
    celebrate(this.#animator, this.#grid.element, cards, delay);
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
    for (const [{ pile, depth }, flight] of flights) {
      const card = this.#cardAt(pile, depth);
      if (!card) continue;
      // While a card flies or turns, the card beneath it shows too.
      if (flight.layers || flight.turns) {
        card.paint(true);
        this.#cardAt(pile, depth + 1)?.paint(true);
      }
      fly(this.#animator, card.face, flight);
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

  #cardAt(pile: PileId, depth: number): CardView | undefined {
    return this.#grid.pile(pile)?.cards.at(-1 - depth);
  }
}

/** Cards that go up by themselves leave one after another. */
function delaysOf(cards: Card[]): Map<number, number> {
  const gap = Math.min(AUTOMATIC_GAP_MS, AUTOMATIC_TOTAL_MS / cards.length);
  return new Map(cards.map(({ id }, index) => [id, (index + 1) * gap]));
}

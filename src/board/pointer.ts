import type { PileId } from '../engine/position.js';
import type { Geometry, Point } from './geometry.js';
import type { Motion } from './motion.js';
import { cardElements, pileOf } from './markup.js';
import type { Grip, Interaction } from './interaction.js';

/** In pixels: how far a press wanders before its cards follow it, and how far before it is no longer a click. */
const DRAG_FROM = 4;
const CLICK_REACH = 14;
/** A card that still lies this much on its own pile has only been nudged. */
const HOME_SHARE = 0.75;
/** How long after a release the browser may still send its click. */
const CLICK_LAG_MS = 500;

const EVENTS = ['click', 'pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'lostpointercapture'];

interface Gesture {
  pointerId: number;
  grip: Grip;
  cards: HTMLElement[];
  /** The document that may scroll under it. */
  page: Document;
  /** From the viewport to the board, whatever transforms lie between. Measured once the pointer moves. */
  toBoard?: DOMMatrix;
  /** Where the press began, on the board. */
  start?: Point;
  /** In the viewport. */
  pointer: Point;
  shift: Point;
  /** The longest shift so far. */
  reach: number;
}

/** The pile that an event hit, and the card with those on it if it hit one. */
function hit({ target }: Event): { pile: PileId | undefined; cards: HTMLElement[] } {
  const card = (target as Element).closest<HTMLElement>('.card');
  const pile = card ? cardElements(card.parentElement) : [];
  return { pile: pileOf(target), cards: card ? pile.slice(pile.indexOf(card)) : [] };
}

/** Some screen readers press a button by clicking its very middle, where a long pile has a covered card. */
function isAtMiddle({ target, clientX, clientY }: MouseEvent): boolean {
  const box = (target as Element).closest('[data-pile]')?.getBoundingClientRect();
  return !!box && Math.hypot(box.x + box.width / 2 - clientX, box.y + box.height / 2 - clientY) < 1.5;
}

/** Feeds mouse, finger and pen to the interaction. A drag writes transforms only, and is never rendered. */
export class PointerInput {
  readonly #interaction: Interaction;
  readonly #geometry: Geometry;
  readonly #motion: Motion;
  #gesture: Gesture | undefined;
  /** Whether the latest press took hold of a card, and when it ended. Its click is then an echo. */
  #wasGripping = false;
  #releasedAt = 0;

  constructor(board: HTMLElement, interaction: Interaction, geometry: Geometry, motion: Motion) {
    this.#interaction = interaction;
    this.#geometry = geometry;
    this.#motion = motion;
    for (const type of EVENTS) board.addEventListener(type, this);
  }

  handleEvent(event: Event): void {
    const gesture = this.#gesture;
    const pointer = event as PointerEvent;
    if (event.type === 'pointerup') this.#releasedAt = event.timeStamp;
    if (event.type === 'click') this.#click(pointer);
    else if (event.type === 'pointerdown') this.#press(pointer);
    else if (event.type === 'scroll' && gesture) {
      gesture.toBoard = undefined;
      this.#follow(gesture, gesture.pointer);
    } else if (pointer.pointerId !== gesture?.pointerId) return;
    else if (event.type === 'pointermove') this.#follow(gesture, { x: pointer.clientX, y: pointer.clientY });
    else if (event.type === 'pointerup') this.#release(gesture);
    else this.#interaction.reset();
  }

  /** Clicks that no press of ours has dealt with: beside the available cards, by key, or by a screen reader. */
  #click(event: MouseEvent): void {
    const isEcho = this.#wasGripping && event.detail > 0 && event.timeStamp - this.#releasedAt < CLICK_LAG_MS;
    this.#wasGripping = false;
    if (isEcho || this.#gesture) return;
    const { pile, cards } = hit(event);
    if (pile)
      this.#interaction.choose(pile, cards.length > 1 && isAtMiddle(event) ? undefined : cards.length || undefined);
    else this.#interaction.putDown();
  }

  #press(event: PointerEvent): void {
    if (this.#gesture || event.button !== 0) return;
    const { pile, cards } = hit(event);
    const grip = pile && { from: pile, count: cards.length };
    this.#wasGripping = !!grip && this.#interaction.press(grip);
    if (!grip || !this.#wasGripping) return;
    const pointer = { x: event.clientX, y: event.clientY };
    const shift = { x: 0, y: 0 };
    const page = cards[0].ownerDocument;
    this.#gesture = { pointerId: event.pointerId, grip, cards, page, pointer, shift, reach: 0 };
    page.addEventListener('scroll', this, true);
    // An event made by a script has no pointer that could be captured.
    if (event.isTrusted) cards[0].setPointerCapture(event.pointerId);
  }

  #follow(gesture: Gesture, pointer: Point): void {
    const toBoard = (gesture.toBoard ??= this.#geometry.viewportToBoard());
    const start = (gesture.start ??= toBoard.transformPoint(gesture.pointer));
    const { x, y } = toBoard.transformPoint((gesture.pointer = pointer));
    const shift = { x: x - start.x, y: y - start.y };
    gesture.reach = Math.max(gesture.reach, Math.hypot(shift.x, shift.y));
    if (gesture.reach <= DRAG_FROM) return;
    this.#interaction.lift();
    gesture.shift = shift;
    for (const card of gesture.cards) card.style.translate = `${shift.x}px ${shift.y}px`;
  }

  #release({ grip, shift, reach }: Gesture): void {
    this.letGo();
    if (reach <= CLICK_REACH) return this.#interaction.release();
    const overlaps = this.#geometry.overlaps(grip, shift);
    const isHome = overlaps.some(({ pile, share }) => pile === grip.from && share > HOME_SHARE);
    this.#interaction.drop(isHome ? [] : overlaps.map(({ pile }) => pile).filter((pile) => pile !== grip.from));
  }

  /** Ends the gesture, and leaves its cards to glide on. */
  letGo(): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    gesture.page.removeEventListener('scroll', this, true);
    for (const card of gesture.cards) card.style.translate = '';
    this.#motion.letGo(gesture.grip, gesture.shift);
  }
}

import type { ReactiveController, ReactiveElement } from 'lit';
import type { PileId } from '../engine/position.js';
import type { Geometry, Point } from '../controllers/geometry.js';
import type { Motion } from '../controllers/motion.js';
import { cardElements, pileOf } from '../view/markup.js';
import type { Grip, Interaction } from './interaction.js';

/** How far a press may wander, in pixels, and still be a click. */
const SLOP = { mouse: 4, other: 8 };
/** A card that still lies this much on its own pile has only been nudged. */
const HOME_SHARE = 0.75;
/** How long after a release the browser may still send its click. */
const CLICK_LAG_MS = 500;

interface Gesture {
  pointerId: number;
  grip: Grip;
  cards: HTMLElement[];
  /** From the viewport to the board, whatever transforms lie between. */
  toBoard: DOMMatrix;
  start: DOMPoint;
  pointer: Point;
  shift: Point;
}

/** The pile that an event hit, and the card with those on it if it hit one. */
function hit({ target }: Event): { pile: PileId | undefined; cards: HTMLElement[] } {
  const card = (target as Element).closest<HTMLElement>('.card');
  const pile = card ? cardElements(card.parentElement) : [];
  return { pile: pileOf(target), cards: card ? pile.slice(pile.indexOf(card)) : [] };
}

/** Feeds mouse, finger and pen to the interaction. A drag writes transforms only, and is never rendered. */
export class PointerInput implements ReactiveController {
  readonly #interaction: Interaction;
  readonly #geometry: Geometry;
  readonly #motion: Motion;
  #gesture: Gesture | undefined;
  /** Whether the latest press took hold of a card, and when it ended. Its click is then an echo. */
  #wasGripping = false;
  #releasedAt = 0;

  constructor(host: ReactiveElement, interaction: Interaction, geometry: Geometry, motion: Motion) {
    this.#interaction = interaction;
    this.#geometry = geometry;
    this.#motion = motion;
    host.addController(this);
  }

  /** Lets go where something else has emptied the hand: a key, a pause, a move by the host. */
  hostUpdate(): void {
    if (!this.#interaction.isPointerDown) this.#end();
  }

  hostDisconnected(): void {
    this.#end();
    this.#interaction.reset();
  }

  handleEvent(event: Event): void {
    const gesture = this.#gesture;
    const pointer = event as PointerEvent;
    if (event.type === 'pointerup') this.#releasedAt = event.timeStamp;
    if (event.type === 'click') this.#click(pointer);
    else if (event.type === 'pointerdown') this.#press(pointer);
    else if (event.type === 'scroll' && gesture) {
      gesture.toBoard = this.#geometry.viewportToBoard();
      this.#follow(gesture);
    } else if (pointer.pointerId !== gesture?.pointerId) return;
    else if (event.type === 'pointermove') this.#move(gesture, pointer);
    else if (event.type === 'pointerup') this.#release(gesture);
    else this.#interaction.reset();
  }

  /** Clicks that no press of ours has dealt with: beside the available cards, by key, or by a screen reader. */
  #click(event: MouseEvent): void {
    const isEcho = this.#wasGripping && event.detail > 0 && event.timeStamp - this.#releasedAt < CLICK_LAG_MS;
    this.#wasGripping = false;
    if (isEcho || this.#gesture) return;
    const { pile, cards } = hit(event);
    if (pile) this.#interaction.choose(pile, cards.length || undefined);
    else this.#interaction.putDown();
  }

  #press(event: PointerEvent): void {
    if (this.#gesture || event.button !== 0) return;
    const { pile, cards } = hit(event);
    const grip = pile && { from: pile, count: cards.length };
    this.#wasGripping = !!grip && this.#interaction.press(grip);
    if (!grip || !this.#wasGripping) return;
    const toBoard = this.#geometry.viewportToBoard();
    const pointer = { x: event.clientX, y: event.clientY };
    const start = toBoard.transformPoint(pointer);
    this.#gesture = { pointerId: event.pointerId, grip, cards, toBoard, start, pointer, shift: { x: 0, y: 0 } };
    window.addEventListener('scroll', this, true);
    // An event made by a script has no pointer that could be captured.
    if (event.isTrusted) cards[0].setPointerCapture(event.pointerId);
  }

  #move(gesture: Gesture, { clientX: x, clientY: y, pointerType }: PointerEvent): void {
    if (this.#interaction.hand.kind === 'pressing') {
      const distance = Math.hypot(x - gesture.pointer.x, y - gesture.pointer.y);
      if (distance <= SLOP[pointerType === 'mouse' ? 'mouse' : 'other']) return;
      this.#interaction.lift();
    }
    gesture.pointer = { x, y };
    this.#follow(gesture);
  }

  #follow(gesture: Gesture): void {
    if (this.#interaction.hand.kind !== 'dragging') return;
    const { x, y } = gesture.toBoard.transformPoint(gesture.pointer);
    const shift = (gesture.shift = { x: x - gesture.start.x, y: y - gesture.start.y });
    for (const card of gesture.cards) card.style.translate = `${shift.x}px ${shift.y}px`;
  }

  #release(gesture: Gesture): void {
    const { grip, shift } = gesture;
    const overlaps = this.#interaction.hand.kind === 'dragging' ? this.#geometry.overlaps(grip, shift) : [];
    const isHome = overlaps.some(({ pile, share }) => pile === grip.from && share > HOME_SHARE);
    this.#end();
    this.#interaction.release(isHome ? [] : overlaps.map(({ pile }) => pile).filter((pile) => pile !== grip.from));
  }

  #end(): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    window.removeEventListener('scroll', this, true);
    for (const card of gesture.cards) card.style.translate = '';
    this.#motion.letGo(gesture.grip, gesture.shift);
  }
}

import { isFoundation, type PileId } from '../../engine/position.js';
import type { Grip } from '../grip.js';
import type { Point } from '../layout/boxes.js';
import type { Motion } from '../motion/motion.js';
import type { Geometry } from '../view/geometry.js';
import { cardElements, pileOf } from '../view/markup.js';
import type { Interaction } from './interaction.js';
import { Taps } from './taps.js';

/** In pixels: how far a press wanders before its cards follow it, and how far before it is no longer a click. */
const DRAG_FROM = 4;
const CLICK_REACH = 14;
/** How long after a release the browser may still send its click. */
const CLICK_LAG_MS = 500;

interface Gesture {
  pointerId: number;
  grip: Grip;
  /** The cards that move with the pointer. Empty if the pressed card cannot be lifted. */
  cards: HTMLElement[];
  /** The document, which may scroll during the drag. */
  page: Document;
  /** From the viewport to the board, whatever transforms lie between. Measured once the pointer moves. */
  toBoard?: DOMMatrix;
  /** Where the press began, on the board. */
  start?: Point;
  /** Where the pointer is, in the viewport. */
  pointer: Point;
  shift: Point;
  /** The longest shift so far. */
  reach: number;
}

/** The pile that an event hit. If it hit a card, `cards` has that card and the ones on it. */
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

/** Feeds mouse, finger and pen to the interaction. A drag only writes transforms, and redraws nothing. */
export class PointerInput {
  readonly taps = new Taps();
  readonly #interaction: Interaction;
  readonly #geometry: Geometry;
  readonly #motion: Motion;
  #gesture: Gesture | undefined;
  /** Whether the latest press was acted on. The click that the browser sends after it is then ignored. */
  #isHandled = false;
  #releasedAt = 0;
  #pressedAt = 0;
  #isRightButton = false;

  constructor(board: HTMLElement, interaction: Interaction, geometry: Geometry, motion: Motion) {
    this.#interaction = interaction;
    this.#geometry = geometry;
    this.#motion = motion;
    board.addEventListener('pointerdown', (event) => this.#press(event));
    board.addEventListener('pointermove', (event) => this.#move(event));
    board.addEventListener('pointerup', (event) => this.#release(event));
    board.addEventListener('pointercancel', (event) => this.#cancel(event));
    board.addEventListener('lostpointercapture', (event) => this.#cancel(event));
    board.addEventListener('click', (event) => this.#click(event));
    board.addEventListener('contextmenu', (event) => this.#rightClick(event));
    // Where the page's selection takes in the board, the browser would drag that instead of a card.
    board.addEventListener('dragstart', (event) => event.preventDefault());
    // Chromium takes a brisk drag for a fling, and spends the next tap on stopping it.
    board.addEventListener('touchmove', (event) => this.#isDragging && event.cancelable && event.preventDefault(), {
      passive: false,
    });
  }

  /** Whether a pointer is down on a card. */
  get isPressed(): boolean {
    return !!this.#gesture;
  }

  /** A swipe on a covered card is left to scroll the page. */
  get #isDragging(): boolean {
    const { cards, grip, reach = 0 } = this.#gesture ?? {};
    return !!grip && reach > CLICK_REACH && (!!cards?.length || grip.from === 'stock' || isFoundation(grip.from));
  }

  /** A key, a pause or a new position can empty the hand in the middle of a drag. */
  letGoIfHandIsEmpty(): void {
    if (this.#gesture?.cards.length && !this.#interaction.isPointerDown) this.letGo();
  }

  /** Ends the gesture, and leaves its cards to glide on. */
  letGo(): void {
    const gesture = this.#gesture;
    if (!gesture) return;
    this.#gesture = undefined;
    gesture.page.removeEventListener('scroll', this.#trackScroll, true);
    for (const card of gesture.cards) card.style.translate = '';
    this.#motion.letGo(gesture.grip, gesture.shift);
  }

  #press(event: PointerEvent): void {
    this.#isRightButton = event.button === 2 && !this.#gesture;
    if (this.#gesture || event.button !== 0) return;
    const { pile, cards } = hit(event);
    this.#isHandled = false;
    this.#pressedAt = event.timeStamp;
    if (!pile || !cards.length) return;
    const grip = { from: pile, count: cards.length };
    this.#isHandled = this.#interaction.press(grip);
    const page = cards[0].ownerDocument;
    const start = { pointer: { x: event.clientX, y: event.clientY }, shift: { x: 0, y: 0 }, reach: 0 };
    this.#gesture = { pointerId: event.pointerId, grip, cards: this.#isHandled ? cards : [], page, ...start };
    page.addEventListener('scroll', this.#trackScroll, true);
    // An event made by a script has no pointer that could be captured.
    if (event.isTrusted) cards[0].setPointerCapture(event.pointerId);
  }

  #move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    if (pointerId === this.#gesture?.pointerId) this.#track(this.#gesture, { x, y });
  }

  readonly #trackScroll = (): void => {
    if (!this.#gesture) return;
    this.#gesture.toBoard = undefined;
    this.#track(this.#gesture, this.#gesture.pointer);
  };

  #track(gesture: Gesture, pointer: Point): void {
    gesture.toBoard ??= this.#geometry.viewportToBoard();
    gesture.start ??= gesture.toBoard.transformPoint(gesture.pointer);
    gesture.pointer = pointer;
    const { x, y } = gesture.toBoard.transformPoint(pointer);
    const shift = { x: x - gesture.start.x, y: y - gesture.start.y };
    gesture.reach = Math.max(gesture.reach, Math.hypot(shift.x, shift.y));
    if (gesture.reach <= DRAG_FROM || !gesture.cards.length) return;
    this.#interaction.lift();
    gesture.shift = shift;
    for (const card of gesture.cards) card.style.translate = `${shift.x}px ${shift.y}px`;
  }

  #release(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    const gesture = this.#gesture;
    if (gesture && gesture.pointerId !== event.pointerId) return;
    this.letGo();
    const interaction = this.#interaction;
    if (gesture && gesture.reach > CLICK_REACH) {
      this.#isHandled = true;
      if (gesture.cards.length) interaction.drop(this.#geometry.dropPiles(gesture.grip, gesture.shift));
      else interaction.pull(gesture.grip);
      return;
    }
    const pile = gesture?.grip.from ?? pileOf(event.target);
    if (!pile || event.button !== 0) return;
    const meaning = this.taps.meaningOf(event, pile, this.#pressedAt);
    this.#isHandled ||= meaning === 'nothing';
    interaction.release(meaning);
  }

  #cancel({ pointerId }: PointerEvent): void {
    if (pointerId !== this.#gesture?.pointerId) return;
    if (this.#gesture.cards.length) this.#interaction.reset();
    this.letGo();
  }

  /** Acts on the clicks that no press has handled: those beside the available cards, by key, or by a screen reader. */
  #click(event: MouseEvent): void {
    const isEcho = this.#isHandled && event.detail > 0 && event.timeStamp - this.#releasedAt < CLICK_LAG_MS;
    this.#isHandled = false;
    if (isEcho || this.#interaction.isPointerDown) return;
    const { pile, cards } = hit(event);
    const count = cards.length > 1 && isAtMiddle(event) ? undefined : cards.length || undefined;
    if (pile) this.#interaction.choose(pile, count);
    else if (!(event.target as Element).closest('button')) this.#interaction.putDown();
  }

  /** A right click plays a card. A long touch fires `contextmenu` too, but must play nothing. */
  #rightClick(event: MouseEvent): void {
    const { pile, cards } = hit(event);
    if (this.#isRightButton && pile && this.#interaction.playAtOnce({ from: pile, count: cards.length }))
      event.preventDefault();
    this.#isRightButton = false;
  }
}

import { isFoundation, type PileId } from '../../engine/position.js';
import type { Grip } from '../grip.js';
import { contains, type Point } from '../layout/boxes.js';
import { CARD_HEIGHT } from '../layout/measures.js';
import type { Motion } from '../motion/motion.js';
import type { Geometry } from '../view/geometry.js';
import { cardElements, pileOf } from '../view/markup.js';
import type { Interaction } from './interaction.js';
import { Taps } from './taps.js';

/** In pixels: how far a press wanders before its cards follow it, and how far before it is no longer a click. */
const DRAG_FROM = 4;
const CLICK_REACH = 14;
/** In card heights. A card that was carried further than this, and back, was put back and not tapped. */
const SLIDE_REACH = 2;
/** In pixels. The browser starts to scroll from the stock a little sooner, but a touch this short is still a tap. */
const SWIPE_FROM = 24;
/** How long after a release the browser may still send its click. */
const CLICK_LAG_MS = 500;

interface Gesture {
  pointerId: number;
  /** Whether the pointer is a finger or a pen. */
  isTouch: boolean;
  grip: Grip;
  /** The cards that move with the pointer. Empty if the pressed card cannot be lifted. */
  cards: HTMLElement[];
  /** The document, which may scroll during the drag. */
  page: Document;
  /** From the viewport to the board, whatever transforms lie between. Measured once the pointer moves. */
  toBoard?: DOMMatrix;
  /** Where the press began, on the board. */
  start?: Point;
  /** Where the press began and where the pointer is, in the viewport. */
  origin: Point;
  pointer: Point;
  /** How far the pointer is from the start, on the board. */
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

/** Whether a finger on the stock means to scroll the page. Sideways, it draws. */
const isSwipe = ({ isTouch, grip, shift }: Gesture): boolean =>
  isTouch && grip.from === 'stock' && Math.abs(shift.y) > Math.abs(shift.x);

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
  /** Where a touch on the stock began, once the browser has taken it over to scroll. */
  #swipeOrigin: Point | undefined;

  constructor(board: HTMLElement, interaction: Interaction, geometry: Geometry, motion: Motion) {
    this.#interaction = interaction;
    this.#geometry = geometry;
    this.#motion = motion;
    board.addEventListener('pointerdown', (event) => this.#press(event));
    board.addEventListener('pointermove', (event) => this.#move(event));
    board.addEventListener('pointerup', (event) => this.#release(event));
    board.addEventListener('pointercancel', (event) => this.#cancel(event));
    board.addEventListener('lostpointercapture', (event) => this.#cancel(event));
    board.addEventListener('touchend', (event) => this.#endSwipe(event), { passive: true });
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
    return !!this.#gesture?.grip.count;
  }

  /** A swipe on a covered card or the stock is left to scroll the page. */
  get #isDragging(): boolean {
    const gesture = this.#gesture;
    if (!gesture || gesture.reach <= CLICK_REACH || isSwipe(gesture)) return false;
    return gesture.cards.length > 0 || gesture.grip.from === 'stock' || isFoundation(gesture.grip.from);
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
    if (gesture.cards.length && gesture.reach > DRAG_FROM) this.#motion.letGo(gesture.grip, gesture.shift);
  }

  #press(event: PointerEvent): void {
    this.#isRightButton = event.button === 2 && !this.#gesture;
    if (this.#gesture || event.button !== 0) return;
    const { pile, cards } = hit(event);
    this.#isHandled = false;
    this.#pressedAt = event.timeStamp;
    this.#swipeOrigin = undefined;
    if (!pile) return;
    // An empty pile has no card to press, but a slide on it is still a tap. On the empty stock, a drag gets an answer.
    const pressed = cards[0] ?? (event.target as Element).closest('.slot');
    if (!pressed) return;
    const grip = { from: pile, count: cards.length };
    this.#isHandled = this.#interaction.press(grip);
    const origin = { x: event.clientX, y: event.clientY };
    this.#gesture = {
      pointerId: event.pointerId,
      isTouch: event.pointerType !== 'mouse',
      grip,
      cards: this.#isHandled ? cards : [],
      page: pressed.ownerDocument,
      origin,
      pointer: origin,
      shift: { x: 0, y: 0 },
      reach: 0,
    };
    pressed.ownerDocument.addEventListener('scroll', this.#trackScroll, true);
    // An event made by a script has no pointer that could be captured.
    if (event.isTrusted) pressed.setPointerCapture(event.pointerId);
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
    gesture.shift = shift;
    gesture.reach = Math.max(gesture.reach, Math.hypot(shift.x, shift.y));
    if (gesture.reach <= DRAG_FROM || !gesture.cards.length) return;
    this.#interaction.lift();
    for (const card of gesture.cards) card.style.translate = `${shift.x}px ${shift.y}px`;
  }

  #release(event: PointerEvent): void {
    this.#releasedAt = event.timeStamp;
    const gesture = this.#gesture;
    if (gesture && gesture.pointerId !== event.pointerId) return;
    this.letGo();
    const hasTravelled = !!gesture && gesture.reach > CLICK_REACH;
    if (hasTravelled && !this.#isSlide(gesture)) return this.#endDrag(gesture);
    const pile = gesture?.grip.from ?? pileOf(event.target);
    if (!pile || event.button !== 0) return;
    const meaning = this.taps.meaningOf(event, pile, this.#pressedAt);
    // A card that cannot be lifted is left to the browser's click, but a slide may bring none.
    const needsClick = hasTravelled && !this.#isHandled && meaning !== 'nothing';
    this.#isHandled ||= hasTravelled || meaning === 'nothing';
    if (needsClick) this.#interaction.choose(pile, gesture.grip.count || undefined);
    else this.#interaction.release(meaning);
  }

  /** Whether a touch has ended on the cards that it began on, or has left them mostly in their place. */
  #isSlide({ isTouch, grip, start, shift, reach }: Gesture): boolean {
    const home = this.#geometry.boxOf(grip);
    if (!isTouch || !home || !start || reach > SLIDE_REACH * home.width * CARD_HEIGHT) return false;
    const isNearStart = Math.hypot(shift.x, shift.y) < Math.max(SWIPE_FROM, home.width / 2);
    return isNearStart || contains(home, { x: start.x + shift.x, y: start.y + shift.y });
  }

  #endDrag(gesture: Gesture): void {
    const { grip, cards, shift } = gesture;
    this.#isHandled = true;
    if (cards.length) this.#interaction.drop(this.#geometry.dropPiles(grip, shift));
    else if (!isSwipe(gesture) && (grip.count || grip.from === 'stock')) this.#interaction.pull(grip);
  }

  #cancel({ pointerId }: PointerEvent): void {
    const gesture = this.#gesture;
    if (pointerId !== gesture?.pointerId) return;
    if (gesture.cards.length) this.#interaction.reset();
    if (gesture.grip.from === 'stock') this.#swipeOrigin = gesture.origin;
    this.letGo();
  }

  /** Touch events go on after the browser has cancelled the pointer. A swipe that went nowhere was a tap. */
  #endSwipe({ changedTouches }: TouchEvent): void {
    const origin = this.#swipeOrigin;
    this.#swipeOrigin = undefined;
    if (!origin) return;
    const { clientX, clientY } = changedTouches[0];
    if (Math.hypot(clientX - origin.x, clientY - origin.y) < SWIPE_FROM) this.#interaction.choose('stock');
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

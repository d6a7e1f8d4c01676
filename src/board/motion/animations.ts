import { times } from '../../helpers/times.js';
import type { Box, Point } from '../layout/boxes.js';
import type { CardView } from '../view/card.js';
import type { Animator } from './animator.js';

export const FLIGHT_MS = 230;
const EASING = 'cubic-bezier(.25,.7,.3,1)';
/** Above the resting cards, and below a held one. */
const LAYERS = { waiting: 100, flying: 200 };
/** WCAG asks for a way to stop any motion of over five seconds. */
const CELEBRATION_MS = 3400;
const CELEBRATION_GAP_MS = 6;
/** Each card becomes a layer to paint, so all of them in one frame would stall the page. */
const CARDS_A_FRAME = 4;
/** The time that a slow phone needs to prepare all cards. Preparing is cheaper while no card moves. */
const CELEBRATION_LEAD_MS = 700;
const WREATH_STAGES = 6;
/** The share of a circle by which the wreath turns. */
const WREATH_TURN = 0.225;

export interface Flight {
  from: Box;
  to: Box;
  turns: boolean;
  /** The stacking order of a card that passes over others: before it leaves, and in flight. */
  layers: { waiting: number; flying: number } | undefined;
  delay: number;
  /** The places where it rests on its way, each with the time at which it leaves again. */
  stops?: { box: Box; until: number }[];
}

/** The translation that puts the middle of `box` on a point. */
function towards(box: Box, x: number, y: number): string {
  return `translate(${x - box.x - box.width / 2}px,${y - box.y - box.height / 2}px)`;
}

/** The transform that moves a face from `home`, where the DOM has it, to `box`. */
function shownIn(box: Box, home: Box, isEdgeOn = false): string {
  const scale = box.width / home.width;
  return `${towards(home, box.x + box.width / 2, box.y + box.height / 2)}scale(${isEdgeOn ? 0 : scale},${scale})`;
}

/** Flies a face from its old place to the one that the DOM has already given it. A card that turns starts edge on. */
export function fly(animator: Animator, face: Element, { from, to, turns, layers, delay, stops = [] }: Flight): void {
  // Earlier animations were made for the card's old place, and might outlast this flight.
  animator.stop(face);
  const duration = (stops.at(-1)?.until ?? delay) - delay + FLIGHT_MS;
  const frame = (transform: string, time: number): Keyframe => ({
    transform,
    offset: (time - delay) / duration,
    easing: EASING,
  });
  const rests = stops.flatMap(({ box, until }, index) => {
    const arrival = Math.min(until, (stops[index - 1]?.until ?? delay) + FLIGHT_MS);
    return [arrival, until].map((time) => frame(shownIn(box, to), time));
  });
  const path = [frame(shownIn(from, to, turns), delay), ...rests, { transform: 'none' }];
  animator.start(face, path, { duration, delay, fill: 'backwards' });
  if (!layers) return;
  animator.hold(face, { zIndex: LAYERS.flying + layers.flying }, delay + duration);
  // Of two animations, the later one wins.
  if (delay) animator.hold(face, { zIndex: LAYERS.waiting + layers.waiting }, delay);
}

/** From a card's box into the wreath, along it, and home. `place` is the share of the way round at which it joins. */
function wreathPath(box: Box, middle: Point, place: number): Keyframe[] {
  const reach = box.height * 0.6;
  const wheel = times(WREATH_STAGES, (stage): Keyframe => {
    const progress = stage / (WREATH_STAGES - 1);
    const angle = 2 * Math.PI * (place + progress * WREATH_TURN - 0.5);
    const x = middle.x + Math.sin(angle) * (Math.min(middle.x, middle.y * 1.5) - reach);
    const y = middle.y - Math.cos(angle) * (Math.min(middle.y, middle.x * 1.5) - reach);
    return {
      transform: `${towards(box, x, y)}rotate(${angle}rad)`,
      offset: 0.2 + 0.6 * progress,
      easing: progress === 1 ? 'ease-in-out' : 'linear',
    };
  });
  const home = { transform: 'translate(0,0)rotate(0)', easing: 'ease-in-out' };
  return [home, ...wheel, home];
}

/** After `delay`, all the cards leave the foundations, wheel round the result as a wreath, and go home. */
export function celebrate(
  animator: Animator,
  board: Element,
  cards: { view: CardView; box: Box }[],
  delay: number,
): void {
  /** All cards share one start time, so the wreath is even however long the frames take. */
  function launch(first: number, middle: Point, startTime: CSSNumberish | null): void {
    const next = first + CARDS_A_FRAME;
    cards.slice(first, next).forEach(({ view, box }, offset) => {
      const index = first + offset;
      const timing = { duration: CELEBRATION_MS, delay: CELEBRATION_LEAD_MS + index * CELEBRATION_GAP_MS };
      view.paint(true);
      animator.start(view.face, wreathPath(box, middle, index / cards.length), timing).startTime = startTime;
    });
    // An empty animation that has already ended calls back in the next frame, and can be stopped with the rest.
    if (next < cards.length) animator.start(board, [], {}, () => launch(next, middle, startTime)).finish();
  }

  // The wreath waits for the last card to land. The compositor cannot run two transforms on one card.
  animator.start(board, [], { delay }, () => {
    launch(0, { x: board.clientWidth / 2, y: board.clientHeight / 2 }, board.ownerDocument.timeline.currentTime);
  });
}

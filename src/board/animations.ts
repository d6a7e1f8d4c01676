import { times } from '../engine/times.js';
import type { Box } from './geometry.js';

export const FLIGHT_MS = 230;
const EASING = 'cubic-bezier(.25,.7,.3,1)';
/** Above the resting cards, and below a held one. */
const LAYERS = { waiting: 100, flying: 200 };
/** Under the five seconds after which WCAG asks for a way to stop it. */
const CELEBRATION_MS = 3600;
const CELEBRATION_GAP_MS = 6;

export interface Flight {
  from: Box;
  to: Box;
  turns: boolean;
  /** For a card that passes over others: its place in the pile that it leaves, and in the one that it joins. */
  layers: { waiting: number; flying: number } | undefined;
  delay: number;
}

/** What a face was last set to do. `getAnimations()` would tell too, but only after working out all styles. */
const started = new WeakMap<Element, Animation[]>();

function animate(face: Element, ...how: Parameters<Element['animate']>): void {
  started.set(face, [...(started.get(face) ?? []), face.animate(...how)]);
}

/** The translation that puts the middle of `box` on a point. */
function towards(box: Box, x: number, y: number): string {
  return `translate(${x - box.x - box.width / 2}px,${y - box.y - box.height / 2}px)`;
}

/** Brings a face that is already in its place there from where it was. A card that turns starts edge on. */
export function fly(face: Element, { from, to, turns, layers, delay }: Flight): void {
  // They were worked out for the place that it has left, and may outlast this flight.
  for (const earlier of started.get(face)?.splice(0) ?? []) earlier.cancel();
  const scale = from.width / to.width;
  const origin = towards(to, from.x + from.width / 2, from.y + from.height / 2);
  const transform = [`${origin}scale(${turns ? 0 : scale},${scale})`, 'none'];
  animate(face, { transform }, { duration: FLIGHT_MS, delay, easing: EASING, fill: 'backwards' });
  if (!layers) return;
  // An animation of its own, since one that touches z-index cannot run on the compositor.
  const [waiting, flying] = [LAYERS.waiting + layers.waiting, LAYERS.flying + layers.flying];
  const duration = delay + FLIGHT_MS;
  const takeOff = delay / duration;
  animate(face, { zIndex: [waiting, waiting, flying, flying], offset: [0, takeOff, takeOff, 1] }, duration);
}

/** All the cards leave the foundations, wheel round the result as a wreath, and go home. */
export function celebrate(board: Element, cards: { face: Element | undefined; box: Box }[], delay: number): void {
  const [middleX, middleY] = [board.clientWidth / 2, board.clientHeight / 2];
  const STAGES = 10;
  cards.forEach(({ face, box }, index) => {
    const reach = box.height * 0.6;
    const wheel = times(STAGES, (stage): Keyframe => {
      const angle = 2 * Math.PI * (index / cards.length + stage / (4 * STAGES) - 0.5);
      const x = middleX + Math.sin(angle) * (Math.min(middleX, middleY * 1.5) - reach);
      const y = middleY - Math.cos(angle) * (Math.min(middleY, middleX * 1.5) - reach);
      const easing = stage === STAGES - 1 ? 'ease-in-out' : 'linear';
      return {
        transform: `${towards(box, x, y)}rotate(${angle}rad)`,
        offset: 0.2 + (0.6 * stage) / (STAGES - 1),
        easing,
      };
    });
    const home = { transform: 'translate(0,0)rotate(0)', easing: 'ease-in-out' };
    if (face)
      animate(face, [home, ...wheel, home], { duration: CELEBRATION_MS, delay: delay + index * CELEBRATION_GAP_MS });
  });
}

import { drawing, mirrored, type Stroke } from './paint.js';

const WREATH_RADIUS = 40;
const LEAF_PAIRS = 8;

/** A laurel leaf from a point on the wreath. Angles are in radians, anticlockwise from the foot of the wreath. */
function leaf(place: number, lean: number, length: number): string {
  const [cos, sin] = [Math.cos(place + lean), Math.sin(place + lean)];
  const pair = (x: number, y: number): string => `${x.toFixed(1)} ${y.toFixed(1)} `;
  const point = (along: number, across: number): string =>
    pair(length * (along * cos + across * sin), length * (across * cos - along * sin));
  const foot = pair(WREATH_RADIUS * Math.sin(place), WREATH_RADIUS * Math.cos(place));
  return `M${foot}q${point(0.45, 0.33)}${point(1, 0)}q${point(-0.55, -0.33)}${point(-1, 0)}`;
}

/** The right half of the wreath: a stem, pairs of leaves that shrink towards the top, and one leaf at the tip. */
function branch(): string {
  let d = 'M0 43Q4 40 9 40L9 38Q4 38 0 40zM0 43Q5 44 8 48L10 47Q6 42 0 40z';
  for (let pair = 0; pair < LEAF_PAIRS; pair++) {
    const place = 0.18 + pair * 0.31 - pair * pair * 0.003;
    d += leaf(place, -0.42, 18 - pair * 0.6) + leaf(place, 0.75, 16 - pair * 0.6);
  }
  return d + leaf(2.38, 0.2, 15);
}

let wreathOutline: string | undefined;

/** The emblems fill a box of 100 around the origin. */
export const wreath = (): string => (wreathOutline ??= mirrored(branch()));

const BEE_BODY =
  'M0-36c7 0 10 5 8 9q-8 5-16 0c-2-4 1-9 8-9z' + // head
  'M0-23c15 0 14 22 0 22s-15-22 0-22z' + // thorax
  'M-6 0q6 3 12 0l4 9q-10 4-20 0zM-10 12q10 4 20 0l2 8q-12 5-24 0zM-12 23q12 5 24 0l-2 8q-10 4-20 0zM-9 34q9 4 18 0-3 8-9 14-6-6-9-14z'; // striped abdomen
const BEE_SIDE =
  'M12-17C26-14 47 2 46 17 45 26 36 25 30 17Q18 1 12-17zM11-8Q17 7 27 19C28 30 19 30 16 20Q13 6 9-3z' + // wings
  'M2-35Q5-50 19-47L19-44Q7-48 4-34z' + // feeler
  'M8-21L20-26 23-37 28-39 25-35 22-24 10-18zM12 27L21 34 22 44 27 48 20 46 18 35 11 30z'; // legs
export const bee = (): string => BEE_BODY + mirrored(BEE_SIDE);

/** An emblem has a box of its own, so that a host can give it a background. */
export function emblemDrawing(strokes: Stroke[]): SVGElement {
  return drawing('svg', { class: 'card-emblem', part: 'emblem', viewBox: '-50 -50 100 100' }, strokes);
}

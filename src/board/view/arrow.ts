import { times } from '../../helpers/times.js';
import type { Box, Point } from '../layout/boxes.js';
import { svgNode } from '../nodes.js';

/** How far the arrow bows, as a share of its length. */
const BOW = 0.22;
/** How many boxes stand for the arrow when notices are placed. */
const PIECES = 8;

/** A hint's arrow is solid and bows downwards. That of a played move is dashed and bows upwards. */
export type ArrowKind = 'hint' | 'played';

export interface Arrow {
  element: SVGElement;
  /** Together, these boxes cover the arrow. */
  boxes: Box[];
}

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const aimPoint = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height * 0.62 });

/** The point at `share` of the way along a quadratic curve. */
function pointOn([from, bend, to]: Point[], share: number): Point {
  const rest = 1 - share;
  const mix = (axis: keyof Point): number =>
    rest * rest * from[axis] + 2 * rest * share * bend[axis] + share * share * to[axis];
  return { x: mix('x'), y: mix('y') };
}

function boxAround(points: Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** An arrow from a card to its place. */
export function arrow(card: Box, place: Box, kind: ArrowKind): Arrow {
  const [from, to] = [aimPoint(card), aimPoint(place)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = BOW * (Math.sign(dx) || 1) * (kind === 'hint' ? 1 : -0.5);
  const bend = { x: (from.x + to.x) / 2 - dy * bow, y: (from.y + to.y) / 2 + dx * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const size = 4 + card.width / 5;
  const barb = (turn: number): Point => ({
    x: to.x - size * Math.cos(heading + turn),
    y: to.y - size * Math.sin(heading + turn),
  });
  const curve = `M${at(from)}Q${at(bend)} ${at(to)}`;
  const head = `M${at(barb(0.5))}L${at(to)} ${at(barb(-0.5))}`;
  const [thickness, edge] = [size / 4, size / 4 + 3];
  const dashes = kind === 'played' ? `${thickness} ${thickness * 2.2}` : undefined;
  const element = svgNode(
    'svg',
    { class: kind === 'played' ? 'arrow played' : 'arrow', 'aria-hidden': 'true' },
    svgNode('path', { class: 'edge', d: curve + head, 'stroke-width': edge }),
    svgNode('path', { class: 'shaft', d: curve, 'stroke-width': thickness, 'stroke-dasharray': dashes }),
    svgNode('path', { d: head, 'stroke-width': thickness }),
  );
  const points = times(PIECES + 1, (index) => pointOn([from, bend, to], index / PIECES));
  const pieces = [...times(PIECES, (index) => points.slice(index, index + 2)), [barb(0.5), to, barb(-0.5)]];
  return { element, boxes: pieces.map((piece) => boxAround(piece, edge / 2 + 1)) };
}

import type { Box, Point } from '../layout/boxes.js';
import { svgNode } from '../nodes.js';

/** How far the arrow bows, as a share of its length. */
const BOW = 0.22;

const at = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
const aimPoint = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height * 0.62 });

/** The arrow of a hint, from a card to its place. */
export function arrow(card: Box, place: Box): SVGElement {
  const [from, to] = [aimPoint(card), aimPoint(place)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // The arrow bows downwards, where the felt is.
  const bow = BOW * (Math.sign(dx) || 1);
  const bend = { x: (from.x + to.x) / 2 - dy * bow, y: (from.y + to.y) / 2 + dx * bow };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const size = 4 + card.width / 5;
  const barb = (turn: number): Point => ({
    x: to.x - size * Math.cos(heading + turn),
    y: to.y - size * Math.sin(heading + turn),
  });
  const d = `M${at(from)}Q${at(bend)} ${at(to)}M${at(barb(0.5))}L${at(to)} ${at(barb(-0.5))}`;
  const stroke = (name: string, width: number): SVGElement =>
    svgNode('path', { class: name, d, 'stroke-width': width });
  return svgNode(
    'svg',
    { class: 'arrow', 'aria-hidden': 'true' },
    stroke('edge', size / 4 + 3),
    stroke('shaft', size / 4),
  );
}

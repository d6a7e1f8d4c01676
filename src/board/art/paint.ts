import { svgNode, type NodeAttributes } from '../nodes.js';

/** The colour of the suit, or of whatever ornament the page asks for. */
export const CURRENT = 'currentColor';
export const GOLD = '#d2a63f';
export const OLD_GOLD = '#b38a2e';
export const CHAMPAGNE = '#efe1bb';
export const IVORY = '#fffdf6';
export const SKIN = '#fdefdf';
export const SHADE = '#e9c9a8';
export const CHESTNUT = '#5b3823';
export const COPPER = '#a9744a';
export const ROSE = '#c4574f';
export const INK = '#35261f';

/** The attributes of one path. */
export type Stroke = NodeAttributes;

/** An SVG element with a path for each stroke. */
export function drawing(tag: 'svg' | 'g', attributes: NodeAttributes, strokes: Stroke[]): SVGElement {
  return svgNode(tag, attributes, ...strokes.map((stroke) => svgNode('path', stroke)));
}

/** A filled shape, with the outline of the group around it. */
export function shape(colour: string, d: string): Stroke {
  return { fill: colour, d };
}

/** A filled shape that never has an outline. */
export function wash(colour: string, d: string): Stroke {
  return { fill: colour, stroke: 'none', d };
}

/** A path that is drawn but not filled. */
export function penStroke(colour: string, width: number, d: string): Stroke {
  return { fill: 'none', stroke: colour, 'stroke-width': width, d };
}

/** A string of beads along a path: dashes of no length, with round caps. */
export function beads(colour: string, size: number, pitch: number, d: string): Stroke {
  return { ...penStroke(colour, size, d), 'stroke-dasharray': `0 ${pitch}` };
}

/** Adds a path's mirror image across x = 0. Its numbers must all be x, y pairs: no `h`, `v` or `a`. */
export function mirrored(d: string): string {
  let isX = false;
  const image = d.replace(/-?[\d.]+/g, (value) => {
    isX = !isX;
    return ` ${isX ? -value : value}`;
  });
  return d + image;
}

import type { TemplateResult } from 'lit';
import { svg, unsafeStatic } from 'lit/static-html.js';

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

/** Makes one template of our own constant markup. It is parsed when a card first shows it, and then only copied. */
export function drawing(markup: string): TemplateResult {
  return svg`${unsafeStatic(markup)}`;
}

/** A filled shape. It takes its outline, if any, from the group around it. */
export function shape(colour: string, d: string): string {
  return `<path fill="${colour}" d="${d}" />`;
}

/** A filled shape that never has an outline. */
export function wash(colour: string, d: string): string {
  return `<path fill="${colour}" stroke="none" d="${d}" />`;
}

/** A stroke of the pen. */
export function line(colour: string, width: number, d: string, attributes = ''): string {
  return `<path fill="none" stroke="${colour}" stroke-width="${width}" ${attributes} d="${d}" />`;
}

/** A string of beads along a path: dashes of no length, with round caps. */
export function beads(colour: string, size: number, pitch: number, d: string): string {
  return line(colour, size, d, `stroke-dasharray="0 ${pitch}"`);
}

/** Adds a path's mirror image across x = 0. Its numbers must all be x, y pairs: no `h`, `v` or `a`. */
export function mirrored(d: string): string {
  let count = 0;
  return d + d.replace(/-?[\d.]+/g, (value) => ` ${count++ % 2 ? value : -value}`);
}

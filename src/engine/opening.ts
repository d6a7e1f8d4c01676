import { deal } from './deal.js';
import { invalidLayout } from './layout-text.js';
import { parseLayout } from './layout.js';
import type { Position } from './position.js';
import { readSeed } from './spelling.js';

/** What a game starts from: a seed, or else a layout. Each is read as `deal` and `parseLayout` read it. */
export interface DealName {
  variant: string;
  seed?: string | number | undefined;
  layout?: string | undefined;
}

export function refuseSeedBesideLayout(seed: unknown): void {
  if (readSeed(seed)) throw invalidLayout('a game starts from a seed or from a layout, not from both');
}

/** The position before the first move. An empty seed or layout counts as none. */
export function openingOf({ variant, seed = '', layout }: DealName): Position {
  if (!layout) return deal(variant, seed);
  refuseSeedBesideLayout(seed);
  return parseLayout(layout, variant);
}

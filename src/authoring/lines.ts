// Records as the recorder sees them: a deal and a line of moves, without clock or counts.
import { recordedDeal, type GameRecord, type RecordedMove } from '../engine/record.js';
import type { VariantId } from '../engine/variants.js';

/** A deal by its seed or its canonical layout. The other one is '', and both are while no deal is chosen. */
export interface Start {
  variant: VariantId;
  seed: string;
  layout: string;
}

export function startOf({ variant, seed = '', layout = '' }: Pick<Start, 'variant'> & Partial<Start>): Start {
  return { variant, seed, layout };
}

export function hasDeal({ seed, layout }: Start): boolean {
  return !!(seed || layout);
}

export function isSameStart(one: Start, other: Start): boolean {
  return one.variant === other.variant && one.seed === other.seed && one.layout === other.layout;
}

export function recordOf(start: Start, moves: RecordedMove[]): GameRecord {
  return { ...recordedDeal(start), moves };
}

/** The number of moves with which two lines begin alike. */
export function sharedLength(one: RecordedMove[], other: RecordedMove[]): number {
  const parting = one.findIndex(
    ({ from, to, count }, index) =>
      from !== other[index]?.from || to !== other[index].to || count !== other[index].count,
  );
  return parting < 0 ? one.length : parting;
}

export function isSameLine(one: RecordedMove[], other: RecordedMove[]): boolean {
  return one.length === other.length && sharedLength(one, other) === one.length;
}

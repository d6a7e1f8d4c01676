// How input finds out what it has hit.
import type { PileId } from '../../engine/position.js';

export function pileOf(target: EventTarget | null): PileId | undefined {
  return (target as Element).closest<HTMLElement>('[data-pile]')?.dataset.pile as PileId | undefined;
}

/** The cards drawn in a pile, the top one last. Of the stock and the waste, only those near the top. */
export function cardElements(pile: Element | null | undefined): HTMLElement[] {
  return [...(pile?.querySelectorAll<HTMLElement>('.card') ?? [])];
}

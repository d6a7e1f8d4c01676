// How code that did not draw the board finds its way around it.
import type { PileId } from '../engine/position.js';

export function pileElements(root: ParentNode): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>('[data-pile]')];
}

export function pileOf(target: EventTarget | null): PileId | undefined {
  return (target as Element).closest<HTMLElement>('[data-pile]')?.dataset.pile as PileId | undefined;
}

/** The cards drawn in a pile, the top one last. Of the stock and the waste only the top two are drawn. */
export function cardElements(pile: Element | null | undefined): HTMLElement[] {
  return [...(pile?.querySelectorAll<HTMLElement>('.card') ?? [])];
}

import type { VariantId } from '../../engine/variants.js';
import type { Deals } from '../../game/settings.js';

/** By game: the grades that `tools/bench/grades.mjs` cannot tell from the next one. */
const LEFT_OUT: Partial<Record<VariantId, readonly Deals[]>> = {
  maria: ['medium'],
};

/** Whether a game offers the player this choice of deals. The dealer deals every grade in every game. */
export function offersDeals(variant: VariantId, deals: Deals): boolean {
  return !LEFT_OUT[variant]?.includes(deals);
}

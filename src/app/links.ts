import { readControls } from '../attributes/choices.js';
import type { HostProperties } from '../attributes/reader.js';
import { SolitaireError } from '../engine/errors.js';
import { DEFAULT_VARIANT } from '../engine/variants.js';
import { dayOfSeed } from '../game/deals/days.js';
import { readCode } from '../game/deals/deal-code.js';
import { isSameWish, type Wish } from '../game/deals/deal.js';
import { readWish } from '../game/deals/wish.js';
import { readFlag } from '../helpers/typed-text.js';

function unlessFaulty(read: () => Wish): Wish | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SolitaireError) return undefined;
    throw error;
  }
}

/** What a link's code asks for. Undefined unless it names one deal that can be played. */
export function linkedWish(code: string): (Wish & { kind: 'named' }) | undefined {
  const wish = unlessFaulty(() => readWish(readCode(code), DEFAULT_VARIANT));
  return wish?.kind === 'named' ? wish : undefined;
}

const CLAIMS = { none: 0, anyDeal: 1, sameCards: 2, sameDeal: 3 };

/** How well a board suits a link. This reads the properties themselves, since the board may not have been drawn yet. */
export function claimOn(code: string, { links, controls, variant, seed, moves }: HostProperties): number {
  if (!readFlag(links) || !readControls(controls, () => undefined).includes('new')) return CLAIMS.none;
  const linked = linkedWish(code);
  const own = unlessFaulty(() => readWish({ variant, seed, moves }, DEFAULT_VARIANT));
  if (!linked || own?.variant !== linked.variant) return CLAIMS.anyDeal;
  if (isSameWish(own, linked)) return CLAIMS.sameDeal;
  const hasCards = own.kind === 'named' ? own.seed === linked.seed : own.kind === 'daily' && !!dayOfSeed(linked.seed);
  return hasCards ? CLAIMS.sameCards : CLAIMS.anyDeal;
}

import { readControls } from '../attributes/choices.js';
import type { HostProperties } from '../attributes/reader.js';
import { unlessFaulty } from '../engine/errors.js';
import { DEFAULT_VARIANT } from '../engine/variants.js';
import { dayOfSeed } from '../game/deals/days.js';
import { dealCode, LINK_MARK, readCode } from '../game/deals/deal-code.js';
import { isEndgame, isSameWish, type Deal, type Wish } from '../game/deals/deal.js';
import { asksForEndgames, readWish } from '../game/deals/wish.js';
import { readFlag } from '../helpers/typed-text.js';

/** What a link's code asks for. Undefined unless it names one deal that can be played. */
export function linkedWish(code: string): (Wish & { kind: 'named' }) | undefined {
  const wish = unlessFaulty(() => readWish(readCode(code), DEFAULT_VARIANT));
  return wish?.kind === 'named' ? wish : undefined;
}

const CLAIMS = { none: 0, anyDeal: 1, sameCards: 2, sameDeal: 3 };

/** Whether a board starts from the link's cards, or picks deals of the link's kind. */
function hasCardsOf(own: Wish, linked: Deal): boolean {
  if (own.kind === 'named') return own.seed === linked.seed && own.layout === linked.layout;
  if (own.isEndgame) return isEndgame(linked) && (own.kind === 'daily') === !!linked.day;
  return own.kind === 'daily' && !!dayOfSeed(linked.seed);
}

function ownWish({ variant, seed, layout, moves, deals }: HostProperties): Wish | undefined {
  const endgame = asksForEndgames(deals);
  return unlessFaulty(() => readWish({ variant, seed, layout, moves, endgame }, DEFAULT_VARIANT));
}

/** How well a board suits a link. This reads the properties themselves, since the board may not have been drawn yet. */
export function claimOn(code: string, properties: HostProperties): number {
  const { links, controls } = properties;
  if (!readFlag(links)) return CLAIMS.none;
  const linked = linkedWish(code);
  const own = ownWish(properties);
  if (linked && isSameWish(linked, own)) return CLAIMS.sameDeal;
  // Any other link would lead the player off the board's own deal.
  if (!readControls(controls, () => undefined).includes('new')) return CLAIMS.none;
  if (!linked || own?.variant !== linked.variant) return CLAIMS.anyDeal;
  return hasCardsOf(own, linked) ? CLAIMS.sameCards : CLAIMS.anyDeal;
}

/**
 * What follows the page's address in a link to a deal, or undefined if this board would not open it. A daily board that
 * takes no links opens the day's deal by itself, so its page alone will do.
 */
export function fragmentFor(deal: Deal, properties: HostProperties): string | undefined {
  const code = dealCode(deal);
  if (claimOn(code, properties)) return LINK_MARK + code;
  return readFlag(properties.links) && deal.day && ownWish(properties)?.kind === 'daily' ? '' : undefined;
}

import { SUITS, type Card, type Face, type Suit } from '../../engine/cards.js';
import { play } from '../../engine/play.js';
import { cardsIn, hasHiddenCards, sourceIds, topCard, type Move, type Position } from '../../engine/position.js';
import { foundationMove } from '../../engine/rules.js';
import { SUIT_RULES } from '../../engine/suits.js';
import { variants } from '../../engine/variants.js';

/** The search for Finish runs after every late move, so it must be short. */
const MAX_FINISH_STEPS = 300;

/** Whether every copy of a card is on a foundation. Rank 0, below the ace, always is. */
function areUp({ foundations, variant }: Position, suit: Suit, rank: number): boolean {
  return !rank || foundations.filter((pile) => pile[rank - 1]?.suit === suit).length === variants[variant].decks;
}

/** Whether every foundation of the card's suit is ready for it, so that it takes no place from its twin. */
const sparesTwin = (position: Position, { suit, rank }: Face): boolean => areUp(position, suit, rank - 1);

/** A card is harmless to play up if it spares its twin, and no card will need to lie on it: each is up, or harmless too. */
function isHarmless(position: Position, suit: Suit, rank: number): boolean {
  const fits = SUIT_RULES[variants[position.variant].builds];
  return (
    sparesTwin(position, { suit, rank }) &&
    SUITS.every(
      (lower) => !fits(lower, suit) || areUp(position, lower, rank - 1) || isHarmless(position, lower, rank - 1),
    )
  );
}

function upwardMoves(position: Position): { move: Move; card: Card }[] {
  return sourceIds(position).flatMap((from) => {
    const card = topCard(position, from);
    const move = card && foundationMove(position, from);
    return move ? [{ move, card }] : [];
  });
}

/** A move to a foundation that can never cost the game. */
export function harmlessMove(position: Position): Move | undefined {
  return upwardMoves(position).find(({ card }) => isHarmless(position, card.suit, card.rank))?.move;
}

/** Whether a card lies on every copy of the card that must go up just before it. */
function isBlocked({ variant }: Position, cards: Card[]): boolean {
  const beneath = new Map<string, number>();
  return cards.some(({ rank, suit }) => {
    beneath.set(suit + rank, (beneath.get(suit + rank) ?? 0) + 1);
    return beneath.get(suit + (rank - 1)) === variants[variant].decks;
  });
}

/** The moves that win by only playing cards up, if every card has been seen and there are such moves. */
export function finishingMoves(start: Position): Move[] | undefined {
  if (hasHiddenCards(start)) return undefined;
  const sources = sourceIds(start);
  if (sources.some((pile) => isBlocked(start, cardsIn(start, pile)))) return undefined;
  const tried = new Set<string>();

  function finish(position: Position): Move[] | undefined {
    const heights = sources.map((pile) => cardsIn(position, pile).length);
    if (!heights.some(Boolean)) return [];
    if (tried.has(`${heights}`) || tried.size >= MAX_FINISH_STEPS) return undefined;
    tried.add(`${heights}`);
    const options = upwardMoves(position).sort((a, b) => a.card.rank - b.card.rank);
    // Playing up is only ever wrong where twins compete for one foundation.
    const certain = options.find(({ card }) => sparesTwin(position, card));
    for (const { move } of certain ? [certain] : options) {
      const rest = finish(play(position, move));
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  return finish(start);
}

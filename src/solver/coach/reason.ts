import type { Card, Face } from '../../engine/cards.js';
import { playSteps } from '../../engine/play.js';
import {
  cardsIn,
  isFoundation,
  isTableau,
  pileIndex,
  sourceIds,
  topCard,
  type Move,
  type PileId,
  type Position,
} from '../../engine/position.js';
import { liesOn, status } from '../../engine/rules.js';
import { variants } from '../../engine/variants.js';
import { PackedPosition, FIRST_PILE, WASTE } from '../search/packed.js';
import { faceOf } from './view.js';

/** The reasons that the coach gives, by their `code`, each with the fields that it has besides. */
export interface Reasons {
  /** The moves uncover `card` and play it up. */
  frees: { card: Face };
  /** The first move goes to a foundation, and `card` follows it there. */
  'plays-up': { card: Face };
  /** The moves take `card` off the waste. */
  'clears-waste': { card: Face };
  /** The moves put `card` in sequence. */
  builds: { card: Face };
  /** The moves shift `card` onto its own suit. */
  'joins-suit': { card: Face };
  /** The first move uncovers `card`. */
  uncovers: { card: Face };
  /** The moves turn up a face-down card. */
  'turns-up': object;
  /** The moves empty a tableau pile. */
  'empties-pile': object;
  /** The first move plays up a card that no other card needs. */
  safe: object;
  /** The first move plays the waste card, which a draw would bury. */
  saves: object;
  /** The first move is a draw. */
  draws: object;
  /** There are no moves, as the game is won. */
  won: object;
  /** There are no moves, as the coach has found no way on. That is no proof of a loss. */
  stuck: object;
}

/** What the first move of a plan is good for. A `card` is face up before that move. */
export type Reason = { [Code in keyof Reasons]: { code: Code } & Reasons[Code] }[keyof Reasons];

/** A move of a plan, with the card that it moves, the one that this lands on, and what it does to the pile it leaves. */
interface Link extends Move {
  card: Card;
  host: Card | undefined;
  turnsUp: boolean;
  empties: boolean;
}

/** The first move, and the later ones that go on from piles which it has led to change, until a card shows. */
function chainOf(position: Position, moves: readonly Move[]): Link[] {
  const chain: Link[] = [];
  const changed: PileId[] = [moves[0].from];
  for (const move of moves) {
    const { from, to } = move;
    if (from === 'stock') break;
    const [{ cards, turned, position: after }, forced] = playSteps(position, move);
    if (changed.includes(from) || changed.includes(to)) {
      const empties = isTableau(from) && !topCard(after, from);
      chain.push({ ...move, card: cards[0], host: topCard(position, to), turnsUp: !!turned, empties });
      changed.push(from, to);
    }
    if (turned || forced) break;
    position = after;
  }
  return chain;
}

function isSafe(position: Position, pile: PileId): boolean {
  const packed = new PackedPosition(position);
  return packed.isSafe(packed.cells[isTableau(pile) ? FIRST_PILE + pileIndex(pile) : WASTE]);
}

const about = (code: Extract<Reason, { card: Face }>['code'], card: Card): Reason => ({ code, card: faceOf(card) });

/**
 * The first gain that comes of the first move, at once or along its chain. Without one, it is the order that the chain
 * brings to the piles. That a move does what it says is no reason, so it is told only if nothing else is left.
 */
export function reasonFor(start: Position, moves: readonly Move[]): Reason {
  if (!moves.length) return { code: status(start) === 'won' ? 'won' : 'stuck' };
  const chain = chainOf(start, moves);
  const [first] = chain;
  if (!first) return { code: 'draws' };
  const piles = sourceIds(start).map((pile) => cardsIn(start, pile));

  for (const link of chain) {
    const { from, to, card, host } = link;
    if (link.turnsUp) return { code: 'turns-up' };
    if (link !== first) {
      if (isFoundation(to) && !piles.some((pile) => pile.at(-1) === card)) return about('frees', card);
      if (isFoundation(to) && host !== topCard(start, to)) return about('plays-up', card);
      if (from === 'waste') return about('clears-waste', card);
    }
    // A pile that only lends a card a place was empty before.
    if (link.empties && topCard(start, from)) return { code: 'empties-pile' };
    if (link === first && isFoundation(to) && isSafe(start, from)) return { code: 'safe' };
  }
  if (first.from === 'waste' && start.stock.length) return { code: 'saves' };

  const under = (card: Card): Card | undefined => piles.flatMap((pile) => pile[pile.indexOf(card) - 1] ?? [])[0];
  let joined: Card | undefined;
  for (const link of chain) {
    const { from, to, card, host } = link;
    const below = under(card);
    if (!host || !below || !isTableau(from) || !isTableau(to)) continue;
    if (liesOn(variants[start.variant].builds, card, below)) {
      if (below.suit !== card.suit && host.suit === card.suit) joined ??= card;
    } else if (link !== first) return about('builds', card);
  }
  if (joined) return about('joins-suit', joined);
  const below = under(first.card);
  return below ? about('uncovers', below) : about('clears-waste', first.card);
}

import { KING } from '../engine/cards.js';
import { CARD_END, FIRST_PILE, rankOf, suitOf, type Board } from './board.js';

/**
 * Proves a loss where an empty pile takes only the waste card. A king on the tableau can then leave only for a
 * foundation, after a whole suit, and until then the cards beneath it are out of play. Every other card is taken to be
 * at hand. If the kings cannot leave in any order even so, the game is lost.
 */
export function kingsLocked(board: Board): boolean {
  if (board.rules.emptyPileTakes === 'any') return false;
  const piles: number[][] = [];
  for (let pile = FIRST_PILE; pile < board.end; pile++) piles.push(board.cardsIn(pile));
  const kings = piles.flat().filter((card) => rankOf(card) === KING);
  const bit = (king: number): number => 1 << (king & 7);
  /** For each card, the kings that lie on it. */
  const covers = new Uint8Array(CARD_END);
  for (const pile of piles)
    pile.reduceRight((above, card) => (covers[card] = above) | (rankOf(card) === KING ? bit(card) : 0), 0);
  const tried = new Set<number>();
  const canLeave = (king: number, left: number): boolean => {
    // The second foundation of a suit needs both twins of every rank, the first only one of them.
    const twinLeftFirst = kings.includes(king ^ 1) && !(left & bit(king ^ 1));
    const needsBoth = twinLeftFirst || board.cells[suitOf(king)] === KING;
    for (let card = suitOf(king) + 8; rankOf(card) < KING; card += 8) {
      const [one, other] = [covers[card] & left, covers[card + 1] & left];
      if (needsBoth ? one || other : one && other) return false;
    }
    return !(covers[king] & left);
  };
  const canClear = (left: number): boolean =>
    !left ||
    (!tried.has(left) &&
      tried.add(left) &&
      kings.some((king) => left & bit(king) && canLeave(king, left) && canClear(left ^ bit(king))));
  return !canClear(kings.reduce((all, king) => all | bit(king), 0));
}

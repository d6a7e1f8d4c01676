import { KING } from '../../engine/cards.js';
import { bit, CARD_END, FIRST_PILE, rankOf, suitOf, WASTE, type PackedPosition } from './packed.js';

const FIRST_KING = KING * 8;
const [UNTRIED, CLEARS, LOCKED] = [0, 1, 2];

/**
 * A loss proof for games in which an empty pile takes only the waste card. A king on the tableau can then leave only
 * for a foundation, after a whole suit, and until then the cards beneath it are out of play. Every other card is taken
 * to be at hand. If the kings cannot leave in any order even so, the game is lost.
 */
export class KingLock {
  readonly #packed: PackedPosition;
  /** For each card, the set of kings that lie above it. No move adds one, as a king lands only on the bare table. */
  readonly #covers = new Uint8Array(CARD_END);
  /** By the set of kings that are left. */
  readonly #verdicts = new Uint8Array(256);
  #kings = 0;

  constructor(packed: PackedPosition) {
    this.#packed = packed;
    if (packed.rules.emptyPileTakes === 'any') return;
    const kingBit = (card: number): number => (rankOf(card) === KING ? bit(card) : 0);
    for (const card of [...packed.stock, ...packed.cardsIn(WASTE)]) this.#kings |= kingBit(card);
    for (let pile = FIRST_PILE; pile < packed.end; pile++) {
      this.#kings |= packed.cardsIn(pile).reduceRight((above, card) => (this.#covers[card] = above) | kingBit(card), 0);
    }
  }

  /** Whether the packed position is lost as it now stands. The answer changes when the wrong one of two kings goes up. */
  holds(): boolean {
    let left = this.#kings;
    for (let king = FIRST_KING; king < CARD_END; king++) if (this.#packed.hasGoneUp(king)) left &= ~bit(king);
    return !this.#clears(left);
  }

  #clears(left: number): boolean {
    for (let king = FIRST_KING; king < CARD_END && this.#verdicts[left] === UNTRIED; king++) {
      if (this.#canLeave(king, left) && this.#clears(left ^ bit(king))) this.#verdicts[left] = CLEARS;
    }
    return !left || (this.#verdicts[left] ||= LOCKED) === CLEARS;
  }

  #canLeave(king: number, left: number): boolean {
    if (!(left & bit(king)) || this.#covers[king] & left) return false;
    // The last king of a suit needs both twins of every rank, the first only one of them.
    const isLast = !(left & bit(king ^ 1));
    for (let card = suitOf(king) + 8; card < FIRST_KING; card += 8) {
      const one = this.#covers[card] & left;
      const other = this.#covers[card + 1] & left;
      if (isLast ? one || other : one && other) return false;
    }
    return true;
  }
}

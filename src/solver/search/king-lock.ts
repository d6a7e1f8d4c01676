import { KING } from '../../engine/cards.js';
import { bit, CARD_END, FIRST_PILE, rankOf, suitOf, WASTE, type PackedPosition } from './packed.js';

const FIRST_KING = KING * 8;
const [UNTRIED, CLEARS, LOCKED] = [0, 1, 2];

/**
 * A loss proof for games in which a space takes only the waste card. There a tableau king can move only to a
 * foundation, so the cards beneath it are out of play until the rest of its suit has gone up. The proof assumes that
 * all other cards can be reached. If the kings still cannot go up in any order, the game is lost.
 */
export class KingLock {
  readonly #packed: PackedPosition;
  /** By card: the set of kings that lie above it. No move adds a king, since a king can land only in a space. */
  readonly #covers = new Uint8Array(CARD_END);
  /** By the set of kings that are left: the answer of `#clears`, once it is known. */
  readonly #verdicts = new Uint8Array(256);
  /** The set of kings that had not gone up at the start. */
  #kings = 0;

  constructor(packed: PackedPosition) {
    this.#packed = packed;
    if (packed.rules.emptyPileTakes === 'any') return;
    const kingBit = (card: number): number => (rankOf(card) === KING ? bit(card) : 0);
    for (const card of [...packed.stock, ...packed.cardsIn(WASTE)]) this.#kings |= kingBit(card);
    for (let pile = FIRST_PILE; pile < packed.end; pile++) {
      let above = 0;
      for (const card of packed.cardsIn(pile).reverse()) {
        this.#covers[card] = above;
        above |= kingBit(card);
      }
      this.#kings |= above;
    }
  }

  /** Whether the position is lost as it now stands. Playing up the wrong one of twin kings can make it so. */
  holds(): boolean {
    let left = this.#kings;
    for (let king = FIRST_KING; king < CARD_END; king++) if (this.#packed.hasGoneUp(king)) left &= ~bit(king);
    return !this.#clears(left);
  }

  /** Whether the kings in the set `left` can all go up, in some order. */
  #clears(left: number): boolean {
    if (!left) return true;
    if (this.#verdicts[left] !== UNTRIED) return this.#verdicts[left] === CLEARS;
    let clears = false;
    for (let king = FIRST_KING; king < CARD_END && !clears; king++) {
      clears = this.#canGoUp(king, left) && this.#clears(left ^ bit(king));
    }
    this.#verdicts[left] = clears ? CLEARS : LOCKED;
    return clears;
  }

  #canGoUp(king: number, left: number): boolean {
    if (!(left & bit(king)) || this.#covers[king] & left) return false;
    // The last king of a suit needs both twins of every rank, the first only one of them.
    const isLast = !(left & bit(king ^ 1));
    for (let card = suitOf(king) + 8; card < FIRST_KING; card += 8) {
      const isCovered = this.#covers[card] & left;
      const isTwinCovered = this.#covers[card + 1] & left;
      if (isLast ? isCovered || isTwinCovered : isCovered && isTwinCovered) return false;
    }
    return true;
  }
}

import {
  CARD_END,
  CARD_MASK,
  cardOf,
  FIRST_CARD,
  FIRST_PILE,
  FOUNDATION,
  rankOf,
  sourceOf,
  STOCK,
  suitOf,
  targetOf,
  WASTE,
  type PackedPosition,
} from '../search/packed.js';

/**
 * A *detour* is a move to a tableau pile. Every win draws each card of the stock once and plays each card up once, so
 * wins differ in length only by their detours.
 */
export const isDetour = (move: number): boolean => targetOf(move) >= FIRST_PILE;

/** How a card lies: over no lower card of its suit, over such a card, or over both twins of such a card. */
const [CLEAR, OVER_ONE, OVER_BOTH] = [0, 1, 2];

/**
 * By how two twins lie: the detours that they need. A twin that needs a detour anyway can go up second at no further
 * cost.
 */
const PAIR = [
  [0, 0, 1],
  [0, 1, 1],
  [1, 1, 2],
];

/**
 * Counts detours that no win can do without. The second of two twins to go up must wait for all the lower cards of its
 * suit, and the first for one of each rank. A card that lies over one for which it must wait needs a detour. A run
 * makes its detour in one move, so only its lowest card counts.
 */
export class DetourBound {
  readonly #packed: PackedPosition;
  /** By card: how it lies. */
  readonly #lies = new Uint8Array(CARD_END);
  /** By pile and suit: the set of ranks in that pile. The low half of the number is one deck, and the high the other. */
  readonly #ranks: Int32Array;
  readonly #pile = new Uint8Array(CARD_END);

  constructor(packed: PackedPosition) {
    this.#packed = packed;
    this.#ranks = new Int32Array(packed.end * FIRST_CARD);
  }

  count(): number {
    const { cells, end } = this.#packed;
    const cards = this.#pile;
    const ranks = this.#ranks.fill(0, WASTE * FIRST_CARD);
    const lies = this.#lies.fill(CLEAR);
    let count = 0;
    for (let pile = WASTE; pile < end; pile++) {
      let depth = 0;
      for (let card = cells[pile]; card; card = cells[card] & CARD_MASK) cards[depth++] = card;
      while (depth > 0) {
        const card = cards[--depth];
        const lie = this.#lieOn(pile, cells[card], card);
        if (lie !== CLEAR) count += this.#added(card, lie);
        lies[card] = lie;
        ranks[pile * FIRST_CARD + suitOf(card)] |= 1 << (rankOf(card) + (card & 1) * 16);
      }
    }
    return count;
  }

  /** How a move will change the count, which must have been taken of this state. Only a detour lowers it, and by one. */
  change(move: number): number {
    const card = cardOf(move);
    const to = targetOf(move);
    // Once a card is up, its twin is the second.
    if (to === FOUNDATION) return this.#lies[card] === CLEAR && this.#lies[card ^ 1] === OVER_ONE ? 1 : 0;
    const before = sourceOf(move) === STOCK ? CLEAR : this.#lies[card];
    return this.#added(card, this.#lieOn(to, this.#packed.cells[to], card)) - this.#added(card, before);
  }

  /** How a card lies on top of the cards that have been noted for a pile. */
  #lieOn(pile: number, below: number, card: number): number {
    const ranks = this.#ranks[pile * FIRST_CARD + suitOf(card)];
    const lower = (1 << rankOf(card)) - 1;
    const ofOneDeck = ranks & lower;
    const ofOtherDeck = (ranks >> 16) & lower;
    if (!(ofOneDeck | ofOtherDeck)) return CLEAR;
    if (pile !== WASTE && this.#packed.runsWith(below, card)) return CLEAR;
    return ofOneDeck & ofOtherDeck ? OVER_BOTH : OVER_ONE;
  }

  /** The detours that a card adds to those of its twin. The two go up in the order that needs fewer. */
  #added(card: number, lie: number): number {
    if (lie === CLEAR) return 0;
    if (this.#packed.cells[suitOf(card)] >= rankOf(card)) return 1;
    const twin = this.#lies[card ^ 1];
    return PAIR[lie][twin] - PAIR[CLEAR][twin];
  }
}

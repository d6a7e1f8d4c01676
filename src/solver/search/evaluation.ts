import { KING } from '../../engine/cards.js';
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
} from './packed.js';
import type { SearchWeights } from './weights.js';

/** One rank, in the units of `dueTimes`. */
const DUE_PER_RANK = 16;
/** In `#digging`: the card is not on the tableau. */
const ABSENT = 1e6;

/** When each card is expected to go up. Covering a card that is due sooner is what makes a position hard. */
function dueTimes(packed: PackedPosition, weights: SearchWeights): Int32Array {
  const { stock } = packed;
  /** Roughly how many moves it takes to reach each card. Those that have gone up come first. */
  const arrival = new Int32Array(CARD_END).fill(-1);
  const drawn = (draws: number): number => 16 + draws * 4;
  const underKing = new Uint8Array(CARD_END);
  stock.forEach((card, i) => (arrival[card] = drawn(stock.length - i)));
  for (let pile = WASTE; pile < packed.end; pile++) {
    const kingsStay = pile !== WASTE && packed.rules.emptyPileTakes === 'waste';
    let isLocked = 0;
    let depth = 0;
    for (const card of packed.cardsIn(pile).reverse()) {
      arrival[card] = depth++;
      underKing[card] = isLocked;
      if (kingsStay && rankOf(card) === KING) isLocked = 1;
    }
  }
  const order = (card: number): number => underKing[card] * 1000 + arrival[card] * 2 + (card & 1);
  /** By foundation: the latest arrival of a card so far. The first takes the twin that is easier to reach. */
  const ready = new Int32Array(FIRST_CARD);
  const due = new Int32Array(CARD_END);
  for (let card = FIRST_CARD; card < CARD_END; card++) {
    const foundation = suitOf(card) + (order(card) > order(card ^ 1) ? 1 : 0);
    ready[foundation] = Math.max(ready[foundation], arrival[card]);
    due[card] =
      rankOf(card) * DUE_PER_RANK +
      (underKing[card ^ 1] > underKing[card] ? weights.dueFreeTwin : 0) +
      (ready[foundation] * weights.dueLate) / drawn(stock.length);
  }
  return due;
}

/** Guesses how far the position on a packed position is from a win. Lower is better. It orders moves, and never rules one out. */
export class Evaluation {
  readonly #packed: PackedPosition;
  readonly #weights: SearchWeights;
  readonly #due: Int32Array;
  /** By foundation: the cost of reaching the card that it needs next. */
  readonly #digging = new Int32Array(FIRST_CARD);
  #spaces = 0;
  #lifting = 0;

  constructor(packed: PackedPosition, weights: SearchWeights) {
    this.#packed = packed;
    this.#weights = weights;
    this.#due = dueTimes(packed, weights);
  }

  /** The sum of all the cards' costs. */
  total(): number {
    const packed = this.#packed;
    let cost = 0;
    for (let pile = WASTE; pile < packed.end; pile++) {
      for (const card of packed.cardsIn(pile)) cost += this.#cost(pile, card, packed.cells[card] & CARD_MASK);
    }
    return cost;
  }

  /** What a move changes in the `total`. Ask before it is made. `isSameCard` as in the last call saves work. */
  change(move: number, isSameCard = false): number {
    const { cells } = this.#packed;
    const from = sourceOf(move);
    const to = targetOf(move);
    const card = cardOf(move);
    if (from === STOCK) return this.#wasteCost(card, cells[WASTE]);
    const below = cells[card] & CARD_MASK;
    // The moves of one card are listed together, and all lift it from the same place.
    if (!isSameCard) this.#lifting = this.#weights.move - this.#cost(from, card, below);
    let change = this.#lifting;
    if (to === FOUNDATION) return change;
    for (let rider = cells[from]; rider !== card; rider = cells[rider]) {
      change += this.#buryingCost(rider, cells[to]) - this.#buryingCost(rider, below);
    }
    return change + this.#pileCost(card, cells[to]);
  }

  /** The cost of what belongs to the position as a whole, and to no one card. */
  outlook(): number {
    const { cells, end } = this.#packed;
    const weights = this.#weights;
    const digging = this.#digging;
    let cost = 0;
    this.#spaces = 0;
    for (let i = 0; i < FIRST_CARD; i++) digging[i] = ABSENT;
    for (let pile = FIRST_PILE; pile < end; pile++) {
      let card = cells[pile];
      if (!card) this.#spaces++;
      for (let effort = 0; card; card = cells[card] & CARD_MASK, effort += weights.dig) {
        const suit = suitOf(card);
        const needed = rankOf(card) - 1;
        if (cells[suit] === needed) digging[suit] = Math.min(digging[suit], effort);
        else if (cells[suit + 1] === needed) digging[suit + 1] = Math.min(digging[suit + 1], effort);
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) {
      if (digging[i] < ABSENT) cost += digging[i];
      cost += (i & 1 ? -cells[i] : cells[i]) * weights.gap;
    }
    return cost;
  }

  /** The cost of the empty piles after a move from the position of the last `outlook`. */
  spacesAfter(move: number): number {
    const { cells } = this.#packed;
    const to = targetOf(move);
    let spaces = this.#spaces;
    if (sourceOf(move) >= FIRST_PILE && !cells[cardOf(move)]) spaces++;
    if (to >= FIRST_PILE && !cells[to]) spaces--;
    return spaces && this.#weights.firstSpace + (spaces - 1) * this.#weights.moreSpaces;
  }

  #cost(pile: number, card: number, below: number): number {
    return pile === WASTE ? this.#wasteCost(card, below) : this.#pileCost(card, below);
  }

  #pileCost(card: number, below: number): number {
    const weights = this.#weights;
    const lowness = KING - rankOf(card);
    let cost = weights.card + lowness * weights.lowCard;
    if (!below) return cost + weights.base + lowness * weights.lowBase;
    if (!this.#packed.takes(below, card)) cost += lowness ? weights.broken : weights.brokenKing;
    else if (suitOf(below ^ card)) cost += weights.offSuit;
    return cost + this.#buryingCost(card, below);
  }

  #buryingCost(card: number, below: number): number {
    const weights = this.#weights;
    const buried = this.#buried(card, below);
    return buried && weights.buries + (buried & 255) * weights.buriedCard + (buried >> 8) * weights.buriedSuit;
  }

  /**
   * How many cards from `below` down are due before `card`, plus 256 times how many of those share its suit. It counts
   * sign bits, as the processor could not predict a branch here.
   */
  #buried(card: number, below: number): number {
    const { cells } = this.#packed;
    const due = this.#due;
    const own = due[card];
    let count = 0;
    for (; below; below = cells[below] & CARD_MASK) {
      count += ((due[below] - own) >> 31) & (1 + (((suitOf(below ^ card) - 1) >> 31) & 256));
    }
    return count;
  }

  #wasteCost(card: number, below: number): number {
    const weights = this.#weights;
    let cost = weights.wasteCard + (KING - rankOf(card)) * weights.lowWaste;
    if (below >> 1 === (card + 8) >> 1) cost += weights.wasteDown;
    if (this.#packed.takes(card, below)) cost += weights.wasteUp;
    const buried = this.#buried(card, below);
    return cost + (buried & 255) * weights.wasteBuried + (buried >> 8) * weights.wasteSuit;
  }
}

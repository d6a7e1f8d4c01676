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
/** Stands in `#digging` when the card that a foundation needs is not on the tableau. */
const ABSENT = 1e6;

/** By card: when it is expected to go up. A position is hard when its cards cover others that are due sooner. */
function dueTimes(packed: PackedPosition, weights: SearchWeights): Int32Array {
  const { stock } = packed;
  /** By card: roughly how many moves it takes to reach it, or -1 if it has gone up. */
  const arrival = new Int32Array(CARD_END).fill(-1);
  const arrivalAfter = (draws: number): number => 16 + draws * 4;
  const underKing = new Uint8Array(CARD_END);
  stock.forEach((card, i) => (arrival[card] = arrivalAfter(stock.length - i)));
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
  /** By foundation: the latest arrival among the cards that it has been given so far. */
  const ready = new Int32Array(FIRST_CARD);
  const due = new Int32Array(CARD_END);
  for (let card = FIRST_CARD; card < CARD_END; card++) {
    // A suit's first foundation gets the twin that is easier to reach.
    const foundation = suitOf(card) + (order(card) > order(card ^ 1) ? 1 : 0);
    ready[foundation] = Math.max(ready[foundation], arrival[card]);
    due[card] =
      rankOf(card) * DUE_PER_RANK +
      (underKing[card ^ 1] > underKing[card] ? weights.dueFreeTwin : 0) +
      (ready[foundation] * weights.dueLate) / arrivalAfter(stock.length);
  }
  return due;
}

/** Guesses how far a position is from a win. Lower is better. The guess orders moves, and never rules one out. */
export class Evaluation {
  readonly #packed: PackedPosition;
  readonly #weights: SearchWeights;
  readonly #toll: number;
  readonly #due: Int32Array;
  /** By foundation: the cost of reaching the card that it needs next. */
  readonly #digging = new Int32Array(FIRST_CARD);
  #spaces = 0;
  /** The part of the last `change` that came from lifting the card. */
  #lifting = 0;

  /** `toll` is a further cost for each move to a tableau pile. It makes wins shorter, and harder to find. */
  constructor(packed: PackedPosition, weights: SearchWeights, toll = 0) {
    this.#toll = toll;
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

  /**
   * How much a move will change the `total`. Call this before the move is made.
   * `isSameCard` says that the last call was about the same card in the same position, which saves work.
   */
  change(move: number, isSameCard = false): number {
    const { cells } = this.#packed;
    const from = sourceOf(move);
    const to = targetOf(move);
    const card = cardOf(move);
    if (from === STOCK) return this.#wasteCost(card, cells[WASTE]);
    const below = cells[card] & CARD_MASK;
    if (!isSameCard) this.#lifting = this.#weights.move - this.#cost(from, card, below);
    let change = this.#lifting;
    if (to === FOUNDATION) return change;
    for (let rider = cells[from]; rider !== card; rider = cells[rider]) {
      change += this.#buryingCost(rider, cells[to]) - this.#buryingCost(rider, below);
    }
    return change + this.#toll + this.#pileCost(card, cells[to]);
  }

  /** The costs that belong to no single card: covered cards that a foundation needs, and uneven foundations. */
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
      for (let effort = 0; card; effort += weights.dig) {
        const suit = suitOf(card);
        const needed = rankOf(card) - 1;
        if (cells[suit] === needed) digging[suit] = Math.min(digging[suit], effort);
        else if (cells[suit + 1] === needed) digging[suit + 1] = Math.min(digging[suit + 1], effort);
        card = cells[card] & CARD_MASK;
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) if (digging[i] < ABSENT) cost += digging[i];
    for (let suit = 0; suit < FIRST_CARD; suit += 2) cost += (cells[suit] - cells[suit + 1]) * weights.gap;
    return cost;
  }

  /** The cost of the spaces after a move. Call `outlook` first, which counts the spaces before it. */
  spacesAfter(move: number): number {
    const { cells } = this.#packed;
    const to = targetOf(move);
    let spaces = this.#spaces;
    if (sourceOf(move) >= FIRST_PILE && !cells[cardOf(move)]) spaces++;
    if (to >= FIRST_PILE && !cells[to]) spaces--;
    return spaces ? this.#weights.firstSpace + (spaces - 1) * this.#weights.moreSpaces : 0;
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
    if (!buried) return 0;
    return weights.buries + (buried & 255) * weights.buriedCard + (buried >> 8) * weights.buriedSuit;
  }

  /**
   * Two counts in one number. The low byte counts the cards from `below` down that are due before `card`, and the next
   * byte counts those of them that share its suit. Sign bits replace `if`, which the processor could not predict here.
   */
  #buried(card: number, below: number): number {
    const { cells } = this.#packed;
    const due = this.#due;
    const own = due[card];
    let count = 0;
    for (let under = below; under; under = cells[under] & CARD_MASK) {
      const ifSooner = (due[under] - own) >> 31;
      const ifSameSuit = (suitOf(under ^ card) - 1) >> 31;
      count += ifSooner & (1 + (ifSameSuit & 256));
    }
    return count;
  }

  #wasteCost(card: number, below: number): number {
    const weights = this.#weights;
    let cost = weights.wasteCard + (KING - rankOf(card)) * weights.lowWaste;
    const isOnNextOfSuit = below >> 1 === (card + 8) >> 1;
    if (isOnNextOfSuit) cost += weights.wasteDown;
    if (this.#packed.takes(card, below)) cost += weights.wasteUp;
    const buried = this.#buried(card, below);
    return cost + (buried & 255) * weights.wasteBuried + (buried >> 8) * weights.wasteSuit;
  }
}

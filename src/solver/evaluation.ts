import { KING } from '../engine/cards.js';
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
  type Board,
} from './board.js';
import type { Weights } from './weights.js';

/** One rank, in the units of `#due`. */
const DUE_PER_RANK = 16;

/** Guesses how far the position on a board is from a win. Lower is better. It orders moves, and never rules one out. */
export class Evaluation {
  readonly #board: Board;
  readonly #weights: Weights;
  /** When each card is expected to go up. Covering a card that is due sooner is what makes a position hard. */
  readonly #due = new Int32Array(CARD_END);
  readonly #digging = new Int32Array(FIRST_CARD);
  #spaces = 0;
  #lifting = 0;

  constructor(board: Board, weights: Weights) {
    this.#board = board;
    this.#weights = weights;
    const { stock } = board;
    const arrival = new Int32Array(CARD_END).fill(-1);
    const locked = new Uint8Array(CARD_END);
    stock.forEach((card, i) => (arrival[card] = 16 + (stock.length - i) * 4));
    for (let pile = WASTE; pile < board.end; pile++) {
      let underKing = 0;
      board
        .cardsIn(pile)
        .reverse()
        .forEach((card, depth) => {
          arrival[card] = depth;
          locked[card] = underKing;
          if (rankOf(card) === KING && pile !== WASTE && board.rules.emptyPileTakes === 'waste') underKing = 1;
        });
    }
    const ready = new Int32Array(FIRST_CARD);
    const order = (card: number): number => locked[card] * 1000 + arrival[card] * 2 + (card & 1);
    for (let card = FIRST_CARD; card < CARD_END; card++) {
      const second = order(card) > order(card ^ 1) ? 1 : 0;
      const foundation = suitOf(card) + second;
      ready[foundation] = Math.max(ready[foundation], arrival[card]);
      this.#due[card] =
        rankOf(card) * DUE_PER_RANK +
        (locked[card] ? weights.dueLocked : locked[card ^ 1] * weights.dueFreeTwin) +
        second * weights.dueSecond +
        (((ready[foundation] * weights.dueLate) / (stock.length * 4 + 16)) | 0);
    }
  }

  /** The sum of all the cards' costs. */
  total(): number {
    const board = this.#board;
    let cost = 0;
    for (let pile = WASTE; pile < board.end; pile++) {
      for (const card of board.cardsIn(pile)) cost += this.#cost(pile, card, board.cells[card] & CARD_MASK);
    }
    return cost;
  }

  /** What a move changes in the `total`. Ask before it is made. `isSameCard` as in the last call saves work. */
  change(move: number, isSameCard = false): number {
    const { cells } = this.#board;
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
    const { cells, end } = this.#board;
    const weights = this.#weights;
    const digging = this.#digging;
    let cost = 0;
    let topRanks = 0;
    this.#spaces = 0;
    for (let i = 0; i < FIRST_CARD; i++) digging[i] = 1e6;
    for (let pile = FIRST_PILE; pile < end; pile++) {
      let card = cells[pile];
      const rankBit = 1 << rankOf(card);
      if (!card) this.#spaces++;
      else if (!(topRanks & rankBit)) cost += weights.topRanks;
      topRanks |= rankBit;
      for (let effort = 0; card; card = cells[card] & CARD_MASK, effort += weights.dig) {
        const suit = suitOf(card);
        const needed = rankOf(card) - 1;
        if (cells[suit] === needed) digging[suit] = Math.min(digging[suit], effort);
        else if (cells[suit + 1] === needed) digging[suit + 1] = Math.min(digging[suit + 1], effort);
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) {
      if (digging[i] < 1e6) cost += digging[i];
      cost += (i & 1 ? -cells[i] : cells[i]) * weights.gap;
    }
    if ((topRanks >> rankOf(cells[WASTE])) & 2) cost += weights.wasteFits;
    return cost;
  }

  /** The cost of the empty piles after a move from the position of the last `outlook`. */
  spacesAfter(move: number): number {
    const { cells } = this.#board;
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
    if (rankOf(below) !== rankOf(card) + 1) cost += lowness ? weights.broken : weights.brokenKing;
    else if (suitOf(below ^ card)) cost += weights.offSuit;
    return cost + this.#buryingCost(card, below);
  }

  #buryingCost(card: number, below: number): number {
    const { cells } = this.#board;
    const weights = this.#weights;
    const due = this.#due;
    let cost = 0;
    let once = 0;
    for (; below; below = cells[below] & CARD_MASK) {
      if (due[below] >= due[card]) continue;
      once = weights.buries;
      cost += weights.buriedCard + (suitOf(below ^ card) ? 0 : weights.buriedSuit);
    }
    return cost + once;
  }

  #wasteCost(card: number, below: number): number {
    const { cells } = this.#board;
    const weights = this.#weights;
    const due = this.#due;
    let cost = weights.wasteCard + (KING - rankOf(card)) * weights.lowWaste;
    if (rankOf(card) === KING) cost += weights.wasteKing;
    if (below >> 1 === (card + 8) >> 1) cost += weights.wasteDown;
    if (rankOf(below) === rankOf(card) - 1) cost += weights.wasteUp;
    for (; below; below = cells[below]) {
      if (due[below] < due[card]) cost += weights.wasteBuried + (suitOf(below ^ card) ? 0 : weights.wasteSuit);
    }
    return cost;
  }
}

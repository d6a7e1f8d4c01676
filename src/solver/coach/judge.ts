import { KING } from '../../engine/cards.js';
import {
  bit,
  CARD_END,
  CARD_MASK,
  cardOf,
  FIRST_CARD,
  FIRST_PILE,
  FOUNDATION,
  ON_HIDDEN,
  rankOf,
  sourceOf,
  STOCK_LEFT,
  suitOf,
  targetOf,
  WASTE,
  type Board,
} from '../board.js';
import type { Weights } from './weights.js';

export class Judge {
  readonly unseen = new Uint8Array(CARD_END);
  readonly #board: Board;
  readonly #weights: Weights;
  readonly #due = new Int32Array(CARD_END);
  readonly #urgency = new Int32Array(CARD_END);
  readonly #last = new Int32Array(CARD_END);
  readonly #wanted = new Int32Array(CARD_END);
  readonly #open = new Int32Array(KING + 1);
  readonly #digging = new Int32Array(8);

  constructor(board: Board, weights: Weights) {
    this.#board = board;
    this.#weights = weights;
  }

  look(): void {
    const board = this.#board;
    const { cells, stock } = board;
    const { unseen } = this;
    const weights = this.#weights;
    let count = cells[STOCK_LEFT];
    unseen.fill(0);
    for (let i = count; i--;) unseen[stock[i]] = 1;
    for (let pile = FIRST_PILE; pile < board.end; pile++) {
      for (let card = cells[pile]; card; card = cells[card] & CARD_MASK) {
        if (cells[card] >= ON_HIDDEN) count += unseen[cells[card] & CARD_MASK] = 1;
      }
    }
    for (let suit = 0; suit < FIRST_CARD; suit += 2) {
      let first = 0,
        second = 0;
      for (let card = FIRST_CARD + suit; card < CARD_END; card += 8) {
        const rank = rankOf(card);
        const copies = unseen[card] + unseen[card + 1];
        const isLast = rank <= cells[suit];
        const late = isLast ? second * 2 : copies ? first * 2 : first + second;
        const far =
          (isLast
            ? (rank - cells[suit + 1]) * 2
            : copies
              ? (rank - cells[suit]) * 2
              : 2 * rank - cells[suit] - cells[suit + 1]) + late;
        this.#due[card] = this.#due[card + 1] =
          rank * 32 + late * weights.dueUnseen + (isLast ? 2 : copies ? 0 : 1) * weights.dueSecond;
        this.#urgency[card] = this.#urgency[card + 1] = 96 / (far + 4);
        this.#last[card] = this.#last[card + 1] = isLast || copies ? 1 : 0;
        this.#wanted[card] =
          weights.host / 4 +
          (cells[STOCK_LEFT] && (copies * (weights.hostUnseen * 8 + weights.hostLow * (KING - rank))) / (count + 8));
        if (copies > 1) first++;
        if (copies) second++;
      }
    }
  }

  play(move: number): number {
    const board = this.#board;
    const { cells } = board;
    const from = sourceOf(move);
    const to = targetOf(move);
    const card = cardOf(move);
    const before = from === WASTE ? this.#wasteCost(card) : this.#cost(cells[from], card);
    board.play(move);
    return (to === FOUNDATION ? 0 : this.#cost(cells[to], card)) - before;
  }

  outlook(): number {
    const board = this.#board;
    const { cells, end, buildMates } = board;
    const weights = this.#weights;
    const open = this.#open;
    const digging = this.#digging;
    let cost = 0;
    let spaces = 0;
    for (let i = 0; i <= KING; i++) open[i] = 0;
    for (let i = 0; i < 8; i++) digging[i] = 99;
    for (let pile = FIRST_PILE; pile < end; pile++) {
      const top = cells[pile];
      if (!top) cost += spaces++ ? weights.moreSpaces : weights.firstSpace;
      else if (!this.unseen[top]) {
        open[rankOf(top) - 1] |= buildMates[top & 7];
        if (weights.dig)
          for (let card = top, depth = 0; card && card < ON_HIDDEN; card = cells[card], depth++) {
            const suit = suitOf(card);
            const needed = rankOf(card) - 1;
            if (cells[suit] === needed) digging[suit] = Math.min(digging[suit], depth);
            else if (cells[suit + 1] === needed) digging[suit + 1] = Math.min(digging[suit + 1], depth);
          }
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) {
      if (digging[i] < 99) cost += digging[i] * weights.dig;
      cost += (i & 1 ? -cells[i] : cells[i]) * weights.gap;
      if (cells[i] < KING) open[cells[i] + 1] |= 3 << suitOf(i);
    }
    const wanted = this.#wanted;
    for (let rank = 2; rank < KING; rank++) {
      const o = open[rank],
        c = rank * 8;
      cost +=
        (wanted[c] & -(o & 1)) +
        (wanted[c + 2] & -((o >> 2) & 1)) +
        (wanted[c + 4] & -((o >> 4) & 1)) +
        (wanted[c + 6] & -((o >> 6) & 1));
    }
    for (let card = cells[WASTE], depth = 1; card && depth < 5; card = cells[card], depth++) {
      if (open[rankOf(card)] & bit(card)) cost += ((weights.hostWaste * 2) / depth) | 0;
    }
    return cost;
  }

  #cost(top: number, lowest: number): number {
    const { cells } = this.#board;
    const weights = this.#weights;
    const due = this.#due;
    let cost = 0;
    for (let card = top; ; card = cells[card]) {
      const below = cells[card];
      const lowness = KING - rankOf(card);
      cost += weights.card + lowness * weights.lowCard;
      if (!below) cost += weights.base + lowness * weights.lowBase;
      else if (below >= ON_HIDDEN) cost += weights.onHidden;
      else if (!this.#board.takes(below, card)) cost += weights.broken + (lowness ? 0 : weights.brokenKing);
      else if (suitOf(below ^ card)) cost += weights.offSuit;
      let buries = 0,
        urgency = 0;
      for (let under = below & CARD_MASK; under; under = cells[under] & CARD_MASK) {
        if (this.unseen[under]) cost += weights.overHidden;
        else {
          urgency += this.#urgency[under];
          if (due[under] < due[card]) {
            buries = weights.buries;
            cost +=
              weights.buried + this.#last[under] * weights.buriedLast + (suitOf(under ^ card) ? 0 : weights.buriedSuit);
          }
        }
      }
      cost += buries + ((urgency * weights.urgent) >> 5);
      if (card === lowest) return cost;
    }
  }

  #wasteCost(card: number): number {
    const { cells } = this.#board;
    const weights = this.#weights;
    const due = this.#due;
    let cost =
      weights.wasteCard +
      (KING - rankOf(card)) * weights.lowWaste +
      ((cells[STOCK_LEFT] * weights.wasteEarly) >> 4) +
      ((this.#urgency[card] * weights.wasteUrgent) >> 3);
    if (this.#board.takes(card, cells[card])) cost += weights.wasteUp;
    for (let under = cells[card]; under; under = cells[under]) {
      if (due[under] < due[card]) cost += weights.wasteBuried + (suitOf(under ^ card) ? 0 : weights.wasteSuit);
    }
    return cost;
  }
}

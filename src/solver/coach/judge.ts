import { KING } from '../../engine/cards.js';
import { KingLock } from '../search/king-lock.js';
import {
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
  type PackedPosition,
} from '../search/packed.js';
import type { Weights } from './weights.js';

/** A card's "due" says how late it is expected to go up. One rank is worth this much. */
const DUE_PER_RANK = 16;
/** A card's "wait" is how much it delays its suit. This is the wait of a card that nothing holds back. */
const AT_HAND = 2;
/** A card may wait for a king whose own suit waits for another king. Each round traces one more such link. */
const KING_ROUNDS = 4;
/** The cost of a position that is proven lost. */
const LOST = 1e6;
/** Marks a foundation whose next card does not lie face up on the tableau. */
const ABSENT = 255;
/** The difference between a packed card and the next one of its suit. */
const NEXT_RANK = 8;

const isSameSuit = (card: number, other: number): boolean => suitOf(card) === suitOf(other);

/**
 * Scores a packed position as a player would see it. Lower is better. The judge knows which cards are unseen, but not
 * where each of them lies. It treats twins alike, and ignores the order of the piles.
 */
export class Judge {
  /** For each card: 1 if it was in the stock or face down when `prepare` was last called. */
  readonly unseen = new Uint8Array(CARD_END);
  readonly #packed: PackedPosition;
  readonly #weights: Weights;
  readonly #kingLock: KingLock;
  /** The due and the wait of each card. */
  readonly #due = new Int32Array(CARD_END);
  readonly #wait = new Int32Array(CARD_END);
  /** For each foundation: how many cards cover the one that it needs next. */
  readonly #digging = new Uint8Array(FIRST_CARD);

  constructor(packed: PackedPosition, weights: Weights) {
    this.#packed = packed;
    this.#weights = weights;
    this.#kingLock = new KingLock(packed);
  }

  /** Works out which cards are unseen, and when each card is due. Only a move that advances can change either. */
  prepare(): void {
    const { cells, stock, rules } = this.#packed;
    this.unseen.fill(0);
    this.#due.fill(0);
    this.#wait.fill(0);
    for (let i = 0; i < cells[STOCK_LEFT]; i++) {
      this.unseen[stock[i]] = 1;
      this.#wait[stock[i]] = AT_HAND + this.#weights.dueUnseen;
    }
    const rounds = rules.emptyPileTakes === 'waste' ? KING_ROUNDS : 1;
    for (let round = 0; round < rounds; round++) {
      this.#reckonWaits();
      this.#reckonDues();
    }
  }

  /** Plays any move but a draw, and returns how much it changes the costs of the cards. */
  play(move: number): number {
    const to = targetOf(move);
    const card = cardOf(move);
    const before = this.#cardsCost(sourceOf(move), card);
    this.#packed.play(move);
    const after = to === FOUNDATION ? 0 : this.#cardsCost(to, card);
    return after - before;
  }

  /** The cost of the features that belong to the whole table, and not to one card. */
  tableCost(): number {
    const { cells, end } = this.#packed;
    const weights = this.#weights;
    const digging = this.#digging;
    let cost = this.#kingLock.holds() ? LOST : 0;
    let spaces = 0;
    /** A set, with one bit for each rank. */
    let topRanks = 0;
    for (let i = 0; i < FIRST_CARD; i++) digging[i] = ABSENT;
    for (let pile = FIRST_PILE; pile < end; pile++) {
      const top = cells[pile];
      if (!top) {
        cost += spaces ? weights.moreSpaces : weights.firstSpace;
        spaces++;
      }
      if (!top || this.unseen[top]) continue;
      const rankBit = 1 << rankOf(top);
      if (!(topRanks & rankBit)) cost += weights.topRank;
      topRanks |= rankBit;
      for (let card = top, depth = 0; card && card < ON_HIDDEN; card = cells[card], depth++) {
        const suit = suitOf(card);
        const rank = rankOf(card);
        const foundation = cells[suit] === rank - 1 ? suit : suit + 1;
        if (cells[foundation] === rank - 1 && depth < digging[foundation]) digging[foundation] = depth;
        const isLastCopy = cells[suit] >= rank;
        if (isLastCopy && cells[card] && rankOf(cells[card]) <= rank) {
          cost += rank < KING ? weights.lastCopy : weights.lastKing;
        }
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) if (digging[i] < ABSENT) cost += digging[i] * weights.dig;
    return cost;
  }

  /** A card waits longer if it is face down, or lies under a king that can leave only for a foundation. */
  #reckonWaits(): void {
    const { cells, end, rules } = this.#packed;
    const { dueKing, dueUnseen } = this.#weights;
    const kingsStay = rules.emptyPileTakes === 'waste';
    for (let pile = WASTE; pile < end; pile++) {
      let wait = AT_HAND;
      for (let card = cells[pile]; card; card = cells[card] & CARD_MASK) {
        const locksCardsIn = kingsStay && pile > WASTE && rankOf(card) === KING && cells[card];
        // Of two free kings, one that locks cards in should go first.
        this.#wait[card] = locksCardsIn ? wait - 1 : wait;
        if (locksCardsIn) wait = AT_HAND + 1 + Math.floor((this.#due[card] * dueKing) / 32);
        if (cells[card] >= ON_HIDDEN) {
          this.unseen[cells[card] & CARD_MASK] = 1;
          wait = AT_HAND + dueUnseen;
        }
      }
    }
  }

  /** A card's due is its rank, plus the longest wait among it and the cards that go up before it. */
  #reckonDues(): void {
    const due = this.#due;
    const wait = this.#wait;
    for (let suit = 0; suit < FIRST_CARD; suit += 2) {
      // Of two twins, the one that waits less goes to the suit's first foundation, and the other to its second.
      let firstWait = 0;
      let secondWait = 0;
      for (let card = FIRST_CARD + suit; card < CARD_END; card += NEXT_RANK) {
        const twin = card + 1;
        firstWait = Math.max(firstWait, Math.min(wait[card], wait[twin]));
        secondWait = Math.max(secondWait, wait[card], wait[twin]);
        const early = rankOf(card) * DUE_PER_RANK + firstWait;
        const lag = secondWait - firstWait + this.#weights.dueSecond;
        due[card] = due[twin] = early;
        if (wait[card] > wait[twin]) due[card] += lag;
        else if (wait[twin] > wait[card]) due[twin] += lag;
        else due[card] = due[twin] = early + Math.floor(lag / 2);
      }
    }
  }

  /** The costs of a pile's cards, from its top down to `lowest`. */
  #cardsCost(pile: number, lowest: number): number {
    const packed = this.#packed;
    const { cells } = packed;
    const weights = this.#weights;
    const due = this.#due;
    let cost = 0;
    for (let card = cells[pile]; ; card = cells[card]) {
      const below = cells[card];
      const lowness = KING - rankOf(card);
      let buried = 0;
      let buriedOfSuit = 0;
      for (let under = below & CARD_MASK; under; under = cells[under] & CARD_MASK) {
        if (this.unseen[under]) cost += weights.overHidden;
        else if (due[under] < due[card]) {
          buried++;
          if (isSameSuit(under, card)) buriedOfSuit++;
        }
      }
      if (pile === WASTE) {
        return (
          weights.wasteCard +
          lowness * weights.lowWaste +
          buried * weights.wasteBuried +
          buriedOfSuit * weights.wasteSuit +
          Math.floor((cells[STOCK_LEFT] * weights.wasteEarly) / 4)
        );
      }
      cost += weights.card + buried * weights.buriedCard + buriedOfSuit * weights.buriedSuit;
      if (buried) cost += weights.buries;
      if (!below) cost += weights.base + lowness * weights.lowBase;
      else if (below >= ON_HIDDEN) cost += weights.onHidden;
      else if (!packed.takes(below, card)) cost += weights.broken;
      else if (!isSameSuit(below, card)) cost += weights.offSuit;
      if (card === lowest) return cost;
    }
  }
}

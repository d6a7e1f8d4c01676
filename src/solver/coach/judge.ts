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

/** One rank, in the units of `#due`. */
const DUE_PER_RANK = 16;
/** The wait of a card that nothing holds back, in the same units. */
const AT_HAND = 2;
const KING_ROUNDS = 4;
const LOST = 1e6;
/** In `#digging`: the card is not face up on the tableau. */
const ABSENT = 255;

/**
 * Says how good the position on a packed position looks to a player. Lower is better. Of the hidden cards it knows only which
 * they are and how many lie where, and it treats twins alike and the piles in any order.
 */
export class Judge {
  /** By card: 1 if it was in the stock or face down at the last `look`. */
  readonly unseen = new Uint8Array(CARD_END);
  readonly #packed: PackedPosition;
  readonly #weights: Weights;
  readonly #kingLock: KingLock;
  /** By card: how soon it is expected to go up, and how long it has to wait before it can be reached. */
  readonly #due = new Int32Array(CARD_END);
  readonly #wait = new Int32Array(CARD_END);
  /** By foundation: how many cards cover the one that it needs next. */
  readonly #digging = new Uint8Array(FIRST_CARD);

  constructor(packed: PackedPosition, weights: Weights) {
    this.#packed = packed;
    this.#weights = weights;
    this.#kingLock = new KingLock(packed);
  }

  /** Takes stock before a plan. It notes nothing that a move between tableau piles changes, unless a card turns up. */
  look(): void {
    const { cells, stock, rules } = this.#packed;
    const kingsStay = rules.emptyPileTakes === 'waste';
    this.unseen.fill(0);
    this.#due.fill(0);
    this.#wait.fill(0);
    for (let i = cells[STOCK_LEFT]; i--;) {
      this.unseen[stock[i]] = 1;
      this.#wait[stock[i]] = AT_HAND + this.#weights.dueUnseen;
    }
    // A card may wait for a king, whose suit waits for another king. Each round follows that one step further.
    for (let round = kingsStay ? KING_ROUNDS : 1; round--;) {
      this.#reckonWaits(kingsStay);
      this.#reckonDues();
    }
  }

  /** Makes a move that is no draw, and returns what it changes in the costs of the cards. */
  play(move: number): number {
    const packed = this.#packed;
    const to = targetOf(move);
    const card = cardOf(move);
    const before = this.#cost(sourceOf(move), card);
    packed.play(move);
    return (to === FOUNDATION ? 0 : this.#cost(to, card)) - before;
  }

  /** The cost of what belongs to the position as a whole. */
  outlook(): number {
    const { cells, end } = this.#packed;
    const weights = this.#weights;
    const digging = this.#digging;
    let cost = this.#kingLock.holds() ? LOST : 0;
    let spaces = 0;
    let ranks = 0;
    for (let i = 0; i < FIRST_CARD; i++) digging[i] = ABSENT;
    for (let pile = FIRST_PILE; pile < end; pile++) {
      let card = cells[pile];
      if (!card) cost += spaces++ ? weights.moreSpaces : weights.firstSpace;
      if (!card || this.unseen[card]) continue;
      if (!(ranks & (1 << rankOf(card)))) cost += weights.host;
      ranks |= 1 << rankOf(card);
      for (let depth = 0; card && card < ON_HIDDEN; card = cells[card], depth++) {
        const suit = suitOf(card);
        const rank = rankOf(card);
        const foundation = cells[suit] === rank - 1 ? suit : suit + 1;
        if (cells[foundation] === rank - 1 && depth < digging[foundation]) digging[foundation] = depth;
        if (cells[suit] >= rank && cells[card] && rankOf(cells[card]) <= rank)
          cost += rank < KING ? weights.lastCopy : weights.lastKing;
      }
    }
    for (let i = 0; i < FIRST_CARD; i++) if (digging[i] < ABSENT) cost += digging[i] * weights.dig;
    return cost;
  }

  /** A card in a pile waits if it is face down, or lies under a king that can only leave for a foundation. */
  #reckonWaits(kingsStay: boolean): void {
    const { cells, end } = this.#packed;
    const { dueKing, dueUnseen } = this.#weights;
    for (let pile = WASTE; pile < end; pile++) {
      for (let card = cells[pile], wait = AT_HAND; card; card = cells[card] & CARD_MASK) {
        const locks = kingsStay && pile > WASTE && rankOf(card) === KING && cells[card];
        // Of two free kings, one that locks cards in should go first.
        this.#wait[card] = locks ? wait - 1 : wait;
        // `dueKing` is the share of the king's own due, in 32nds.
        if (locks) wait = AT_HAND + 1 + ((this.#due[card] * dueKing) >> 5);
        if (cells[card] >= ON_HIDDEN) {
          this.unseen[cells[card] & CARD_MASK] = 1;
          wait = AT_HAND + dueUnseen;
        }
      }
    }
  }

  /** A card is due by its rank, and later by the longest wait of any card up to it on its foundation. */
  #reckonDues(): void {
    const due = this.#due;
    const wait = this.#wait;
    for (let suit = 0; suit < FIRST_CARD; suit += 2) {
      for (let card = FIRST_CARD + suit, first = 0, second = 0; card < CARD_END; card += 8) {
        first = Math.max(first, Math.min(wait[card], wait[card + 1]));
        second = Math.max(second, wait[card], wait[card + 1]);
        // The twin that waits longer goes to the suit's second foundation, and bears its lag. Equals share it.
        const lag = second - first + this.#weights.dueSecond;
        const lead = Math.sign(wait[card] - wait[card + 1]);
        due[card] = rankOf(card) * DUE_PER_RANK + first + ((lag * (1 + lead)) >> 1);
        due[card + 1] = rankOf(card) * DUE_PER_RANK + first + ((lag * (1 - lead)) >> 1);
      }
    }
  }

  /** The costs of a pile's cards, from its top down to `lowest`. */
  #cost(pile: number, lowest: number): number {
    const packed = this.#packed;
    const { cells } = packed;
    const weights = this.#weights;
    const due = this.#due;
    let cost = 0;
    for (let card = cells[pile]; ; card = cells[card]) {
      const below = cells[card];
      const lowness = KING - rankOf(card);
      let buried = 0;
      let ownSuit = 0;
      for (let under = below & CARD_MASK; under; under = cells[under] & CARD_MASK) {
        if (this.unseen[under]) cost += weights.overHidden;
        else if (due[under] < due[card]) {
          buried++;
          if (!suitOf(under ^ card)) ownSuit++;
        }
      }
      if (pile === WASTE)
        return (
          weights.wasteCard +
          lowness * weights.lowWaste +
          buried * weights.wasteBuried +
          ownSuit * weights.wasteSuit +
          ((cells[STOCK_LEFT] * weights.wasteEarly) >> 2)
        );
      cost += weights.card + (buried && weights.buries) + buried * weights.buriedCard + ownSuit * weights.buriedSuit;
      if (!below) cost += weights.base + lowness * weights.lowBase;
      else if (below >= ON_HIDDEN) cost += weights.onHidden;
      else if (!packed.takes(below, card)) cost += weights.broken;
      else if (suitOf(below ^ card)) cost += weights.offSuit;
      if (card === lowest) return cost;
    }
  }
}

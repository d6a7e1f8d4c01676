import { ACE, KING, SUITS, type Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { variants, type Rules } from '../../engine/variants.js';
import { matesUnder } from './suit-sets.js';

// A card is one byte: rank × 8 + suit × 2 + deck. So `card ^ 1` is its twin, and `card + 8` follows it in its suit.
export const rankOf = (card: number): number => card >> 3;
/** The cell of the higher of the two foundations of a card's suit. The lower one is in the next cell. */
export const suitOf = (card: number): number => card & 6;
/** A card in a set of cards of one rank. */
export const bit = (card: number): number => 1 << (card & 7);

// A state is 128 cells. Cells 0 to 7 hold the heights of the foundations, and each card's own cell tells what it lies
// on. Those name no pile, so states that differ only in the order of their piles have the same first `KEY_WORDS`.
export const FIRST_CARD = 8;
export const CARD_END = 112;
export const STOCK_LEFT = 112;
/** A pile is known by the cell that holds its top card. */
export const WASTE = 115;
export const FIRST_PILE = 116;
const STATE_WORDS = 32;
export const KEY_WORDS = 29;

/** Added to a card's cell while the card beneath it is face down. */
export const ON_HIDDEN = 128;
export const CARD_MASK = 127;

// A move is its source, its destination and its lowest card. These two stand in for piles.
export const STOCK = 1;
export const FOUNDATION = 2;
export const packMove = (from: number, to: number, card: number): number => (from << 14) | (to << 7) | card;
export const sourceOf = (move: number): number => move >> 14;
export const targetOf = (move: number): number => (move >> 7) & CARD_MASK;
export const cardOf = (move: number): number => move & CARD_MASK;

/** The most that a state can hold. */
export const MAX_DECKS = 2;
export const MAX_PILES = STATE_WORDS * 4 - FIRST_PILE;

/** More than any position has: 13 sources, 12 destinations, and room for runs. */
const MAX_MOVES = 256;

const firstPile = (piles: number): number => FIRST_PILE + 31 - Math.clz32(piles & -piles);

/** A position in the compact form that searches change in place. */
export class PackedPosition {
  readonly words: Int32Array;
  readonly cells: Uint8Array;
  /** Where `listMoves` writes. */
  readonly moves = new Int32Array(MAX_MOVES);
  readonly rules: Rules;
  /** By `card & 7`: the cards of the next rank that it may be built on, and those with which it moves as a run. */
  readonly buildMates: Uint8Array;
  readonly runMates: Uint8Array;
  /** The stock at the start, top card last. */
  readonly stock: number[];
  /** One past the last tableau pile. */
  readonly end: number;
  readonly #start: Int32Array;
  /** By rank, with 0 for no card: the set of piles that have it on top. */
  readonly #tops = new Int32Array(KING + 2);

  /** `words` makes room for more than the usual state. */
  constructor({ variant, stock, waste, foundations, tableau }: Position, words = STATE_WORDS) {
    this.words = new Int32Array(words);
    const cells = (this.cells = new Uint8Array(this.words.buffer));
    const met = new Uint8Array(CARD_END);
    const encode = ({ rank, suit }: Card): number => {
      const face = rank * 8 + SUITS.indexOf(suit) * 2;
      return face + met[face]++;
    };
    const lay = (pile: number, cards: Card[], hidden: number): void =>
      cards.map(encode).forEach((card, depth) => {
        cells[card] = cells[pile] + (depth && depth <= hidden ? ON_HIDDEN : 0);
        cells[pile] = card;
      });
    this.rules = variants[variant];
    this.buildMates = matesUnder(this.rules.builds);
    this.runMates = matesUnder(this.rules.runs);
    this.end = FIRST_PILE + tableau.length;
    tableau.forEach(({ down, up }, pile) => lay(FIRST_PILE + pile, [...down, ...up], down.length));
    lay(WASTE, waste, 0);
    this.stock = stock.map(encode);
    cells[STOCK_LEFT] = stock.length;
    // One deck plays like two, of which one has gone up already.
    if (this.rules.decks === 1) for (let suit = 0; suit < FIRST_CARD; suit += 2) cells[suit] = KING;
    for (const card of foundations.flat()) this.raise(card.rank * 8 + SUITS.indexOf(card.suit) * 2);
    this.#start = this.words.slice();
  }

  /** Goes back to the position that the packed position was made from. */
  reset(): void {
    this.words.set(this.#start);
  }

  /** The cards of a pile, top card last. */
  cardsIn(pile: number): number[] {
    const cards = [];
    for (let card = this.cells[pile]; card; card = this.cells[card] & CARD_MASK) cards.unshift(card);
    return cards;
  }

  /** The height of the lowest foundation: `KING` once the game is won. */
  lowest(): number {
    const { cells } = this;
    return Math.min(cells[1], cells[3], cells[5], cells[7]);
  }

  nextDraw(): number {
    return this.stock[this.cells[STOCK_LEFT] - 1];
  }

  hasGoneUp(card: number): boolean {
    return this.cells[card] === card;
  }

  fitsFoundation(card: number): boolean {
    const needed = rankOf(card) - 1;
    return this.cells[suitOf(card)] === needed || this.cells[suitOf(card) + 1] === needed;
  }

  /** Whether a card may be built on `host`. A host that is face down, as a card's cell tells it, takes none. */
  takes(host: number, card: number): boolean {
    return rankOf(host) === rankOf(card) + 1 && (this.buildMates[card & 7] & bit(host)) !== 0;
  }

  /**
   * Whether playing a card up can never spoil a win. Its twin does not compete for the place, as even the lower
   * foundation of the suit takes it; and no card needs to lie on it, as each that could has gone up or is safe too.
   */
  isSafe(card: number): boolean {
    const { cells } = this;
    const below = rankOf(card) - 1;
    if (cells[suitOf(card) + 1] !== below) return false;
    for (let suit = 0; suit < FIRST_CARD; suit += 2) {
      const guest = below * 8 + suit;
      if (cells[suit + 1] < below && this.takes(card, guest) && !this.isSafe(guest)) return false;
    }
    return true;
  }

  /** A move that `isSafe`, or 0. Aces are always safe, so this also supplies the forced ones. */
  safeMove(): number {
    for (let pile = WASTE; pile < this.end; pile++) {
      const card = this.cells[pile];
      if (this.isSafe(card)) return packMove(pile, FOUNDATION, card);
    }
    return 0;
  }

  /** The card beneath this one if the two move as a run, or 0. */
  runsOn(card: number): number {
    const below = this.cells[card];
    return this.runMates[card & 7] & bit(below) && rankOf(below) === rankOf(card) + 1 ? below : 0;
  }

  /** Whether a move puts a card on a foundation, takes one off the waste or turns one up. None can be taken back. */
  advances(move: number): boolean {
    return targetOf(move) === FOUNDATION || sourceOf(move) === WASTE || this.cells[cardOf(move)] >= ON_HIDDEN;
  }

  /** Writes the legal moves to `moves`, and returns their number. */
  listMoves(): number {
    const { cells, moves, end } = this;
    const anyFills = this.rules.emptyPileTakes === 'any';
    let count = 0;
    const tops = this.#tops;
    for (let rank = 0; rank <= KING; rank++) tops[rank] = 0;
    for (let pile = end; pile-- > FIRST_PILE;) {
      tops[rankOf(cells[pile])] |= 1 << (pile - FIRST_PILE);
    }
    // Empty piles are all alike, so the first stands for the rest.
    const empty = tops[0] && firstPile(tops[0]);
    for (let from = WASTE; from < end; from++) {
      let card = cells[from];
      if (card && this.fitsFoundation(card)) moves[count++] = packMove(from, FOUNDATION, card);
      // An ace is better off on a foundation than anywhere else, and one is always free for it.
      if (rankOf(card) === ACE) continue;
      for (; card; card = from === WASTE ? 0 : this.runsOn(card)) {
        for (let hosts = tops[rankOf(card) + 1]; hosts; hosts &= hosts - 1) {
          const to = firstPile(hosts);
          if (this.buildMates[card & 7] & bit(cells[to])) moves[count++] = packMove(from, to, card);
        }
        // Moving a whole pile to an empty one changes nothing.
        if (empty && (from === WASTE || (anyFills && cells[card]))) moves[count++] = packMove(from, empty, card);
      }
    }
    if (cells[STOCK_LEFT]) moves[count++] = packMove(STOCK, WASTE, this.nextDraw());
    return count;
  }

  /** Makes a legal move. */
  play(move: number): void {
    const { cells } = this;
    const from = sourceOf(move);
    const to = targetOf(move);
    const card = cardOf(move);
    let top = card;
    if (from === STOCK) cells[STOCK_LEFT]--;
    else {
      top = cells[from];
      cells[from] = cells[card] & CARD_MASK;
    }
    if (to === FOUNDATION) {
      // No card lies on itself, so this marks one that has gone up.
      cells[card] = card;
      this.raise(card);
    } else {
      cells[card] = cells[to];
      cells[to] = top;
    }
  }

  /** Counts a card onto the foundation that takes it. */
  raise(card: number): void {
    const suit = suitOf(card);
    this.cells[this.cells[suit] === rankOf(card) - 1 ? suit : suit + 1]++;
  }
}

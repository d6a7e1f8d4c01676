import { ACE, KING, SUITS, type Card } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import { variants, type Rules } from '../../engine/variants.js';
import { matesUnder } from './suit-sets.js';

// Words of the solver: a card's *twin* is the same card of the other deck. When one card is built on another, the
// upper is the *rider* and the lower its *carrier*. A *space* is an empty tableau pile. A *line* is a series of moves.

// A card is one byte: rank × 8 + suit × 2 + deck. So `card ^ 1` is its twin, and `card + 8` follows it in its suit.
export const rankOf = (card: number): number => card >> 3;
/** A suit is 0, 2, 4 or 6: the cell of the higher of its two foundations. The lower one is in the next cell. */
export const suitOf = (card: number): number => card & 6;
/** A set of cards of one rank is a byte. This is the card's bit in it. */
export const bit = (card: number): number => 1 << (card & 7);

// A *state* is a position in 128 cells of one byte:
//   0 to 7      the heights of the foundations
//   8 to 111    for each card, the card beneath it: 0 for none, and the card itself once it has gone up
//   112         the number of cards left in the stock
//   115 to 127  the top cards of the waste and of the tableau piles
export const FIRST_CARD = 8;
export const CARD_END = 112;
export const STOCK_LEFT = 112;
/** A pile's number is the cell that holds its top card. */
export const WASTE = 115;
export const FIRST_PILE = 116;
const STATE_WORDS = 32;
/** States are compared by this many 32-bit words. These end before the tableau piles, so their order is ignored. */
export const KEY_WORDS = 29;

/** Added to a card's cell while the card beneath it is face down. */
export const ON_HIDDEN = 128;
export const CARD_MASK = 127;

// A move is one number that holds a source, a target and the lowest card that moves. The stock and the foundations
// have no cell for a top card, so moves name them by these two numbers.
export const STOCK = 1;
export const FOUNDATION = 2;
export const packMove = (from: number, to: number, card: number): number => (from << 14) | (to << 7) | card;
export const sourceOf = (move: number): number => move >> 14;
export const targetOf = (move: number): number => (move >> 7) & CARD_MASK;
export const cardOf = (move: number): number => move & CARD_MASK;

/** The largest game that fits into a state. */
export const MAX_DECKS = 2;
export const MAX_PILES = STATE_WORDS * 4 - FIRST_PILE;

/** No position has this many moves: there are 13 sources and 12 targets, and the rest is room for runs. */
const MAX_MOVES = 256;

const firstTwin = ({ rank, suit }: Card): number => rank * 8 + SUITS.indexOf(suit) * 2;

/** The first of a set of tableau piles, in which each pile is one bit. */
const firstPile = (piles: number): number => FIRST_PILE + 31 - Math.clz32(piles & -piles);

/** A position held as a state, with the moves that change it in place. */
export class PackedPosition {
  /** The state, and the same memory byte by byte. */
  readonly words: Int32Array;
  readonly cells: Uint8Array;
  /** `listMoves` writes the moves here. */
  readonly moves = new Int32Array(MAX_MOVES);
  readonly rules: Rules;
  /** By `card & 7`: the set of cards of the next rank that the card may be built on. */
  readonly buildMates: Uint8Array;
  /** By `card & 7`: the set of cards of the next rank with which the card moves as a run. */
  readonly runMates: Uint8Array;
  /** The stock at the start, top card last. */
  readonly stock: number[];
  /** One past the last tableau pile. */
  readonly end: number;
  readonly #start: Int32Array;
  /** By rank: the set of piles with that rank on top. Rank 0 has the spaces. */
  readonly #tops = new Int32Array(KING + 2);

  /** `words` is the size of the state. Only a `Blur` needs a larger one. */
  constructor({ variant, stock, waste, foundations, tableau }: Position, words = STATE_WORDS) {
    this.words = new Int32Array(words);
    this.cells = new Uint8Array(this.words.buffer);
    const { cells } = this;
    const copiesMet = new Uint8Array(CARD_END);
    const encode = (card: Card): number => {
      const first = firstTwin(card);
      const deck = copiesMet[first]++;
      return first + deck;
    };
    const lay = (pile: number, cards: Card[], faceDown: number): void =>
      cards.map(encode).forEach((card, index) => {
        const isOnHidden = index > 0 && index <= faceDown;
        cells[card] = cells[pile] + (isOnHidden ? ON_HIDDEN : 0);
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
    // A game with one deck is held as a game with two, whose other deck has gone up already.
    if (this.rules.decks === 1) for (let suit = 0; suit < FIRST_CARD; suit += 2) cells[suit] = KING;
    for (const card of foundations.flat()) this.raise(firstTwin(card));
    this.#start = this.words.slice();
  }

  /** Goes back to the position that the constructor was given. */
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

  /** How many cards have not gone up. */
  cardsOut(): number {
    let count = 0;
    for (let foundation = 0; foundation < FIRST_CARD; foundation++) count += KING - this.cells[foundation];
    return count;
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

  /** Whether `rider` may be built on `carrier`. False if `ON_HIDDEN` has been added to `carrier`. */
  takes(carrier: number, rider: number): boolean {
    return rankOf(carrier) === rankOf(rider) + 1 && (this.buildMates[rider & 7] & bit(carrier)) !== 0;
  }

  /**
   * Whether playing a card up can never spoil a win. Two things must hold. Both foundations of its suit have reached
   * the rank below, so its twin has a place too. And each possible rider has gone up, or is safe itself.
   */
  isSafe(card: number): boolean {
    const { cells } = this;
    const below = rankOf(card) - 1;
    if (cells[suitOf(card) + 1] !== below) return false;
    for (let suit = 0; suit < FIRST_CARD; suit += 2) {
      const rider = below * 8 + suit;
      if (cells[suit + 1] < below && this.takes(card, rider) && !this.isSafe(rider)) return false;
    }
    return true;
  }

  /** A move that plays a safe card up, or 0. Aces are always safe, so this covers the forced aces too. */
  safeMove(): number {
    for (let pile = WASTE; pile < this.end; pile++) {
      const card = this.cells[pile];
      if (this.isSafe(card)) return packMove(pile, FOUNDATION, card);
    }
    return 0;
  }

  /** Whether `rider` moves as a run with `carrier`, when it lies on it. */
  runsWith(carrier: number, rider: number): boolean {
    return (this.runMates[rider & 7] & bit(carrier)) !== 0 && rankOf(carrier) === rankOf(rider) + 1;
  }

  /** The card beneath this one if the two move as a run, or 0. */
  runsOn(card: number): number {
    const below = this.cells[card];
    return this.runsWith(below, card) ? below : 0;
  }

  /** Whether a move puts a card on a foundation, takes one off the waste or turns one up. */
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
    for (let pile = FIRST_PILE; pile < end; pile++) {
      tops[rankOf(cells[pile])] |= 1 << (pile - FIRST_PILE);
    }
    // Spaces are all alike, so only moves to the first are listed.
    const space = tops[0] ? firstPile(tops[0]) : 0;
    for (let from = WASTE; from < end; from++) {
      let card = cells[from];
      if (card && this.fitsFoundation(card)) moves[count++] = packMove(from, FOUNDATION, card);
      // An ace is better off on a foundation than anywhere else, and one is always free for it.
      if (rankOf(card) === ACE) continue;
      while (card) {
        for (let piles = tops[rankOf(card) + 1]; piles; piles &= piles - 1) {
          const to = firstPile(piles);
          if (this.buildMates[card & 7] & bit(cells[to])) moves[count++] = packMove(from, to, card);
        }
        // Moving a whole pile to a space would change nothing, so the card must lie on another.
        if (space && (from === WASTE || (anyFills && cells[card]))) moves[count++] = packMove(from, space, card);
        card = from === WASTE ? 0 : this.runsOn(card);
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

  /** Adds one to the height of the foundation that takes the card. */
  raise(card: number): void {
    const suit = suitOf(card);
    const foundation = this.cells[suit] === rankOf(card) - 1 ? suit : suit + 1;
    this.cells[foundation]++;
  }
}

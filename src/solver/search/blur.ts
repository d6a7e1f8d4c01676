import { KING } from '../../engine/cards.js';
import type { Position } from '../../engine/position.js';
import {
  bit,
  PackedPosition,
  CARD_MASK,
  cardOf,
  FIRST_CARD,
  FIRST_PILE,
  ON_HIDDEN,
  packMove,
  rankOf,
  STOCK,
  STOCK_LEFT,
  targetOf,
  WASTE,
} from './packed.js';
import { StateSet } from './state-set.js';
import { matesUnder } from './suit-sets.js';

/** The number of empty piles. */
const SPACES = STOCK_LEFT + 1;
// In place of the piles, a blurred state has four cells for each rank. The first three are sets of cards.
/** Tableau cards on which no particular card lies. */
const OPEN = FIRST_PILE;
/** The open cards among which the `FLOATING` cards of the rank below have their hosts. */
const SHARED = OPEN + 14;
/** Cards that lie on one of the `SHARED` cards of the rank above, no matter which. */
const FLOATING = SHARED + 15;
/** How many of the floating cards lie on the bare table instead: that many bits of each lane. */
const GROUNDED = FLOATING + 14;
const WORDS = 44;

// A move goes to a host card, or is one of these. The last three concern some floating card of the lane.
const TO_SPACE = 0;
const DRAW = 1;
const UP = 2;
const UP_FROM_GROUND = 3;
const GROUND_TO_HOST = 4;
const HOST_TO_GROUND = 5;

const SIZES = Uint8Array.from({ length: 256 }, (_, set) => set.toString(2).replaceAll('0', '').length);
const oneOf = (rank: number, set: number): number => rank * 8 + 31 - Math.clz32(set);

/**
 * A loss proof: an exhaustive search of an easier game, which forgets on which host a card lies once it could lie on
 * several. One blurred state stands for all those arrangements, which are what swamps a plain search. It allows every
 * move that any of them allows, so if it cannot be won then none of them can. A blurred win proves nothing.
 *
 * A *lane* is the cards of a rank that have the same hosts: all eight, those of a colour, or two twins. Cards float only
 * within their lane. Where hosts overlap, as with "any suit but its own", the easier game builds on any suit.
 *
 * Where an empty pile takes any card, nearly every card can be shuffled sooner or later. A *coarse* blur suits those
 * games: it forgets at once, and does not even know which cards lie on the bare table.
 */
export class Blur {
  /** Whether any move so far has put a card on a foundation, taken one off the waste or turned one up. */
  hasAdvanced = false;
  readonly #packed: PackedPosition;
  /** Each state's parent is the one to expand after it, which makes a stack of them. */
  readonly #states: StateSet;
  readonly #coarse: boolean;
  /** As the packed position's `buildMates`, in the easier game. */
  readonly #mates: Uint8Array;
  readonly #lanes: number[];
  /** By rank: the cards that may be uncovered, and those that may be lifted, alone or as a run. */
  readonly #free = new Uint8Array(KING + 2);
  readonly #liftable = new Uint8Array(KING + 2);
  #next = -1;

  constructor(position: Position, capacity: number, coarse = false) {
    const packed = (this.#packed = new PackedPosition(position, WORDS));
    const { cells } = packed;
    this.#states = new StateSet(packed.words, WORDS, capacity);
    this.#coarse = coarse;
    const hostSets = [...new Set(packed.buildMates)];
    const overlap = hostSets.length * SIZES[hostSets[0]] > FIRST_CARD;
    this.#mates = overlap ? matesUnder('any-suit') : packed.buildMates;
    this.#lanes = [...new Set(this.#mates)];
    const tops = cells.slice(FIRST_PILE, packed.end);
    cells.fill(0, FIRST_PILE);
    for (const card of tops) {
      if (card) cells[OPEN + rankOf(card)] |= bit(card);
      else cells[SPACES]++;
    }
    this.#blur();
    this.#add();
  }

  /** Expands one more state. Returns how the proof has ended, if it has. */
  step(): 'lost' | 'unprovable' | 'full' | undefined {
    const packed = this.#packed;
    const states = this.#states;
    const state = this.#next;
    if (state < 0) return 'lost';
    this.#next = states.parents[state];
    states.load(state);
    if (packed.lowest() === KING) return 'unprovable';
    this.#blur();
    for (let i = this.#listMoves(); i--; states.load(state)) {
      if (states.size === states.parents.length) return 'full';
      const to = targetOf(packed.moves[i]);
      this.#play(cardOf(packed.moves[i]), to);
      // These change nothing that could let a card float.
      if (to !== DRAW && to !== GROUND_TO_HOST && to !== HOST_TO_GROUND) this.#blur();
      this.#add();
    }
    return undefined;
  }

  #add(): void {
    if (this.#states.add(this.#next, 0)) this.#next = this.#states.size - 1;
  }

  /** The cards of the next rank, or of the one below, that are built together with these. */
  #matesOf(cards: number): number {
    return this.#mates[31 - Math.clz32(cards)];
  }

  /** How many shared cards of a lane bear no floating card. */
  #spare(rank: number, lane: number): number {
    const { cells } = this.#packed;
    const guests = this.#matesOf(lane);
    const hosted = SIZES[cells[FLOATING + rank - 1] & guests] - SIZES[cells[GROUNDED + rank - 1] & guests];
    return SIZES[cells[SHARED + rank] & lane] - hosted;
  }

  /** Any shared card may be the uncovered one, unless the floating cards need them all. */
  #freeCards(rank: number, lane: number): number {
    const { cells } = this.#packed;
    return rank > KING ? 0 : cells[OPEN + rank] & lane & ~(this.#spare(rank, lane) ? 0 : cells[SHARED + rank]);
  }

  /** Lets every card float that could change hosts. From the aces up, as that frees a card of the next rank. */
  #blur(): void {
    const packed = this.#packed;
    for (let rank = packed.lowest() + 1, runs = 0; rank <= KING; rank++) {
      this.#free[rank] = 0;
      this.#liftable[rank] = runs;
      runs = 0;
      for (const lane of this.#lanes) runs |= this.#blurLane(rank, lane);
    }
  }

  /** Returns the cards of the next rank that may be lifted with a run on them. */
  #blurLane(rank: number, lane: number): number {
    const packed = this.#packed;
    const { cells } = packed;
    const coarse = this.#coarse;
    const above = this.#matesOf(lane);
    const liftable = (this.#liftable[rank] |= this.#free[rank] |= this.#freeCards(rank, lane)) & lane;
    const mayChangeHost = coarse || this.#freeCards(rank + 1, above);
    let runs = 0;
    for (let rest = (coarse ? cells[OPEN + rank] & lane : liftable) & ~cells[FLOATING + rank]; rest;) {
      const card = oneOf(rank, rest);
      const below = cells[card];
      rest ^= bit(card);
      if (below ? mayChangeHost && rankOf(below) === rank + 1 && bit(below) & above : coarse) this.#float(card, below);
      else if (packed.runsOn(card)) runs |= bit(below);
    }
    if (rank === KING) return 0;
    const floating = cells[FLOATING + rank] & lane;
    if (!floating) cells[SHARED + rank + 1] &= ~above;
    else if (coarse || (mayChangeHost && liftable & floating)) {
      cells[SHARED + rank + 1] = (cells[SHARED + rank + 1] & ~above) | (cells[OPEN + rank + 1] & above);
    }
    for (let rest = packed.rules.runsMove ? liftable & floating : 0; rest; rest ^= bit(oneOf(0, rest))) {
      runs |= packed.runMates[oneOf(0, rest)] & cells[SHARED + rank + 1];
    }
    return runs;
  }

  #float(card: number, host: number): void {
    const { cells } = this.#packed;
    const rank = rankOf(card);
    cells[card] = 0;
    cells[FLOATING + rank] |= bit(card);
    if (host) {
      cells[OPEN + rank + 1] |= bit(host);
      cells[SHARED + rank + 1] |= bit(host);
    } else this.#countGrounded(card, true);
  }

  /** Counts one more or one fewer in the card's lane. The count fills the lane's bits from the highest down. */
  #countGrounded(card: number, isMore: boolean): void {
    const { cells } = this.#packed;
    const cell = GROUNDED + rankOf(card);
    const lane = this.#matesOf(this.#mates[card & 7]);
    const count = cells[cell] & lane;
    cells[cell] ^= isMore ? bit(oneOf(0, lane ^ count)) : count & -count;
  }

  #listMoves(): number {
    const packed = this.#packed;
    const { cells, moves } = packed;
    const coarse = this.#coarse;
    const waste = cells[WASTE];
    let count = 0;
    for (let rank = packed.lowest() + 1; rank <= KING; rank++) {
      for (const lane of this.#lanes) {
        const above = this.#matesOf(lane);
        const floating = cells[FLOATING + rank] & lane;
        const grounded = SIZES[cells[GROUNDED + rank] & lane];
        const hosted = SIZES[floating] - grounded;
        const hosts = this.#free[rank + 1] & above;
        const fromWaste = rankOf(waste) === rank ? bit(waste) & lane : 0;
        if (grounded && hosts && this.#liftable[rank] & floating) {
          // With a host to spare, the space is worth more: the next rule can hand it back whenever hosts run out.
          const isBest = this.#spare(rank + 1, above) > 1;
          if (isBest) count = 0;
          moves[count++] = packMove(0, GROUND_TO_HOST, oneOf(rank, lane));
          if (isBest) return count;
        }
        // This frees a host, so it can wait until none is free. In return, it is allowed even for a covered card.
        if (coarse && hosted && !hosts && cells[SPACES])
          moves[count++] = packMove(0, HOST_TO_GROUND, oneOf(rank, lane));
        for (let rest = (this.#liftable[rank] & lane) | fromWaste; rest;) {
          const card = oneOf(rank, rest);
          const floats = floating & bit(card);
          rest ^= bit(card);
          if ((this.#free[rank] | fromWaste) & bit(card) && packed.fitsFoundation(card)) {
            // A safe card is uncovered in every arrangement: one that lay on it would be safe too, and met before it.
            const isSafe = packed.isSafe(card);
            if (isSafe) count = 0;
            if (!floats || hosted) moves[count++] = packMove(0, UP, card);
            if (floats && grounded) moves[count++] = packMove(0, UP_FROM_GROUND, card);
            if (isSafe) return count;
            // A coarse blur cannot tell floating twins apart, so one stands for both.
            if (floats && coarse) rest &= ~(floating & bit(card ^ 1));
          }
          // One host stands for all, as the card then floats among them.
          if (hosts && !floats) moves[count++] = packMove(0, oneOf(rank + 1, hosts), card);
          // In a coarse blur, a card that floats or can come to float reaches a space by `HOST_TO_GROUND`.
          const mayFill = coarse ? !hosts && !floats : card === waste || packed.rules.emptyPileTakes === 'any';
          if (cells[SPACES] && mayFill) moves[count++] = packMove(0, TO_SPACE, card);
        }
      }
    }
    if (cells[STOCK_LEFT]) moves[count++] = packMove(0, DRAW, packed.nextDraw());
    return count;
  }

  #play(card: number, to: number): void {
    const packed = this.#packed;
    const { cells } = packed;
    const rank = rankOf(card);
    if (to === DRAW) return packed.play(packMove(STOCK, WASTE, card));
    if (to >= UP_FROM_GROUND && to <= HOST_TO_GROUND) {
      this.#countGrounded(card, to === HOST_TO_GROUND);
      cells[SPACES] += to === HOST_TO_GROUND ? -1 : 1;
      if (to !== UP_FROM_GROUND) return;
    }
    this.#lift(card);
    if (to === UP || to === UP_FROM_GROUND) {
      cells[OPEN + rank] &= ~bit(card);
      cells[SHARED + rank] &= ~bit(card);
      this.hasAdvanced = true;
      return packed.raise(card);
    }
    // A card that has moved alone is known to be uncovered.
    if (!packed.rules.runsMove) cells[SHARED + rank] &= ~bit(card);
    if (to === TO_SPACE) cells[SPACES]--;
    else if (cells[SHARED + rank + 1] & bit(to)) cells[FLOATING + rank] |= bit(card);
    else {
      cells[card] = to;
      cells[OPEN + rank + 1] ^= bit(to);
    }
  }

  #lift(card: number): void {
    const { cells } = this.#packed;
    const below = cells[card] & CARD_MASK;
    if (card === cells[WASTE] || cells[card] >= ON_HIDDEN) this.hasAdvanced = true;
    if (card === cells[WASTE]) {
      cells[WASTE] = below;
      cells[OPEN + rankOf(card)] |= bit(card);
    } else if (below) cells[OPEN + rankOf(below)] |= bit(below);
    else if (!(cells[FLOATING + rankOf(card)] & bit(card))) cells[SPACES]++;
    cells[FLOATING + rankOf(card)] &= ~bit(card);
    cells[card] = 0;
  }
}

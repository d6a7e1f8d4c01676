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

/** The cell that holds the number of spaces. */
const SPACES = STOCK_LEFT + 1;
// A blurred state has no tableau piles. In their place it has these four rows of cells, with one cell for each rank.
/** The set of tableau cards on which no known card lies. A floating card may lie on them. */
const OPEN = FIRST_PILE;
/** The set of open cards that may be carrying the floating cards of the rank below. */
const SHARED = OPEN + 14;
/** The set of cards that each lie on some shared card of the rank above. The state does not say on which. */
const FLOATING = SHARED + 15;
/** How many floating cards of each lane lie at the bottom of a pile instead. That many of the lane's bits are set. */
const GROUNDED = FLOATING + 14;
const WORDS = 44;

// The target of a move is a carrier, or one of these. The last three also change the lane's count of grounded cards.
const TO_SPACE = 0;
const DRAW = 1;
const UP = 2;
const UP_FROM_GROUND = 3;
const GROUND_TO_CARRIER = 4;
const CARRIER_TO_GROUND = 5;

/** By set of cards: how many it holds. */
const SIZES = Uint8Array.from({ length: 256 }, (_, set) => set.toString(2).replaceAll('0', '').length);
/** The card of a rank that has the highest bit in a set. */
const oneOf = (rank: number, set: number): number => rank * 8 + 31 - Math.clz32(set);

/** `lost` is a proof. `unprovable` means that the easier game can be won, and `full` that memory ran out. */
export type BlurVerdict = 'lost' | 'unprovable' | 'full';

/**
 * A loss proof that searches the whole of an easier game. Once a card could lie on any of several carriers, that game
 * forgets on which one it lies: the card *floats*. One blurred state so stands for many arrangements, which would swamp
 * a plain search. It allows every move that any of them allows. So if it cannot be won, none of them can.
 *
 * A *lane* is the cards of a rank that have the same carriers: all eight, the four of a colour, or two twins. Where
 * such sets overlap, as with "any suit but its own", the easier game builds on any suit.
 *
 * Where a space takes any card, nearly every card can change its carrier sooner or later. A *coarse* blur suits those
 * games. It lets every built card float at once, and also every card at the bottom of a pile.
 */
export class Blur {
  /** Whether any move so far has put a card on a foundation, taken one off the waste or turned one up. */
  hasAdvanced = false;
  readonly #packed: PackedPosition;
  /** The states form a stack: `#next` is the top, and each state's parent is the one to expand after it. */
  readonly #states: StateSet;
  readonly #coarse: boolean;
  /** The `buildMates` of the easier game. */
  readonly #mates: Uint8Array;
  readonly #lanes: number[];
  /** By rank: the set of cards that are uncovered in some arrangement. */
  readonly #free = new Uint8Array(KING + 2);
  /** By rank: the set of cards that can be lifted in some arrangement, alone or with a run on them. */
  readonly #liftable = new Uint8Array(KING + 2);
  #next = -1;

  constructor(position: Position, capacity: number, coarse = false) {
    const packed = new PackedPosition(position, WORDS);
    this.#packed = packed;
    const { cells } = packed;
    this.#states = new StateSet(packed.words, WORDS, capacity);
    this.#coarse = coarse;
    const carrierSets = [...new Set(packed.buildMates)];
    const overlap = carrierSets.length * SIZES[carrierSets[0]] > FIRST_CARD;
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

  /** Expands one more state. Returns the verdict once there is one. */
  step(): BlurVerdict | undefined {
    const packed = this.#packed;
    const states = this.#states;
    const state = this.#next;
    if (state < 0) return 'lost';
    this.#next = states.parents[state];
    states.load(state);
    if (packed.lowest() === KING) return 'unprovable';
    this.#blur();
    for (let i = this.#listMoves() - 1; i >= 0; i--) {
      if (states.size === states.parents.length) return 'full';
      const to = targetOf(packed.moves[i]);
      this.#play(cardOf(packed.moves[i]), to);
      // These three moves cannot make a card float.
      if (to !== DRAW && to !== GROUND_TO_CARRIER && to !== CARRIER_TO_GROUND) this.#blur();
      this.#add();
      states.load(state);
    }
    return undefined;
  }

  #add(): void {
    if (this.#states.add(this.#next, 0)) this.#next = this.#states.size - 1;
  }

  /** The lane that carries a lane. The same set, one rank lower, is the lane that rides on it. */
  #matesOf(lane: number): number {
    return this.#mates[31 - Math.clz32(lane)];
  }

  /** How many shared cards of a lane carry no floating card. */
  #spare(rank: number, lane: number): number {
    const { cells } = this.#packed;
    const riders = this.#matesOf(lane);
    const carried = SIZES[cells[FLOATING + rank - 1] & riders] - SIZES[cells[GROUNDED + rank - 1] & riders];
    return SIZES[cells[SHARED + rank] & lane] - carried;
  }

  /** The cards of a lane that may be uncovered. Shared cards count, unless the floating cards need all of them. */
  #freeCards(rank: number, lane: number): number {
    if (rank > KING) return 0;
    const { cells } = this.#packed;
    const open = cells[OPEN + rank] & lane;
    return this.#spare(rank, lane) ? open : open & ~cells[SHARED + rank];
  }

  /** Floats every card that could change its carrier. Low ranks go first, since a floating card frees its carrier. */
  #blur(): void {
    let underRuns = 0;
    for (let rank = this.#packed.lowest() + 1; rank <= KING; rank++) {
      this.#free[rank] = 0;
      this.#liftable[rank] = underRuns;
      underRuns = 0;
      for (const lane of this.#lanes) underRuns |= this.#blurLane(rank, lane);
    }
  }

  /** Floats the cards of one lane. Returns the set of cards of the next rank that may be lifted with a run on them. */
  #blurLane(rank: number, lane: number): number {
    const packed = this.#packed;
    const { cells } = packed;
    const coarse = this.#coarse;
    const above = this.#matesOf(lane);
    this.#free[rank] |= this.#freeCards(rank, lane);
    this.#liftable[rank] |= this.#free[rank];
    const liftable = this.#liftable[rank] & lane;
    const mayChangeCarrier = coarse || this.#freeCards(rank + 1, above) !== 0;
    let underRuns = 0;
    let rest = (coarse ? cells[OPEN + rank] & lane : liftable) & ~cells[FLOATING + rank];
    while (rest) {
      const card = oneOf(rank, rest);
      const below = cells[card];
      rest ^= bit(card);
      const isBuilt = rankOf(below) === rank + 1 && (bit(below) & above) !== 0;
      const floats = below ? isBuilt && mayChangeCarrier : coarse;
      if (floats) this.#float(card, below);
      else if (packed.runsOn(card)) underRuns |= bit(below);
    }
    if (rank === KING) return 0;
    const floating = cells[FLOATING + rank] & lane;
    if (!floating) cells[SHARED + rank + 1] &= ~above;
    else if (coarse || (mayChangeCarrier && liftable & floating)) {
      cells[SHARED + rank + 1] = (cells[SHARED + rank + 1] & ~above) | (cells[OPEN + rank + 1] & above);
    }
    if (!packed.rules.runsMove) return underRuns;
    for (let riders = liftable & floating; riders; riders ^= bit(oneOf(0, riders))) {
      underRuns |= packed.runMates[oneOf(0, riders)] & cells[SHARED + rank + 1];
    }
    return underRuns;
  }

  #float(card: number, carrier: number): void {
    const { cells } = this.#packed;
    const rank = rankOf(card);
    cells[card] = 0;
    cells[FLOATING + rank] |= bit(card);
    if (carrier) {
      cells[OPEN + rank + 1] |= bit(carrier);
      cells[SHARED + rank + 1] |= bit(carrier);
    } else this.#countGrounded(card, true);
  }

  /** Counts one grounded card more or fewer in the card's lane. The count fills the lane's bits, highest first. */
  #countGrounded(card: number, isMore: boolean): void {
    const { cells } = this.#packed;
    const cell = GROUNDED + rankOf(card);
    const lane = this.#matesOf(this.#mates[card & 7]);
    const count = cells[cell] & lane;
    cells[cell] ^= isMore ? bit(oneOf(0, lane ^ count)) : count & -count;
  }

  /** Writes the moves of the easier game to `packed.moves`, and returns their number. */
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
        const carried = SIZES[floating] - grounded;
        const carriers = this.#free[rank + 1] & above;
        const fromWaste = rankOf(waste) === rank ? bit(waste) & lane : 0;
        if (grounded && carriers && this.#liftable[rank] & floating) {
          // With a carrier to spare, this move is the only one needed: it gains a space, and the next rule can undo it.
          const isBest = this.#spare(rank + 1, above) > 1;
          if (isBest) count = 0;
          moves[count++] = packMove(0, GROUND_TO_CARRIER, oneOf(rank, lane));
          if (isBest) return count;
        }
        // This move only frees a carrier, so it waits until none is free.
        // The card may be covered by then, so a covered card may make the move too.
        if (coarse && carried && !carriers && cells[SPACES])
          moves[count++] = packMove(0, CARRIER_TO_GROUND, oneOf(rank, lane));
        let rest = (this.#liftable[rank] & lane) | fromWaste;
        while (rest) {
          const card = oneOf(rank, rest);
          const floats = floating & bit(card);
          rest ^= bit(card);
          if ((this.#free[rank] | fromWaste) & bit(card) && packed.fitsFoundation(card)) {
            // A safe card is uncovered in every arrangement: its rider would be safe too, and be found first.
            const isSafe = packed.isSafe(card);
            if (isSafe) count = 0;
            if (!floats || carried) moves[count++] = packMove(0, UP, card);
            if (floats && grounded) moves[count++] = packMove(0, UP_FROM_GROUND, card);
            if (isSafe) return count;
            // A coarse blur cannot tell floating twins apart, so one stands for both.
            if (floats && coarse) rest &= ~(floating & bit(card ^ 1));
          }
          // A move to one carrier is enough, since the card then floats among all of them.
          if (carriers && !floats) moves[count++] = packMove(0, oneOf(rank + 1, carriers), card);
          // In a coarse blur, a card that floats or can come to float reaches a space by `CARRIER_TO_GROUND`.
          const mayFill = coarse ? !carriers && !floats : card === waste || packed.rules.emptyPileTakes === 'any';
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
    if (to >= UP_FROM_GROUND && to <= CARRIER_TO_GROUND) {
      this.#countGrounded(card, to === CARRIER_TO_GROUND);
      cells[SPACES] += to === CARRIER_TO_GROUND ? -1 : 1;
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

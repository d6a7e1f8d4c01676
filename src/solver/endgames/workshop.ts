import { deal } from '../../engine/deal.js';
import type { VariantId } from '../../engine/variants.js';
import { DetourSearch, NEAREST_FIRST } from '../par/detour-search.js';
import { DetourBound } from '../par/detours.js';
import { KingLock } from '../search/king-lock.js';
import { PackedPosition } from '../search/packed.js';
import type { Shape } from './shape.js';
import { builtCards, firstDraft, layOut, positionOf, varied, type Dice, type Draft } from './draft.js';
import { Examiner, type PickedEndgame } from './examiner.js';
import { habitsFail } from './habits.js';

/** How many changes are tried in each of the two stages. */
const CHANGES = 3000;
/** The detours that a draft must plainly need. With more it is seldom winnable, and never short. */
const MIN_NEEDED = 5;
const MAX_NEEDED = 8;

/** A jam has at most this many legal moves, and is proven lost within this many states. */
const JAM_MOVES = 3;
const JAM_STATES = 12;
/** In a draft's cost, one fault weighs as much as this many legal moves. */
const FAULT_COST = 10;
/** One change in this many may make the draft a little worse, which gets it out of a rut. */
const SETBACK_ODDS = 30;

/** A lost draft is loosened until a player can reach this many states. The more it has, the more false trails. */
const ENOUGH_ROOM = 24;
const MAX_ROOM = 72;
const WIN_STATES = 256;
/** Every habit must get stuck with more than this many cards still out. */
const STUCK_CARDS = 18;

/** How far a number lies outside a range. */
const distance = (value: number, min: number, max: number): number => Math.max(0, min - value, value - max);

/**
 * Makes endgames of one game. A random position is nearly always plainly won or plainly lost, and traps lie on the
 * border between the two. So this jams a position, and then loosens it until it can just be won.
 */
export class Workshop {
  readonly #variant: VariantId;
  readonly #dice: Dice;
  readonly #packed: PackedPosition;
  readonly #bound: DetourBound;
  readonly #search: DetourSearch;
  readonly #examiner: Examiner;

  constructor(variant: VariantId, dice: Dice) {
    // Only the rules and the empty stock matter, since each draft replaces the cards.
    const packed = new PackedPosition({ ...deal(variant, 1), stock: [] });
    this.#variant = variant;
    this.#dice = dice;
    this.#packed = packed;
    this.#bound = new DetourBound(packed);
    this.#search = new DetourSearch(packed, NEAREST_FIRST, WIN_STATES);
    this.#examiner = new Examiner(packed);
  }

  /** Makes one attempt, from new foundations. */
  *attempt(shape: Shape): Generator<void, PickedEndgame | undefined> {
    const jam = yield* this.#jam(shape);
    return jam && (yield* this.#loosen(jam, shape));
  }

  /** Changes a random draft toward fewer legal moves, until it is lost. */
  *#jam(shape: Shape): Generator<void, Draft | undefined> {
    const packed = this.#packed;
    let draft = firstDraft(packed.rules, shape.cards, this.#dice);
    let cost = Infinity;
    for (let change = 0; change < CHANGES; change++) {
      yield;
      const next = this.#tryChange(draft);
      const allowed = this.#dice(SETBACK_ODDS) ? cost : cost + 1;
      const moves = packed.listMoves();
      const nextCost = moves + this.#faults(next, shape, (allowed - moves) / FAULT_COST) * FAULT_COST;
      if (nextCost > allowed) continue;
      draft = next;
      cost = nextCost;
      if (cost <= JAM_MOVES && (yield* this.#search.run(JAM_STATES)) === 'lost') return draft;
    }
    return undefined;
  }

  /** Keeps the changes that leave the draft lost but roomy, and examines those that make it winnable. */
  *#loosen(jam: Draft, shape: Shape): Generator<void, PickedEndgame | undefined> {
    let draft = jam;
    let room = 0;
    for (let change = 0; change < CHANGES; change++) {
      yield;
      const next = this.#tryChange(draft);
      if (this.#faults(next, shape, 0) || !habitsFail(this.#packed, STUCK_CARDS)) continue;
      const outcome = yield* this.#search.run();
      const { size } = this.#search;
      if (outcome === 'lost' && size >= room && size <= MAX_ROOM) {
        draft = next;
        room = Math.min(size, ENOUGH_ROOM);
      }
      // The line at hand need not be the shortest, but testing it first spares most of the dearer tests.
      if (typeof outcome === 'string' || !(yield* this.#examiner.isTricky(outcome))) continue;
      const endgame = yield* this.#examiner.examine(positionOf(this.#variant, next));
      if (endgame) return endgame;
    }
    return undefined;
  }

  /** A changed copy of the draft, which becomes the working state. */
  #tryChange(draft: Draft): Draft {
    const next = varied(this.#packed, draft, this.#dice);
    layOut(this.#packed, next);
    return next;
  }

  /** How far the working draft is from its shape, or from any hope of a win. Stops counting once past `limit`. */
  #faults(draft: Draft, { minWaste, maxWaste, minBuilt }: Shape, limit: number): number {
    const packed = this.#packed;
    let faults = distance(draft.piles[0].length, minWaste, maxWaste);
    if (faults <= limit) faults += distance(builtCards(packed, draft), minBuilt, Infinity);
    if (faults <= limit) faults += distance(this.#bound.count(), MIN_NEEDED, MAX_NEEDED);
    if (faults <= limit && packed.rules.emptyPileTakes === 'waste' && new KingLock(packed).holds()) faults++;
    return faults;
  }
}

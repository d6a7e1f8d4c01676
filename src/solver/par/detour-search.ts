import { KING } from '../../engine/cards.js';
import { KEY_WORDS, type PackedPosition } from '../search/packed.js';
import { Queues } from '../search/queues.js';
import { lineTo, type Outcome } from '../search/search.js';
import { StateSet } from '../search/state-set.js';
import { DetourBound, isDetour } from './detours.js';

/** The queue has room for this many untried moves for each state. */
const MOVES_PER_STATE = 12;
const MOVES_PER_BATCH = 32;

/** The priority of a state, from the detours that led to it, those that it still needs, and its cards that are not up. */
export type Order = (made: number, needed: number, cardsOut: number) => number;

/** This is A*: the first win that it finds is a shortest one. Among equals, it goes on nearest to the end. */
export const SHORTEST_FIRST: Order = (made, needed, cardsOut) =>
  (made + needed) * 64 + Math.min(63, needed * 2 + cardsOut);

/** Finds a win sooner, but a longer one. */
export const NEAREST_FIRST: Order = (made, needed, cardsOut) => made + needed * 3 + cardsOut * 2;

/** Best-first search that counts detours. It costs next to nothing to start, so it suits many small positions. */
export class DetourSearch {
  readonly #packed: PackedPosition;
  readonly #order: Order;
  readonly #bound: DetourBound;
  readonly #states: StateSet;
  readonly #queues: Queues;
  /** By state: the detours that led to it. */
  readonly #detours: Int32Array;

  /** `capacity` is the most states that a run may visit. It must be a power of two. */
  constructor(packed: PackedPosition, order: Order, capacity: number) {
    this.#packed = packed;
    this.#order = order;
    this.#bound = new DetourBound(packed);
    this.#states = new StateSet(packed.words, KEY_WORDS, capacity);
    this.#queues = new Queues(1, capacity * MOVES_PER_STATE);
    this.#detours = new Int32Array(capacity);
  }

  /** How many states the last run has visited. */
  get size(): number {
    return this.#states.size;
  }

  /** Searches from the packed position as it now stands, and leaves it so. */
  *run(limit = this.#detours.length): Generator<void, Outcome> {
    const packed = this.#packed;
    const start = packed.words.slice();
    this.#states.clear();
    this.#queues.clear();
    this.#visit(0, 0, 0);
    let outcome;
    for (let moves = 1; !outcome; moves++) {
      if (moves % MOVES_PER_BATCH === 0) yield;
      outcome = this.#step(limit);
    }
    packed.words.set(start);
    if (outcome !== 'won') return outcome;
    const line = lineTo(packed, this.#states, this.size - 1);
    packed.words.set(start);
    return line;
  }

  /** Tries one more move. */
  #step(limit: number): 'won' | 'lost' | 'unknown' | undefined {
    const packed = this.#packed;
    const queues = this.#queues;
    if (packed.lowest() === KING) return 'won';
    if (this.size >= limit || !queues.hasRoom(packed.moves.length)) return 'unknown';
    if (!queues.pop(0)) return 'lost';
    const { state, move } = queues;
    this.#states.load(state);
    packed.play(move);
    this.#visit(state, move, this.#detours[state] + Number(isDetour(move)));
    return undefined;
  }

  /** Plays the safe cards up. If the state is then new, this stores it and queues its moves. */
  #visit(parent: number, move: number, detours: number): void {
    const packed = this.#packed;
    for (let safe = packed.safeMove(); safe; safe = packed.safeMove()) packed.play(safe);
    const state = this.size;
    if (!this.#states.add(parent, move)) return;
    this.#detours[state] = detours;
    const needed = this.#bound.count();
    const cardsOut = packed.cardsOut();
    for (let i = packed.listMoves() - 1; i >= 0; i--) {
      const next = packed.moves[i];
      const detour = Number(isDetour(next));
      const priority = this.#order(detours + detour, needed + this.#bound.change(next), cardsOut + detour);
      this.#queues.push(0, priority, state, next);
    }
  }
}

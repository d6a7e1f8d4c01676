import { KING } from '../../engine/cards.js';
import { Evaluation } from './evaluation.js';
import { KingLock } from './king-lock.js';
import {
  CARD_MASK,
  cardOf,
  FOUNDATION,
  KEY_WORDS,
  rankOf,
  sourceOf,
  STOCK,
  STOCK_LEFT,
  targetOf,
  WASTE,
  type PackedPosition,
} from './packed.js';
import { Queues } from './queues.js';
import { scramble, StateSet } from './state-set.js';
import type { SearchWeights } from './weights.js';

/** The queues have room for this many untried moves for each state. */
const MOVES_PER_STATE = 6;
const COST_PER_PRIORITY = 32;
/** Added to every cost, since a nearly won position can cost less than zero and a priority cannot. */
const COST_FLOOR = 8000;

/** How a search has ended: with a winning line, with a proof that there is none, or with neither. */
export type Outcome = number[] | 'lost' | 'unknown';

/** Plays the line to a state, from where the search began. The stored path lacks the safe moves, so this adds them. */
export function lineTo(packed: PackedPosition, states: StateSet, state: number): number[] {
  const path = states.pathTo(state);
  const line: number[] = [];
  while (true) {
    const move = packed.safeMove() || path.shift();
    if (!move) return line;
    line.push(move);
    packed.play(move);
  }
}

/**
 * Best-first search with one queue for each size of the stock. The queues take turns. Every draw makes a position look
 * worse, so with a single queue the search would never leave the opening.
 *
 * States form a *group* if they differ only in which fitting cards their cards are built on. Each visit to a group
 * raises its cost. Otherwise the countless arrangements of one good-looking position would crowd out all others.
 */
export class Search {
  readonly #packed: PackedPosition;
  readonly #kingLock: KingLock;
  readonly #states: StateSet;
  readonly #queues: Queues;
  /** By state. */
  readonly #costs: Int32Array;
  readonly #groups: Int32Array;
  /** By the hash of a group. Two groups may share a hash, which only makes them cost too much. */
  readonly #visits: Int32Array;
  #weights!: SearchWeights;
  #evaluation!: Evaluation;
  #limit = 0;
  #turn = 0;
  /** The queue whose turn it is. */
  #queue = 0;
  #visitsLeftInTurn = 0;
  /** The cost and the group of the working state. */
  #cost = 0;
  #group = 0;

  constructor(packed: PackedPosition, kingLock: KingLock, capacity: number) {
    this.#packed = packed;
    this.#kingLock = kingLock;
    this.#states = new StateSet(packed.words, KEY_WORDS, capacity);
    this.#queues = new Queues(packed.stock.length + 1, capacity * MOVES_PER_STATE);
    this.#costs = new Int32Array(capacity);
    this.#groups = new Int32Array(capacity);
    this.#visits = new Int32Array(capacity * 2);
  }

  /** Begins an attempt that may visit `limit` states. A queue's turn lasts for `turn` visits. `Evaluation` explains `toll`. */
  start(weights: SearchWeights, limit: number, { turn = 4 + (limit >> 10), toll = 0 } = {}): Outcome | undefined {
    this.#packed.reset();
    this.#states.clear();
    this.#queues.clear();
    this.#visits.fill(0);
    this.#weights = weights;
    this.#evaluation = new Evaluation(this.#packed, weights, toll);
    this.#limit = limit;
    this.#turn = turn;
    this.#queue = 0;
    this.#visitsLeftInTurn = 0;
    this.#group = 0;
    this.#cost = this.#evaluation.total() + COST_FLOOR;
    return this.#visit(0, 0);
  }

  /** Tries one more move. */
  step(): Outcome | undefined {
    const packed = this.#packed;
    const queues = this.#queues;
    if (this.#states.size >= this.#limit || !queues.hasRoom(packed.moves.length)) return 'unknown';
    if (!this.#popMove()) return 'lost';
    const { state, move } = queues;
    this.#states.load(state);
    this.#cost = this.#costs[state];
    this.#group = this.#groups[state];
    this.#play(move);
    const kingWentUp = targetOf(move) === FOUNDATION && rankOf(cardOf(move)) === KING;
    return kingWentUp && this.#kingLock.holds() ? undefined : this.#visit(state, move);
  }

  /** Pops the next move to try. Returns false if all queues are empty: every move from every state has been tried. */
  #popMove(): boolean {
    const fullStock = this.#packed.stock.length;
    for (let turns = 0; turns <= fullStock + 1; turns++) {
      if (this.#visitsLeftInTurn > 0 && this.#queues.pop(this.#queue)) return true;
      this.#queue = this.#queue > 0 ? this.#queue - 1 : fullStock;
      // Much of the game is played after the last draw, so the queue of the empty stock gets a longer turn.
      this.#visitsLeftInTurn = this.#queue > 0 ? this.#turn : this.#turn * 20;
    }
    return false;
  }

  /**
   * A group is a sum of hashes: one for each card drawn, each that has left its first place, and each gone up.
   * Adding 256 or 128 gives each of the three its own hash. `card | 1` makes twins count alike on a foundation.
   */
  #groupAfter(move: number): number {
    const card = cardOf(move);
    const below = this.#packed.cells[card] & CARD_MASK;
    let group = this.#group;
    if (sourceOf(move) === STOCK) group += scramble(card + 256);
    else if (sourceOf(move) === WASTE || (below && !this.#packed.takes(below, card))) group += scramble(card);
    if (targetOf(move) === FOUNDATION) group += scramble((card | 1) + 128);
    return group & (this.#visits.length - 1);
  }

  #play(move: number): void {
    this.#cost += this.#evaluation.change(move);
    this.#group = this.#groupAfter(move);
    this.#packed.play(move);
  }

  /** Plays the safe cards up. If the state is then new, this stores it and queues its moves. */
  #visit(parent: number, move: number): Outcome | undefined {
    const packed = this.#packed;
    const evaluation = this.#evaluation;
    for (let safe = packed.safeMove(); safe; safe = packed.safeMove()) this.#play(safe);
    const state = this.#states.size;
    if (!this.#states.add(parent, move)) return undefined;
    if (packed.lowest() === KING) {
      packed.reset();
      return lineTo(packed, this.#states, state);
    }
    this.#visitsLeftInTurn--;
    this.#costs[state] = this.#cost;
    this.#groups[state] = this.#group;
    this.#visits[this.#group]++;
    const cost = this.#cost + evaluation.outlook();
    const queue = packed.cells[STOCK_LEFT];
    let lastCard = 0;
    for (let i = packed.listMoves() - 1; i >= 0; i--) {
      const next = packed.moves[i];
      const repeats = this.#visits[this.#groupAfter(next)] * this.#weights.repeat;
      const change = evaluation.change(next, cardOf(next) === lastCard);
      const estimate = cost + change + evaluation.spacesAfter(next) + repeats;
      this.#queues.push(sourceOf(next) === STOCK ? queue - 1 : queue, (estimate / COST_PER_PRIORITY) | 0, state, next);
      lastCard = cardOf(next);
    }
    return undefined;
  }
}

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

const MOVES_PER_STATE = 6;
const COST_PER_PRIORITY = 32;
/** Keeps the costs of nearly won positions above zero. */
const COST_FLOOR = 8000;

/** How a search has ended: with a winning line, with a proof that there is none, or with neither. */
export type Outcome = number[] | 'lost' | 'unknown';

/**
 * Best-first search with one queue for each size of the stock, served in turn. A single queue would spend itself on
 * polishing the opening, since every draw makes a position look worse.
 *
 * States that differ only by shuffles, which move a card from one host to another, are at the same *stage*. Each visit
 * to a stage makes it dearer, or the countless shuffles of one good-looking position would crowd out all else.
 */
export class Search {
  readonly #packed: PackedPosition;
  readonly #kingLock: KingLock;
  readonly #states: StateSet;
  readonly #queues: Queues;
  /** By state. */
  readonly #costs: Int32Array;
  readonly #stages: Int32Array;
  /** By the hash of a stage. Two stages that collide only look dearer than they are. */
  readonly #visits: Int32Array;
  #weights!: SearchWeights;
  #evaluation!: Evaluation;
  #limit = 0;
  #queue = 0;
  /** How many more states the present queue may visit before the next has its turn. */
  #turn = 0;
  #cost = 0;
  #stage = 0;

  constructor(packed: PackedPosition, kingLock: KingLock, capacity: number) {
    this.#packed = packed;
    this.#kingLock = kingLock;
    this.#states = new StateSet(packed.words, KEY_WORDS, capacity);
    this.#queues = new Queues(packed.stock.length + 1, capacity * MOVES_PER_STATE);
    this.#costs = new Int32Array(capacity);
    this.#stages = new Int32Array(capacity);
    this.#visits = new Int32Array(capacity * 2);
  }

  /** Begins an attempt that may visit `limit` states. */
  start(weights: SearchWeights, limit: number): Outcome | undefined {
    this.#packed.reset();
    this.#states.clear();
    this.#queues.clear();
    this.#visits.fill(0);
    this.#weights = weights;
    this.#evaluation = new Evaluation(this.#packed, weights);
    this.#limit = limit;
    this.#queue = this.#turn = this.#stage = 0;
    this.#cost = this.#evaluation.total() + COST_FLOOR;
    return this.#visit(0, 0);
  }

  /** Tries one more move. */
  step(): Outcome | undefined {
    const packed = this.#packed;
    const queues = this.#queues;
    if (this.#states.size >= this.#limit || !queues.hasRoom(packed.moves.length)) return 'unknown';
    for (let idle = 0; this.#turn <= 0 || !queues.pop(this.#queue); idle++) {
      // Every move from every state has been tried.
      if (idle > packed.stock.length) return 'lost';
      const width = 4 + (this.#limit >> 10);
      this.#queue = (this.#queue || packed.stock.length + 1) - 1;
      // Much of the game is still to play after the last draw.
      this.#turn = this.#queue ? width : width * 20;
    }
    const { state, move } = queues;
    this.#states.load(state);
    this.#cost = this.#costs[state];
    this.#stage = this.#stages[state];
    this.#play(move);
    const kingWentUp = targetOf(move) === FOUNDATION && rankOf(cardOf(move)) === KING;
    return kingWentUp && this.#kingLock.holds() ? undefined : this.#visit(state, move);
  }

  /** A sum of hashes: of the cards drawn, of those that have left where they were dealt, and of those gone up. */
  #stageAfter(move: number): number {
    const card = cardOf(move);
    const below = this.#packed.cells[card] & CARD_MASK;
    let stage = this.#stage;
    if (sourceOf(move) === STOCK) stage += scramble(card + 256);
    else if (sourceOf(move) === WASTE || (below && !this.#packed.takes(below, card))) stage += scramble(card);
    if (targetOf(move) === FOUNDATION) stage += scramble((card | 1) + 128);
    return stage & (this.#visits.length - 1);
  }

  #play(move: number): void {
    this.#cost += this.#evaluation.change(move);
    this.#stage = this.#stageAfter(move);
    this.#packed.play(move);
  }

  #visit(parent: number, move: number): Outcome | undefined {
    const packed = this.#packed;
    const evaluation = this.#evaluation;
    for (let safe; (safe = packed.safeMove());) this.#play(safe);
    const state = this.#states.size;
    if (!this.#states.add(parent, move)) return undefined;
    if (packed.lowest() === KING) return this.#lineTo(state);
    this.#turn--;
    this.#costs[state] = this.#cost;
    this.#stages[state] = this.#stage;
    this.#visits[this.#stage]++;
    const cost = this.#cost + evaluation.outlook();
    const queue = packed.cells[STOCK_LEFT];
    for (let i = packed.listMoves(), last = 0; i--; last = cardOf(packed.moves[i])) {
      const next = packed.moves[i];
      const repeats = this.#visits[this.#stageAfter(next)] * this.#weights.repeat;
      const estimate = cost + evaluation.change(next, cardOf(next) === last) + evaluation.spacesAfter(next) + repeats;
      this.#queues.push(sourceOf(next) === STOCK ? queue - 1 : queue, (estimate / COST_PER_PRIORITY) | 0, state, next);
    }
    return undefined;
  }

  #lineTo(state: number): number[] {
    const packed = this.#packed;
    const line: number[] = [];
    packed.reset();
    for (let move of [0, ...this.#states.pathTo(state)]) {
      for (move ||= packed.safeMove(); move; move = packed.safeMove()) {
        line.push(move);
        packed.play(move);
      }
    }
    return line;
  }
}

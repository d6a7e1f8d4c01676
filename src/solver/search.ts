import { KING } from '../engine/cards.js';
import { sourceOf, STOCK, STOCK_LEFT, type Board } from './board.js';
import { Evaluation } from './evaluation.js';
import { Queues } from './queues.js';
import { StateSet } from './state-set.js';
import type { Weights } from './weights.js';

const MOVES_PER_STATE = 6;

/**
 * Best-first search with one queue for each size of the stock, served in turn. A single queue would spend itself on
 * polishing the opening, since every draw makes a position look worse.
 */
export class Search {
  readonly capacity: number;
  /** The winning moves, once found. */
  line: number[] | undefined;
  readonly #board: Board;
  readonly #states: StateSet;
  readonly #queues: Queues;
  readonly #costs: Int32Array;
  #evaluation!: Evaluation;
  #queue = 0;
  #turn = 0;
  #width = 0;
  #limit = 0;

  constructor(board: Board, capacity: number) {
    this.capacity = capacity;
    this.#board = board;
    this.#states = new StateSet(board.words, capacity);
    this.#queues = new Queues(board.stock.length + 1, capacity * MOVES_PER_STATE);
    this.#costs = new Int32Array(capacity);
  }

  /** Begins an attempt that may visit `limit` states. */
  start(weights: Weights, limit: number): void {
    this.#board.reset();
    this.#states.clear();
    this.#queues.clear();
    this.#evaluation = new Evaluation(this.#board, weights);
    this.#limit = limit;
    this.#width = 4 + (limit >> 10);
    this.#queue = this.#board.stock.length;
    this.#turn = this.#width;
    this.#visit(0, 0, 0);
  }

  /** Tries one more move. Returns how the attempt has ended, if it has. */
  step(): 'won' | 'lost' | 'unknown' | undefined {
    const board = this.#board;
    const queues = this.#queues;
    if (this.line) return 'won';
    if (this.#states.size >= this.#limit || !queues.hasRoom(board.moves.length)) return 'unknown';
    for (let idle = 0; this.#turn <= 0 || !queues.pop(this.#queue); idle++) {
      // Every move from every state has been tried.
      if (idle > board.stock.length) return 'lost';
      this.#queue = (this.#queue || board.stock.length + 1) - 1;
      this.#turn = this.#queue ? this.#width : this.#width * 8 + 60;
    }
    const { state, move } = queues;
    this.#states.load(state);
    this.#visit(state, move, this.#costs[state] + this.#play(move));
    return undefined;
  }

  #play(move: number): number {
    const change = this.#evaluation.change(move);
    this.#board.play(move);
    return change;
  }

  #visit(parent: number, move: number, cost: number): void {
    const board = this.#board;
    const evaluation = this.#evaluation;
    for (let safe; (safe = board.safeMove());) cost += this.#play(safe);
    const state = this.#states.size;
    if (!this.#states.add(parent, move)) return;
    if (board.lowest() === KING) this.line = this.#lineTo(state);
    this.#turn--;
    this.#costs[state] = cost;
    cost += evaluation.outlook();
    const queue = board.cells[STOCK_LEFT];
    for (let i = board.listMoves(); i--;) {
      const next = board.moves[i];
      const estimate = cost + evaluation.change(next) + evaluation.spacesAfter(next);
      this.#queues.push(sourceOf(next) === STOCK ? queue - 1 : queue, (estimate >> 4) + 2400, state, next);
    }
  }

  #lineTo(state: number): number[] {
    const board = this.#board;
    const line: number[] = [];
    board.reset();
    for (let move of [0, ...this.#states.pathTo(state)]) {
      for (move ||= board.safeMove(); move; move = board.safeMove()) {
        line.push(move);
        board.play(move);
      }
    }
    return line;
  }
}

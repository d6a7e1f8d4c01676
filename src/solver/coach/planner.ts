import { KING } from '../../engine/cards.js';
import {
  cardOf,
  FOUNDATION,
  KEY_WORDS,
  ON_HIDDEN,
  packMove,
  sourceOf,
  STOCK,
  STOCK_LEFT,
  targetOf,
  WASTE,
  type Board,
} from '../board.js';
import { StateSet } from '../state-set.js';
import { Judge } from './judge.js';
import type { Weights } from './weights.js';

/** With the stock empty, one plan may have to reach to the end of the game, and gets this many times the states. */
const ENDGAME = 8;

interface Node {
  state: number;
  /** What the moves so far have changed in the cards' costs, and that with the outlook. */
  cost: number;
  estimate: number;
  /** Whether a card has gone up, left the waste or been turned. */
  hasAdvanced: boolean;
}

/**
 * Plans by best-first search among the moves that need no unseen card.
 *
 * A plan that is made afresh after each move never circles. Until a move advances, the judge's opinion of a state does
 * not depend on where the search began, and among equals the oldest state is first. So a search from further along a
 * plan tries only states that the first one tried, and finds the rest of that plan or a better end.
 */
export class Planner {
  readonly #board: Board;
  readonly #judge: Judge;
  readonly #states: StateSet;
  readonly #effort: number;

  /** `effort` is the number of states for a plan: a power of two. */
  constructor(board: Board, weights: Weights, effort: number) {
    this.#board = board;
    this.#judge = new Judge(board, weights);
    this.#states = new StateSet(board.words, KEY_WORDS, Math.max(512, effort * ENDGAME * 2));
    this.#effort = effort;
  }

  /** The moves to make on the board as it stands. They advance or end with a draw, and stop where a card turns up. */
  *plan(): Generator<void, number[]> {
    const board = this.#board;
    const { cells } = board;
    const judge = this.#judge;
    const states = this.#states;
    const stock = cells[STOCK_LEFT];
    /** The best is last. */
    const open: Node[] = [];
    let best: Node | undefined;
    const advances = (move: number): boolean =>
      targetOf(move) === FOUNDATION || sourceOf(move) === WASTE || cells[cardOf(move)] >= ON_HIDDEN;

    const visit = (parent: number, move: number, cost: number, hasAdvanced: boolean): void => {
      for (let next = move; (next ||= this.#safeMove()); next = 0) {
        hasAdvanced ||= advances(next);
        cost += judge.play(next);
      }
      const state = states.size;
      if (!states.add(parent, move)) return;
      const estimate = board.lowest() === KING ? -1e9 : cost + judge.outlook();
      const node = { state, cost, estimate, hasAdvanced };
      if ((stock || hasAdvanced) && !(best && best.estimate <= estimate)) best = node;
      let low = 0;
      for (let high = open.length; low < high;) {
        const middle = (low + high) >> 1;
        if (open[middle].estimate > estimate) low = middle + 1;
        else high = middle;
      }
      open.splice(low, 0, node);
    };

    const start = board.words.slice();
    if (states.size) states.clear();
    judge.look();
    visit(0, 0, 0, false);
    for (
      let node;
      states.size < this.#effort * (stock ? 1 : ENDGAME) && best?.estimate !== -1e9 && (node = open.pop());
    ) {
      yield;
      states.load(node.state);
      for (let i = board.listMoves(); i--;) {
        const move = board.moves[i];
        const to = targetOf(move);
        if (judge.unseen[cardOf(move)] || (to > WASTE && judge.unseen[cells[to]])) continue;
        visit(node.state, move, node.cost, node.hasAdvanced);
        states.load(node.state);
      }
    }

    const line: number[] = [];
    board.words.set(start);
    for (let move of best ? [0, ...states.pathTo(best.state)] : []) {
      for (; (move ||= this.#safeMove()); move = 0) {
        const turns = cells[cardOf(move)] >= ON_HIDDEN;
        line.push(move);
        board.play(move);
        if (turns) return line;
      }
    }
    if (stock && !best?.hasAdvanced) {
      const draw = packMove(STOCK, WASTE, board.nextDraw());
      line.push(draw);
      board.play(draw);
    }
    return line;
  }

  #safeMove(): number {
    const board = this.#board;
    for (let pile = WASTE; pile < board.end; pile++) {
      const card = board.cells[pile];
      if (board.isSafe(card) && !this.#judge.unseen[card]) return packMove(pile, FOUNDATION, card);
    }
    return 0;
  }
}

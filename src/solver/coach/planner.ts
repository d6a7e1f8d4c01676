import { KING } from '../../engine/cards.js';
import {
  cardOf,
  FIRST_PILE,
  FOUNDATION,
  KEY_WORDS,
  ON_HIDDEN,
  packMove,
  STOCK,
  STOCK_LEFT,
  targetOf,
  WASTE,
  type PackedPosition,
} from '../search/packed.js';
import { StateSet } from '../search/state-set.js';
import { Judge } from './judge.js';
import type { Weights } from './weights.js';

/** With the stock empty, one plan may have to reach to the end of the game, and gets this many times the states. */
const ENDGAME = 8;
const WON = -1e9;

interface Candidate {
  state: number;
  /** What the moves so far have changed in the cards' costs, and that with the outlook. */
  cost: number;
  estimate: number;
  hasAdvanced: boolean;
}

/** Keeps the best candidate last, and the oldest of equals. */
function enqueue(open: Candidate[], candidate: Candidate): void {
  let low = 0;
  for (let high = open.length; low < high;) {
    const middle = (low + high) >> 1;
    if (open[middle].estimate > candidate.estimate) low = middle + 1;
    else high = middle;
  }
  open.splice(low, 0, candidate);
}

/**
 * Plans by best-first search among the moves that need no unseen card.
 *
 * Plans that are made afresh after each move never circle. Until a move advances, a state's estimate does not depend on
 * where the search began, and among equals the oldest goes first. So a search from further along a plan needs only
 * states that the first one tried, and finds the rest of that plan or a better end. A cost for each move, or for
 * states that were met before, would break this.
 */
export class Planner {
  readonly #packed: PackedPosition;
  readonly #judge: Judge;
  readonly #states: StateSet;
  readonly #effort: number;

  /** `effort` is the number of states for a plan: a power of two. */
  constructor(packed: PackedPosition, weights: Weights, effort: number) {
    this.#packed = packed;
    this.#judge = new Judge(packed, weights);
    // The last state to be tried may add a whole list of moves.
    this.#states = new StateSet(packed.words, KEY_WORDS, Math.max(effort * ENDGAME, packed.moves.length) * 2);
    this.#effort = effort;
  }

  /** Makes a plan's moves on the packed position, and returns them. They advance or end with a draw, and stop where a card turns up. */
  *play(): Generator<void, number[]> {
    const packed = this.#packed;
    const { cells } = packed;
    const start = packed.words.slice();
    const best = yield* this.#search();
    const line: number[] = [];
    packed.words.set(start);
    if (!best) return line;
    const path = [0, ...this.#states.pathTo(best.state)];
    if (!best.hasAdvanced) path.push(packMove(STOCK, WASTE, packed.nextDraw()));
    for (let move of path) {
      for (; (move ||= this.#safeMove()); move = 0) {
        const turnsUp = cells[cardOf(move)] >= ON_HIDDEN;
        line.push(move);
        packed.play(move);
        if (turnsUp) return line;
      }
    }
    return line;
  }

  /** The state that looks best. With nothing left to draw, only one that has advanced will do. */
  *#search(): Generator<void, Candidate | undefined> {
    const packed = this.#packed;
    const { cells } = packed;
    const judge = this.#judge;
    const states = this.#states;
    const canDraw = cells[STOCK_LEFT] > 0;
    const limit = this.#effort * (canDraw ? 1 : ENDGAME);
    const open: Candidate[] = [];
    let best: Candidate | undefined;

    const visit = (parent: number, move: number, cost: number, hasAdvanced: boolean): void => {
      for (let next = move; (next ||= this.#safeMove()); next = 0) {
        hasAdvanced ||= packed.advances(next);
        cost += judge.play(next);
      }
      const state = states.size;
      if (!states.add(parent, move)) return;
      const estimate = packed.lowest() === KING ? WON : cost + judge.outlook();
      const candidate = { state, cost, estimate, hasAdvanced };
      if ((canDraw || hasAdvanced) && (!best || estimate < best.estimate)) best = candidate;
      enqueue(open, candidate);
    };

    if (states.size) states.clear();
    judge.look();
    visit(0, 0, 0, false);
    for (let next; states.size < limit && best?.estimate !== WON && (next = open.pop());) {
      yield;
      states.load(next.state);
      for (let i = packed.listMoves(); i--;) {
        const move = packed.moves[i];
        const to = targetOf(move);
        // This leaves out the draw too.
        if (judge.unseen[cardOf(move)] || (to >= FIRST_PILE && judge.unseen[cells[to]])) continue;
        visit(next.state, move, next.cost, next.hasAdvanced);
        states.load(next.state);
      }
    }
    return best;
  }

  /** As the packed position's own, among the cards that have been seen. */
  #safeMove(): number {
    const packed = this.#packed;
    for (let pile = WASTE; pile < packed.end; pile++) {
      const card = packed.cells[pile];
      if (packed.isSafe(card) && !this.#judge.unseen[card]) return packMove(pile, FOUNDATION, card);
    }
    return 0;
  }
}

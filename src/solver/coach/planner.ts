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

/** Once the stock is empty, a plan may have to reach the end of the game. It then gets this many times the states. */
const EMPTY_STOCK_EFFORT = 8;
const WON = -1e9;

/** A state that the search has reached. */
interface Candidate {
  state: number;
  /** How much the moves that lead here have changed the costs of the cards. */
  cost: number;
  /** `cost`, plus the cost of the table as a whole. Lower is better. */
  estimate: number;
  hasAdvanced: boolean;
}

/** Inserts a candidate so that the best one is last. Of equal ones, the oldest is last. */
function enqueue(open: Candidate[], candidate: Candidate): void {
  let low = 0;
  let high = open.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (open[middle].estimate > candidate.estimate) low = middle + 1;
    else high = middle;
  }
  open.splice(low, 0, candidate);
}

/**
 * Plans by best-first search among the moves that need no unseen card. A move *advances* if it plays a card up, takes
 * one off the waste or turns one up.
 *
 * A player who plans afresh after each move never circles. Until a move advances, a state's estimate does not depend on
 * where the search began, and the oldest of equal states goes first. So a search from further along a plan finds the
 * rest of that plan, or a better end. A cost for each move would break this.
 */
export class Planner {
  readonly #packed: PackedPosition;
  readonly #judge: Judge;
  readonly #states: StateSet;
  readonly #effort: number;

  /** `effort` is the number of states that a plan may look at. It must be a power of two. */
  constructor(packed: PackedPosition, weights: Weights, effort: number) {
    this.#packed = packed;
    this.#judge = new Judge(packed, weights);
    // The set has spare room, since the last state that is tried may add one state for each of its moves.
    this.#states = new StateSet(
      packed.words,
      KEY_WORDS,
      Math.max(effort * EMPTY_STOCK_EFFORT, packed.moves.length) * 2,
    );
    this.#effort = effort;
  }

  /**
   * Makes a plan, plays it on the packed position, and returns its moves. A plan that does not advance ends with a
   * draw. A plan stops at the first move that turns a card up.
   */
  *play(): Generator<void, number[]> {
    const packed = this.#packed;
    const start = packed.words.slice();
    const best = yield* this.#search();
    packed.words.set(start);
    if (!best) return [];
    const chosenMoves = this.#states.pathTo(best.state);
    if (!best.hasAdvanced) chosenMoves.push(packMove(STOCK, WASTE, packed.nextDraw()));

    // The search has stored only the moves that it chose. The safe moves between them are found again here.
    const line: number[] = [];
    for (;;) {
      const move = this.#safeMove() || chosenMoves.shift();
      if (!move) return line;
      const turnsUp = packed.cells[cardOf(move)] >= ON_HIDDEN;
      line.push(move);
      packed.play(move);
      if (turnsUp) return line;
    }
  }

  /** Finds the state that looks best. Once the stock is empty, that state must have advanced. */
  *#search(): Generator<void, Candidate | undefined> {
    const packed = this.#packed;
    const judge = this.#judge;
    const states = this.#states;
    const canDraw = packed.cells[STOCK_LEFT] > 0;
    const limit = this.#effort * (canDraw ? 1 : EMPTY_STOCK_EFFORT);
    const open: Candidate[] = [];
    let best: Candidate | undefined;

    /** Plays a move, if one is given, and the safe moves that follow. Queues the state if it is new. */
    const visit = (parent: Omit<Candidate, 'estimate'>, move = 0): void => {
      let { cost, hasAdvanced } = parent;
      let next = move || this.#safeMove();
      while (next) {
        hasAdvanced ||= packed.advances(next);
        cost += judge.play(next);
        next = this.#safeMove();
      }
      const state = states.size;
      if (!states.add(parent.state, move)) return;
      const estimate = packed.lowest() === KING ? WON : cost + judge.tableCost();
      const candidate = { state, cost, estimate, hasAdvanced };
      if ((canDraw || hasAdvanced) && (!best || estimate < best.estimate)) best = candidate;
      enqueue(open, candidate);
    };

    if (states.size) states.clear();
    judge.prepare();
    visit({ state: 0, cost: 0, hasAdvanced: false });
    while (states.size < limit && best?.estimate !== WON) {
      const parent = open.pop();
      if (!parent) break;
      yield;
      states.load(parent.state);
      for (let i = packed.listMoves() - 1; i >= 0; i--) {
        const move = packed.moves[i];
        if (this.#needsUnseenCard(move)) continue;
        visit(parent, move);
        states.load(parent.state);
      }
    }
    return best;
  }

  /** Whether a move takes an unseen card, as a draw does, or builds on one. */
  #needsUnseenCard(move: number): boolean {
    const { unseen } = this.#judge;
    const to = targetOf(move);
    return !!unseen[cardOf(move)] || (to >= FIRST_PILE && !!unseen[this.#packed.cells[to]]);
  }

  /** A move that safely plays up a card which the player has seen, or 0. */
  #safeMove(): number {
    const packed = this.#packed;
    for (let pile = WASTE; pile < packed.end; pile++) {
      const card = packed.cells[pile];
      if (packed.isSafe(card) && !this.#judge.unseen[card]) return packMove(pile, FOUNDATION, card);
    }
    return 0;
  }
}

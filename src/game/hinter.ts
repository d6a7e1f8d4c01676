import { positionAfter, type Step } from '../engine/play.js';
import { isTableau, type Move, type Position } from '../engine/position.js';
import type { Reason, Solution } from '../solver/index.js';
import type { Inquiry } from './inquiry.js';
import { stepsOf } from './prospects.js';

/** The search for a win. With the coach's plan and the next search, a hint stays within a second. */
const WIN_MS = 600;
/** The search for a proof that the coach's moves keep the win. */
const KEEP_MS = 100;

export interface Hint {
  move: Move;
  /** `hidden` for a move of the solver's own, while some cards are unseen. */
  reason?: Reason | { code: 'hidden' } | undefined;
}

export interface Course {
  /** The hints up to the first move that cannot be taken back. None if nothing leads anywhere. */
  hints: Hint[];
  /** Fair hints have none. */
  outlook: Solution['result'] | undefined;
}

const isFinal = ({ move, turned }: Step): boolean => !!turned || !isTableau(move.from) || !isTableau(move.to);

function untilFinal(position: Position, moves: Move[]): Move[] {
  return moves.slice(0, stepsOf(position, moves).findIndex(isFinal) + 1);
}

/**
 * Chooses the hints. The coach and the solver could each undo what the other has advised, for ever. So one of them
 * leads until a move that cannot be taken back, and no position comes twice.
 */
export class Hinter {
  readonly #courses = new WeakMap<Position, Course>();

  /** Keeps the course while the player stays on it. */
  follow(before: Position, { move, position }: Step): void {
    const course = this.#courses.get(before);
    const [next, ...hints] = course?.hints ?? [];
    const isOnCourse = hints.length && (['from', 'to', 'count'] as const).every((key) => next.move[key] === move[key]);
    if (course && isOnCourse) this.#courses.set(position, { ...course, hints });
  }

  async course(position: Position, inquiry: Inquiry, isFair: boolean): Promise<Course> {
    const known = isFair ? undefined : (inquiry.prospects.recall(position)?.result ?? 'unknown');
    let course = this.#courses.get(position);
    if (!course || course.outlook !== known) {
      this.#courses.set(position, (course = await plot(position, inquiry, isFair)));
    }
    return course;
  }
}

async function plot(position: Position, { ask, solve, prospects }: Inquiry, isFair: boolean): Promise<Course> {
  const plan = await ask('advise', { position });
  const moves = untilFinal(position, plan.moves);
  const hints = moves.map((move, index) => ({ move, reason: plan.reasons[index] }));
  const solution = isFair ? undefined : await solve(position, WIN_MS);
  if (solution?.result !== 'won') return { hints, outlook: solution?.result };

  const steps = stepsOf(position, moves);
  prospects.follow(position, steps);
  const rest = steps.length ? await solve(positionAfter(steps, position), KEEP_MS) : undefined;
  if (rest?.result === 'won') {
    prospects.learn(position, { result: 'won', moves: [...moves, ...rest.moves] });
    return { hints, outlook: 'won' };
  }
  const hasHidden = position.stock.length || position.tableau.some(({ down }) => down.length);
  const reason = hasHidden ? ({ code: 'hidden' } as const) : undefined;
  return { hints: untilFinal(position, solution.moves).map((move) => ({ move, reason })), outlook: 'won' };
}

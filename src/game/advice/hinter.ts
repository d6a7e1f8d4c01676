import { positionAfter, type Step } from '../../engine/play.js';
import { isTableau, type Move, type Position } from '../../engine/position.js';
import type { Reason, Solution } from '../../solver/index.js';
import type { Hints } from '../settings.js';
import type { Inquiry } from './inquiry.js';
import { stepsOf } from './intents.js';

/** The search for a win. With the coach's plan and the next search, a hint stays within a second. */
const WIN_MS = 600;
/** The search for a proof that the coach's moves keep the win. */
const KEEP_MS = 100;

export interface Hint {
  move: Move;
  /** `hidden` for a move of the solver's own, while some cards are unseen. */
  reason: Reason | { code: 'hidden' };
}

export interface Course {
  /** The hints up to the first move that cannot be taken back. None if nothing leads anywhere. */
  hints: Hint[];
  /** Fair hints have none. */
  outlook: Solution['result'] | undefined;
}

const isFinal = ({ move, turned }: Step): boolean => !!turned || !isTableau(move.from) || !isTableau(move.to);

/** A line as far as its first final move. Where `reasons` has none, a move rests on the hidden cards. */
function hintsOf(position: Position, line: Move[], reasons: Reason[]): Hint[] {
  const moves = line.slice(0, stepsOf(position, line).findIndex(isFinal) + 1);
  return moves.map((move, index) => ({ move, reason: reasons[index] ?? { code: 'hidden' } }));
}

/**
 * Chooses the hints. The coach and the solver could each undo what the other has advised, for ever. So one of them
 * leads until a move that cannot be taken back, and no position comes twice.
 */
export class Hinter {
  readonly #courses = new WeakMap<Position, Course>();

  /** Keeps the course while the player stays on it. */
  noteMove(before: Position, { move, position }: Step): void {
    const course = this.#courses.get(before);
    if (!course || course.hints.length < 2) return;
    const [{ move: hinted }, ...hints] = course.hints;
    const isOnCourse = hinted.from === move.from && hinted.to === move.to && hinted.count === move.count;
    if (isOnCourse) this.#courses.set(position, { ...course, hints });
  }

  async course(position: Position, inquiry: Inquiry, kind: Hints): Promise<Course> {
    const isFair = kind === 'fair';
    const kept = this.#courses.get(position);
    // A course is out of date once more is proven, or the player has chosen the other kind of hints.
    const outlook = isFair ? undefined : (inquiry.prospects.recall(position)?.result ?? 'unknown');
    if (kept && kept.outlook === outlook) return kept;

    const { moves, reasons } = await inquiry.ask('advise', { position });
    const coached = hintsOf(position, moves, reasons);
    const solution = isFair ? undefined : await inquiry.solve(position, WIN_MS);
    const needsSolver = solution?.result === 'won' && !(await keepsWin(position, coached, inquiry));
    const hints = needsSolver ? await solversHints(position, solution.moves, inquiry) : coached;
    const course = { hints, outlook: solution?.result };
    this.#courses.set(position, course);
    return course;
  }
}

/** Whether the game is proven winnable after these hints. If so, the win in hand goes through them from now on. */
async function keepsWin(position: Position, hints: Hint[], { solve, prospects }: Inquiry): Promise<boolean> {
  if (!hints.length) return false;
  const moves = hints.map(({ move }) => move);
  const steps = stepsOf(position, moves);
  prospects.passOn(position, steps);
  const rest = await solve(positionAfter(steps, position), KEEP_MS);
  if (rest.result !== 'won') return false;
  prospects.learn(position, { result: 'won', moves: [...moves, ...rest.moves] });
  return true;
}

/** The start of a winning line. It has reasons that a player could find only once every card is seen. */
async function solversHints(position: Position, moves: Move[], { ask }: Inquiry): Promise<Hint[]> {
  const hasHidden = position.stock.length || position.tableau.some(({ down }) => down.length);
  return hintsOf(position, moves, hasHidden ? [] : await ask('explain', { position, moves }));
}

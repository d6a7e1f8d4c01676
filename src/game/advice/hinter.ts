import { positionAfter, stepsOfMoves, type Step } from '../../engine/play.js';
import { hasHiddenCards, type Move, type Position } from '../../engine/position.js';
import type { Reason, Solution } from '../../solver/index.js';
import type { Hints } from '../settings.js';
import type { Inquiry } from './inquiry.js';

/** The time for finding a win. With the coach's plan and the next search, a hint stays within a second. */
const WIN_MS = 600;
/** The time for proving that the coach's moves keep the win. */
const KEEP_MS = 100;
/** The coach's moves are hinted only if they make the win at most this many moves longer. */
const MAX_DETOUR = 4;

export interface Hint {
  move: Move;
  /** `hidden` is for a move that is known to keep the win, where the cards that show give no reason for it. */
  reason: Reason | { code: 'hidden' };
}

/** The hints for one errand: a move that cannot be taken back, and the moves that prepare it. */
export interface Course {
  /** The hints still to be played. There are none if no way on was found. */
  hints: Hint[];
  /** What the solver has found out about the game. Fair hints do not ask it. */
  outlook: Solution['result'] | undefined;
  /** Whether there are no hints because it is proven that no move leads anywhere. */
  isDeadEnd: boolean;
}

const isSameMove = (one: Move, other: Move): boolean =>
  one.from === other.from && one.to === other.to && one.count === other.count;

/**
 * Chooses the hints. Asked afresh for each move, the coach and the solver could undo each other's advice for ever. So
 * one of them leads for a whole errand. No position then comes twice, and each aim that a hint names is reached.
 */
export class Hinter {
  readonly #courses = new WeakMap<Position, Course>();
  /** In a puzzle: how many moves are left, if the player has lost none against the last shortest line. */
  readonly #movesLeft = new WeakMap<Position, number>();

  /** Keeps the course while the player stays on it. */
  noteMove(before: Position, { move, position, forced }: Step): void {
    const movesLeft = this.#movesLeft.get(before);
    if (movesLeft) this.#movesLeft.set(position, forced ? movesLeft : movesLeft - 1);
    const course = this.#courses.get(before);
    if (!course) return;
    const [hinted, ...hints] = course.hints;
    if (hints.length && isSameMove(hinted.move, move)) this.#courses.set(position, { ...course, hints });
  }

  /** Makes a winning move that the player has been shown the fair hint of its position too. */
  adoptAsFair(position: Position, move: Move): void {
    this.#courses.set(position, {
      hints: [{ move, reason: { code: 'hidden' } }],
      outlook: undefined,
      isDeadEnd: false,
    });
  }

  async course(position: Position, inquiry: Inquiry, kind: Hints, { isPuzzle = false } = {}): Promise<Course> {
    const kept = this.#courses.get(position);
    // A course is out of date once more is proven, or the player has chosen the other kind of hints.
    const outlook = kind === 'fair' ? undefined : (inquiry.prospects.recall(position)?.result ?? 'unknown');
    if (kept && kept.outlook === outlook) return kept;

    const seeksPar = isPuzzle && !hasHiddenCards(position);
    let hints: Hint[] = await inquiry.ask('advise', { position });
    let solution = kind === 'fair' ? undefined : await inquiry.solve(position, WIN_MS);
    if (solution && seeksPar) solution = await this.#shortened(position, solution, inquiry);
    if (solution?.result === 'won' && (seeksPar || !(await keepsWin(position, hints, solution.moves, inquiry)))) {
      hints = await solversHints(position, solution.moves, inquiry);
    }
    const isDeadEnd = !hints.length && (await inquiry.ask('deadEnd', { position }));
    const course = { hints, outlook: solution?.result, isDeadEnd };
    this.#courses.set(position, course);
    return course;
  }

  /** The shortest line, as par is found. It is sought anew only after the player has strayed from the last one. */
  async #shortened(position: Position, known: Solution, { ask, prospects }: Inquiry): Promise<Solution> {
    const isShortest = known.result === 'won' && known.moves.length <= (this.#movesLeft.get(position) ?? 0);
    if (isShortest || known.result === 'lost') return known;
    const moves = await ask('shortest', { position });
    if (!moves) return known;
    this.#movesLeft.set(position, moves.length);
    return prospects.learn(position, { result: 'won', moves });
  }
}

/** Whether the hints are proven to start a win that is not much longer than `win`. If so, that win replaces it. */
async function keepsWin(position: Position, hints: Hint[], win: Move[], inquiry: Inquiry): Promise<boolean> {
  if (!hints.length) return false;
  const hinted = hints.map(({ move }) => move);
  const steps = stepsOfMoves(position, hinted);
  inquiry.prospects.passOn(position, steps);
  const rest = await inquiry.solve(positionAfter(steps, position), KEEP_MS);
  if (rest.result !== 'won') return false;
  const moves = [...hinted, ...rest.moves];
  if (moves.length > win.length + MAX_DETOUR) return false;
  inquiry.prospects.learn(position, { result: 'won', moves });
  return true;
}

/** The first errand of a winning line. If that is a draw, it is made for the sake of cards that the player cannot see. */
async function solversHints(position: Position, moves: Move[], { ask }: Inquiry): Promise<Hint[]> {
  const hints = await ask('explain', { position, moves });
  return hints.map(({ move, reason }) => ({ move, reason: reason.code === 'draws' ? { code: 'hidden' } : reason }));
}

import type { Position } from '../engine/position.js';
import { readPosition } from '../engine/read-position.js';
import { readConcreteSeed, readVariant } from '../engine/spelling.js';
import { keyword } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { advising, type Advice } from './coach/advise.js';
import { GRADES, type Grade } from './coach/grades.js';
import type { Reason } from './coach/reason.js';
import { pickingEndgame, type PickedEndgame } from './endgames/pick-endgame.js';
import { pick } from './pick.js';
import { solving, type Solution } from './search/solve.js';

export type { Advice, Grade, PickedEndgame, Reason, Solution };

export interface Limits {
  /** How long to search, in milliseconds. With neither limit it is 1,000. */
  maxMs?: number;
  /** How many moves to try. Given alone, it makes the answer the same on every machine. */
  maxNodes?: number;
}

const DEFAULT_MS = 1000;

function readLimit(name: string, value: unknown, fallback: number): number {
  if (value === undefined) return fallback;
  if (typeof value === 'number' && value >= 0) return value;
  throw new RangeError(`"${name}" must be a number from 0 up, not ${quote(value)}.`);
}

function finish<Answer>(job: Generator<void, Answer>): Answer {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/**
 * Looks for a win, or for a proof that there is none. It sees the face-down cards and the order of the stock.
 * Throws a `SolitaireError` for what is not a whole, well-formed pack of its variant.
 */
export function solve(position: Position, { maxMs, maxNodes }: Limits = {}): Solution {
  const job = solving(
    readPosition(position),
    readLimit('maxMs', maxMs, maxNodes === undefined ? DEFAULT_MS : Infinity),
    readLimit('maxNodes', maxNodes, Infinity),
  );
  return finish(job);
}

/**
 * What to play next and why, from what a player can see: the answer never depends on which cards lie face down or in
 * the stock. It refuses what `solve` refuses.
 */
export function advise(position: Position): Advice {
  return finish(advising(readPosition(position)));
}

/** The seed that the element settles on from `firstSeed`. With a date, YYYY-MM-DD, it is that day's deal. */
export function pickSeed(
  variant: string,
  firstSeed: string | number,
  deals: 'winnable' | 'any' | Grade = 'winnable',
): string {
  const question = { variant: readVariant(variant), seed: readConcreteSeed(firstSeed) };
  const typed = typeof deals === 'string' && keyword(deals);
  if (typed === 'any') return question.seed;
  const grade = GRADES.find((known) => known === typed);
  if (grade || typed === 'winnable') return finish(pick({ ...question, grade })).seed;
  throw new RangeError(`"deals" must be one of winnable, any, ${GRADES.join(', ')}, not ${quote(deals)}.`);
}

/** The endgame that the element picks from `firstSeed`, and a shortest win. With a date, it is that day's endgame. */
export function pickEndgame(variant: string, firstSeed: string | number): PickedEndgame {
  return finish(pickingEndgame(readVariant(variant), readConcreteSeed(firstSeed)));
}

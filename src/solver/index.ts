import { quote } from '../engine/errors.js';
import type { Position } from '../engine/position.js';
import { readPosition } from '../engine/read-position.js';
import { readConcreteSeed, readVariant } from '../engine/spelling.js';
import { pick } from './jobs.js';
import { solving, type Solution } from './solve.js';

export type { Solution };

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

/** The winnable seed that the element settles on from `firstSeed`. With a date, YYYY-MM-DD, it is that day's deal. */
export function pickSeed(variant: string, firstSeed: string | number): string {
  return finish(pick({ variant: readVariant(variant), seed: readConcreteSeed(firstSeed) })).seed;
}

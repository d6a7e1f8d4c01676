import { deal } from '../engine/deal.js';
import type { Move } from '../engine/position.js';
import type { VariantId } from '../engine/variants.js';
import { rateRound, seedsOfGrade, type Grade } from './coach/grades.js';
import { solving } from './search/solve.js';

export interface PickQuestion {
  variant: VariantId;
  seed: string;
  grade?: Grade;
}

export interface Picked {
  seed: string;
  moves: Move[];
}

/** Nodes for each deal that is tried. A limit of time would give slow devices another daily deal. */
const PICK_NODES = 60_000;

/** `first`, `${first}-2`, `${first}-3`, and so on. */
export function* seedsFrom(first: string): Generator<string, never> {
  yield first;
  for (let count = 2; ; count++) yield `${first}-${count}`;
}

/** The first of `seeds` whose deal the solver wins, if any. */
export function* firstWon(variant: VariantId, seeds: string[]): Generator<void, Picked | undefined> {
  for (const seed of seeds) {
    const position = deal(variant, seed);
    yield;
    const solution = yield* solving(position, Infinity, PICK_NODES);
    if (solution.result === 'won') return { seed, moves: solution.moves };
  }
  return undefined;
}

/**
 * Picks a deal that is proven winnable from `seedsFrom(seed)`. Every machine picks the same one. Without a grade it is
 * the first that the solver wins. With a grade, deals are rated first, because that costs less than a failed search.
 */
export function* pick({ variant, seed, grade }: PickQuestion): Generator<void, Picked> {
  const seeds = seedsFrom(seed);
  while (true) {
    const candidates = grade ? seedsOfGrade(yield* rateRound(variant, seeds), grade) : [seeds.next().value];
    const picked = yield* firstWon(variant, candidates);
    if (picked) return picked;
  }
}

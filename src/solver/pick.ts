import { deal } from '../engine/deal.js';
import type { Move } from '../engine/position.js';
import type { VariantId } from '../engine/variants.js';
import { ease, GRADES, type Grade } from './coach/grades.js';
import { KingLock } from './search/king-lock.js';
import { PackedPosition } from './search/packed.js';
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

/** Nodes for each candidate deal. A budget of time would give slow devices another daily deal. */
const PICK_NODES = 60_000;

/** Each round gives this many deals to each grade. So grades are relative to the game, and never share a deal. */
const PER_GRADE = 4;

function* seedsFrom(first: string): Generator<string, never> {
  yield first;
  for (let count = 2; ; count++) yield `${first}-${count}`;
}

/** Ranks a round of deals, and gives those of one grade. Ranking comes first, since it costs less than a failed search. */
function* ofGrade(variant: VariantId, seeds: Iterator<string, never>, grade: Grade): Generator<void, string[]> {
  const round: [ease: number, seed: string][] = [];
  while (round.length < PER_GRADE * GRADES.length) {
    const seed = seeds.next().value;
    const packed = new PackedPosition(deal(variant, seed));
    yield;
    if (!new KingLock(packed).holds()) round.push([yield* ease(packed), seed]);
  }
  const ranked = round.sort(([a], [b]) => b - a).map(([, seed]) => seed);
  const share = ranked.splice(GRADES.indexOf(grade) * PER_GRADE, PER_GRADE);
  return grade === 'hard' ? share.reverse() : share;
}

/**
 * A seed proven winnable among `seed`, `${seed}-2`, `${seed}-3`, …: the same one on every machine.
 * Without a grade it is the first.
 */
export function* pick({ variant, seed: first, grade }: PickQuestion): Generator<void, Picked> {
  const seeds = seedsFrom(first);
  while (true) {
    const candidates = grade ? yield* ofGrade(variant, seeds, grade) : [seeds.next().value];
    for (const seed of candidates) {
      const position = deal(variant, seed);
      yield;
      const solution = yield* solving(position, Infinity, PICK_NODES);
      if (solution.result === 'won') return { seed, moves: solution.moves };
    }
  }
}

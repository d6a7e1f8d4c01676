import { deal } from '../engine/deal.js';
import type { Move, Position } from '../engine/position.js';
import type { VariantId } from '../engine/variants.js';
import { deadEnd, suggest } from './progress.js';
import { solving, type Solution } from './solve.js';

export interface Jobs {
  solve: { question: { position: Position; maxMs: number }; answer: Solution };
  /** A sensible legal move for when no win is in hand; repeated use never circles; null if nothing leads anywhere. */
  suggest: { question: { position: Position }; answer: Move | null };
  /** The first seed proven winnable among `seed`, `${seed}-2`, `${seed}-3`, …: the same one on every machine. */
  pick: { question: { variant: VariantId; seed: string }; answer: { seed: string; moves: Move[] } };
  /** True only when a dead end is proven; false if there is a way on or the node budget ran out. */
  deadEnd: { question: { position: Position }; answer: boolean };
}

export type JobKind = keyof Jobs;

type Job<K extends JobKind> = Generator<void, Jobs[K]['answer']>;

/** Nodes for each candidate deal. A budget of time would give slow devices another daily deal. */
const PICK_NODES = 60_000;

export function* pick({ variant, seed: first }: Jobs['pick']['question']): Job<'pick'> {
  for (let seed = first, next = 2; ; seed = `${first}-${next++}`) {
    const position = deal(variant, seed);
    yield;
    const solution = yield* solving(position, Infinity, PICK_NODES);
    if (solution.result === 'won') return { seed, moves: solution.moves };
  }
}

const JOBS: { [K in JobKind]: (question: Jobs[K]['question']) => Job<K> } = {
  solve: ({ position, maxMs }) => solving(position, maxMs, Infinity),
  suggest: ({ position }) => suggest(position),
  pick,
  deadEnd: ({ position }) => deadEnd(position),
};

/** Starts a job. It yields often, so that it can run in time slices, and may be dropped at any yield. */
export function work<K extends JobKind>(kind: K, question: Jobs[K]['question']): Job<K> {
  return JOBS[kind](question);
}

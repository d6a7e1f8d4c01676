import { play } from '../engine/play.js';
import type { Move, Position } from '../engine/position.js';
import { advising, type Advice } from './coach/advise.js';
import { reasonFor, type Reason } from './coach/reason.js';
import { pick, type Picked, type PickQuestion } from './pick.js';
import { deadEnd } from './search/dead-end.js';
import { solving, type Solution } from './search/solve.js';

export interface Jobs {
  solve: { question: { position: Position; maxMs: number }; answer: Solution };
  /** A reason for each move: that of the rest of the moves from there. */
  explain: { question: { position: Position; moves: Move[] }; answer: Reason[] };
  /** The coach's plan, explained. */
  advise: { question: { position: Position }; answer: Advice & { reasons: Reason[] } };
  pick: { question: PickQuestion; answer: Picked };
  /** True only when a dead end is proven; false if there is a way on or the node budget ran out. */
  deadEnd: { question: { position: Position }; answer: boolean };
}

export type JobKind = keyof Jobs;

type Job<K extends JobKind> = Generator<void, Jobs[K]['answer']>;

function* explain({ position, moves }: Jobs['explain']['question']): Job<'explain'> {
  const reasons: Reason[] = [];
  for (const move of moves) {
    reasons.push(reasonFor(position, moves.slice(reasons.length)));
    position = play(position, move);
    yield;
  }
  return reasons;
}

function* advise({ position }: Jobs['advise']['question']): Job<'advise'> {
  const advice = yield* advising(position);
  return { ...advice, reasons: yield* explain({ position, moves: advice.moves }) };
}

const JOBS: { [K in JobKind]: (question: Jobs[K]['question']) => Job<K> } = {
  solve: ({ position, maxMs }) => solving(position, maxMs, Infinity),
  advise,
  explain,
  pick,
  deadEnd: ({ position }) => deadEnd(position),
};

/** Starts a job. It yields often, so that it can run in time slices, and may be dropped at any yield. */
export function work<K extends JobKind>(kind: K, question: Jobs[K]['question']): Job<K> {
  return JOBS[kind](question);
}

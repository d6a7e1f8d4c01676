import { deal } from '../engine/deal.js';
import { play } from '../engine/play.js';
import type { Move, Position } from '../engine/position.js';
import type { VariantId } from '../engine/variants.js';
import { advising, type Advice } from './coach/advise.js';
import { ease, GRADES, type Grade } from './coach/grades.js';
import { reasonFor, type Reason } from './coach/reason.js';
import { deadEnd } from './dead-end.js';
import { solving, type Solution } from './solve.js';

export interface Jobs {
  solve: { question: { position: Position; maxMs: number }; answer: Solution };
  /** A reason for each move: that of the rest of the moves from there. */
  explain: { question: { position: Position; moves: Move[] }; answer: Reason[] };
  /** The coach's plan, explained. */
  advise: { question: { position: Position }; answer: Advice & { reasons: Reason[] } };
  /**
   * A seed proven winnable among `seed`, `${seed}-2`, `${seed}-3`, …: the same one on every machine.
   * Without a grade it is the first.
   */
  pick: { question: { variant: VariantId; seed: string; grade?: Grade }; answer: { seed: string; moves: Move[] } };
  /** True only when a dead end is proven; false if there is a way on or the node budget ran out. */
  deadEnd: { question: { position: Position }; answer: boolean };
}

export type JobKind = keyof Jobs;

type Job<K extends JobKind> = Generator<void, Jobs[K]['answer']>;

/** Nodes for each candidate deal. A budget of time would give slow devices another daily deal. */
const PICK_NODES = 60_000;

/** A grade is a place among this many winnable deals, so it is relative to the game, and every grade can be met. */
const RIVALS = 11;
/** Where winnable deals are rare, the search for more than three ends after this many seeds. */
const PATIENCE = 30;

export function* pick({ variant, seed: first, grade }: Jobs['pick']['question']): Job<'pick'> {
  const rivals: [ease: number, picked: Jobs['pick']['answer']][] = [];
  for (let seed = first, tried = 1; ; seed = `${first}-${++tried}`) {
    const position = deal(variant, seed);
    yield;
    const solution = yield* solving(position, Infinity, PICK_NODES);
    if (solution.result !== 'won') continue;
    const picked = { seed, moves: solution.moves };
    if (!grade) return picked;
    const last = rivals.push([yield* ease(position), picked]) - 1;
    if (last >= (tried < PATIENCE ? RIVALS : GRADES.length) - 1) {
      return rivals.sort(([a], [b]) => b - a)[(GRADES.indexOf(grade) * last) >> 1][1];
    }
  }
}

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

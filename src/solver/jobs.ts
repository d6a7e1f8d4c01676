import type { Move, Position } from '../engine/position.js';
import type { VariantId } from '../engine/variants.js';
import { inErrands } from './coach/errands.js';
import { explaining, type ExplainedMove } from './coach/explain.js';
import { planFor } from './coach/plan.js';
import { viewOf } from './coach/view.js';
import { pickingEndgame, type PickedEndgame } from './endgames/pick-endgame.js';
import { shortest } from './par/shortest.js';
import { pick, type Picked, type PickQuestion } from './pick.js';
import { deadEnd } from './search/dead-end.js';
import { solving, type Solution } from './search/solve.js';

/** The questions that the page can put to the solver, with their answers. */
export interface Jobs {
  solve: { question: { position: Position; maxMs: number }; answer: Solution };
  /** The first errand of a winning line, with a reason for each move. */
  explain: { question: { position: Position; moves: Move[] }; answer: ExplainedMove[] };
  /** The first errand of the coach's plan, with a reason for each move. It is empty if no way on was found. */
  advise: { question: { position: Position }; answer: ExplainedMove[] };
  pick: { question: PickQuestion; answer: Picked };
  pickEndgame: { question: { variant: VariantId; seed: string }; answer: PickedEndgame };
  /** The line whose length is par, or null if none was found. It depends on the position alone. */
  shortest: { question: { position: Position }; answer: Move[] | null };
  /** True if a dead end is proven. False if there is a way on, or the search has met its limit. */
  deadEnd: { question: { position: Position }; answer: boolean };
}

export type JobKind = keyof Jobs;

type Job<K extends JobKind> = Generator<void, Jobs[K]['answer']>;

function* advise({ position }: Jobs['advise']['question']): Job<'advise'> {
  const { short } = yield* planFor(viewOf(position));
  return yield* explaining(position, short);
}

const JOBS: { [K in JobKind]: (question: Jobs[K]['question']) => Job<K> } = {
  solve: ({ position, maxMs }) => solving(position, maxMs, Infinity),
  advise,
  explain: ({ position, moves }) => explaining(position, inErrands(position, moves)),
  pick,
  pickEndgame: ({ variant, seed }) => pickingEndgame(variant, seed),
  shortest: ({ position }) => shortest(position),
  deadEnd: ({ position }) => deadEnd(position),
};

/** Starts a job. A job yields often, so that it can run in time slices, and may be dropped at any yield. */
export function work<K extends JobKind>(kind: K, question: Jobs[K]['question']): Job<K> {
  return JOBS[kind](question);
}

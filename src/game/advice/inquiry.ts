import type { Position } from '../../engine/position.js';
import type { Solution } from '../../solver/index.js';
import type { JobKind, Jobs } from '../../solver/jobs.js';
import type { Prospects } from './prospects.js';

/** Puts a question to the solver. Resolves to undefined if the signal aborts first, and rejects if the solver fails. */
export type Ask = <Kind extends JobKind>(
  kind: Kind,
  question: Jobs[Kind]['question'],
  signal: AbortSignal,
) => Promise<Jobs[Kind]['answer'] | undefined>;

/** Puts the questions of one hint, check or review to the solver. Once its signal aborts, every question rejects. */
export interface Inquiry {
  prospects: Prospects;
  ask<Kind extends JobKind>(kind: Kind, question: Jobs[Kind]['question']): Promise<Jobs[Kind]['answer']>;
  /** Searches only what is not proven yet, and keeps what it proves. */
  solve(position: Position, maxMs: number): Promise<Solution>;
}

export function inquiryOf(solver: Ask, prospects: Prospects, signal: AbortSignal): Inquiry {
  const ask: Inquiry['ask'] = async (kind, question) => {
    const answer = await solver(kind, question, signal);
    if (answer === undefined || signal.aborted) throw signal.reason;
    return answer;
  };
  const solve: Inquiry['solve'] = async (position, maxMs) =>
    prospects.recall(position) ?? prospects.learn(position, await ask('solve', { position, maxMs }));
  return { prospects, ask, solve };
}

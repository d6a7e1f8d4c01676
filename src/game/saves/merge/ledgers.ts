// Merges what the statistics are worked out from, so that each result counts once.
import type { CountedGame, Ledger, Result, Tally } from '../format.js';
import { fuller, later, unionOfLists, unionOfTables } from './unions.js';

export const resultKey = ({ tally, kind, variant, id }: Result): string => `${tally} ${kind} ${variant} ${id}`;
export const countedKey = ({ variant, id }: CountedGame): string => `${variant} ${id}`;

const isEmpty = ({ results, tallies, counted }: Ledger): boolean =>
  !results.length && !counted.length && !Object.keys(tallies).length;

/** A tally only grows, until a reset erases it for good. */
function joinTallies(one: Tally, other: Tally): Tally {
  if (one.erased !== other.erased) return one.erased ? one : other;
  if (one.until === other.until) return fuller(one, other);
  return one.until > other.until ? one : other;
}

function joinResults(one: Result, other: Result): Result {
  if (one.erased !== other.erased) return one.erased ? one : other;
  return later(one, other);
}

export function joinCounted(one: CountedGame, other: CountedGame): CountedGame {
  const last = later(one, other);
  const joined = { ...(last === one ? other : one), ...last, won: one.won || other.won };
  if (one.summed === 'won' || other.summed === 'won') joined.summed = 'won';
  return joined;
}

export function mergeLedgers(one: Ledger, other: Ledger): Ledger {
  // Most changes are moves, which leave the ledger as it is.
  if (isEmpty(one) || isEmpty(other)) {
    const { results, tallies, counted } = isEmpty(one) ? other : one;
    return { results, tallies, counted };
  }
  const tallies = unionOfTables([one.tallies, other.tallies], joinTallies);
  const notSummed = ({ results }: Ledger): Result[] =>
    results.filter(({ at, tally }) => at > (tallies[tally]?.until ?? -1));
  const notErased = ({ counted }: Ledger): CountedGame[] => counted.filter(({ tally }) => !tallies[tally]?.erased);
  return {
    results: unionOfLists([notSummed(one), notSummed(other)], resultKey, joinResults),
    tallies,
    counted: unionOfLists([notErased(one), notErased(other)], countedKey, joinCounted),
  };
}

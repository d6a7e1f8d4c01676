// What is written into a ledger: new results, a reset, and the sum of the older results.
import type { CountedGame, GameName, KeptGame, Ledger, Result, Tally } from './format.js';
import { countedVariant, stampAfter } from './format.js';
import { areCopies } from './kept-games.js';
import { countedKey, joinCounted, resultKey } from './merge/ledgers.js';
import { inOrder, unionOfLists } from './merge/unions.js';
import { figuresOf, resultsThatCount, withResults } from './statistics.js';

const NO_TALLY: Readonly<Tally> = { until: 0, statistics: {} };

/** An erased tally takes no more results. So this adds `suffix` to a name until it is not an erased tally's. */
export function liveTallyName({ tallies }: Ledger, name: string, suffix = '+'): string {
  let live = name;
  while (tallies[live]?.erased) live += suffix;
  return live;
}

export function latestStamp({ results, tallies }: Ledger): number {
  return Math.max(results.at(-1)?.at ?? 0, ...Object.values(tallies).map(({ until }) => until));
}

/** A game's name in the ledger. Of games from a layout, only endgames are ever counted. */
export function countedName({ id, origin, variant, layout }: Pick<KeptGame, keyof GameName | 'layout'>): GameName {
  return nameOf({ id, origin, variant: countedVariant(variant, { isEndgame: !!layout }) });
}

export function hasCounted({ results, counted }: Ledger, kind: 'played' | 'lost' | 'won', game: GameName): boolean {
  const remembers = (known: CountedGame): boolean =>
    kind === 'played' || (kind === 'won' ? known.won : known.endedStreak !== undefined);
  return (
    results.some((result) => result.kind === kind && !result.erased && areCopies(result, game)) ||
    counted.some((known) => areCopies(known, game) && remembers(known))
  );
}

function nameOf({ id, origin, variant }: GameName): GameName {
  return { id, variant, ...(origin && { origin }) };
}

/** The result that has yet to be counted, if any. Only a game that was played and not won can be lost. */
export function newResults(ledger: Ledger, kind: 'played' | 'lost', game: GameName, tally: string): Result[] {
  if (hasCounted(ledger, kind, game)) return [];
  if (kind === 'lost' && (!hasCounted(ledger, 'played', game) || hasCounted(ledger, 'won', game))) return [];
  return [{ kind, ...nameOf(game), tally, at: stampAfter(latestStamp(ledger)) }];
}

/** The same for a win. */
export function newWins(ledger: Ledger, kept: KeptGame, moves: number, tally: string): Result[] {
  const game = countedName(kept);
  if (hasCounted(ledger, 'won', game)) return [];
  // A game that was lost under an earlier release gives back the streak that it ended, unless a later game was lost too.
  const hasLaterLoss = ledger.results.some(({ kind, variant }) => kind === 'lost' && variant === game.variant);
  const regained = hasLaterLoss ? 0 : ledger.counted.find((known) => areCopies(known, game))?.endedStreak;
  const win: Result = {
    kind: 'won',
    ...game,
    tally,
    at: stampAfter(latestStamp(ledger)),
    moves,
    ...(!kept.untimed && { timeMs: kept.elapsedMs }),
    ...(regained && { regained }),
  };
  return [{ ...win, streak: figuresOf({ ...ledger, results: [...ledger.results, win] })[game.variant]?.streak }];
}

/** The same for a won day. It stands apart from the win, which another copy of the game may have counted without a day. */
export function newDays(ledger: Ledger, kept: KeptGame, tally: string): Result[] {
  const [{ daily }, { variant }] = [kept, countedName(kept)];
  if (!daily || figuresOf(ledger)[variant]?.dailyWins?.includes(daily)) return [];
  return [{ kind: 'day', id: daily, variant, tally, at: stampAfter(latestStamp(ledger)) }];
}

/** What a reset adds. It names each result and tally that it sees, so that it erases no other. */
export function erasureOf({ results, tallies, counted }: Ledger): Ledger {
  const names = [...Object.keys(tallies), ...[...results, ...counted].map(({ tally }) => tally)];
  const erased = (name: string): Tally => ({ ...NO_TALLY, until: tallies[name]?.until ?? 0, erased: true });
  return {
    results: results.map(({ kind, id, variant, tally, at }) => ({ kind, id, variant, tally, at, erased: true })),
    tallies: Object.fromEntries([...new Set(names)].sort().map((name) => [name, erased(name)])),
    counted: [],
  };
}

/** The ledger's counted games, with those of some results among them. */
export function countedWith(ledger: Ledger, results: Result[], { areSummed }: { areSummed: boolean }): CountedGame[] {
  const games = new Map<string, CountedGame>();
  for (const result of results) {
    const { kind, at, erased } = result;
    if (erased || kind === 'streak' || kind === 'day') continue;
    const game: CountedGame = {
      ...nameOf(result),
      won: kind === 'won',
      tally: liveTallyName(ledger, result.tally),
      at,
    };
    if (kind === 'lost') game.endedStreak = 0;
    else if (areSummed) game.summed = kind;
    const known = games.get(countedKey(game));
    games.set(countedKey(game), known ? joinCounted(known, game) : game);
  }
  return unionOfLists([ledger.counted, inOrder([...games.values()], countedKey)], countedKey, joinCounted);
}

/** Moves some results into their tallies. Each must be older than all of its tally's that stay. */
export function summedUp(ledger: Ledger, old: Result[]): Ledger {
  const counting = resultsThatCount(ledger).filter((result) => old.includes(result));
  const tallies = { ...ledger.tallies };
  const add = (name: string, at: number, results: Result[]): void => {
    const tally = tallies[name] ?? NO_TALLY;
    tallies[name] = { ...tally, until: Math.max(tally.until, at), statistics: withResults(tally.statistics, results) };
  };
  for (const result of old) {
    add(result.tally, result.at, []);
    // A result that a reset did not see still counts, though its tally is erased.
    if (counting.includes(result)) add(liveTallyName(ledger, result.tally), result.at, [result]);
  }
  const results = ledger.results.filter((result) => !old.includes(result));
  return { results, tallies, counted: countedWith(ledger, counting, { areSummed: true }) };
}

/** Gives a board's own results to a save's tally, after all that this has summed already. */
export function movedToTally(
  results: Result[],
  isOwn: (result: Result) => boolean,
  name: string,
  tally = NO_TALLY,
): Result[] {
  let latest = tally.until;
  const moved = results.map((result) => {
    if (!isOwn(result) || result.erased) return result;
    latest = Math.max(result.at, latest + 1);
    return { ...result, tally: name, at: latest };
  });
  return inOrder(moved, resultKey);
}

// Works the statistics out from a ledger: first the tallies, then each result in its turn.
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import { streakOf } from '../deals/days.js';
import type { Figures, FiguresByVariant, GameName, Ledger, Result } from './format.js';
import { countedVariant } from './format.js';

interface DailyFigures {
  /** The dates of the days that were won, the earliest first. */
  dailyWins: string[];
  dailyStreak: number;
}

/** The figures of a variant's whole games, and apart from them those of its endgames. */
export interface Statistics extends Omit<Figures, 'dailyWins'>, DailyFigures {
  endgames: Pick<Figures, 'played' | 'won'> & DailyFigures;
}

export const NO_FIGURES: Readonly<Figures> = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

function least(one: number | null, other: number | null): number | null {
  return one === null || other === null ? (one ?? other) : Math.min(one, other);
}

/** The streak is that of the later figures. */
export function addFigures(earlier: Figures, later: Figures): Figures {
  const dailyWins = [...new Set([...(earlier.dailyWins ?? []), ...(later.dailyWins ?? [])])].sort();
  return {
    played: earlier.played + later.played,
    won: earlier.won + later.won,
    streak: later.streak,
    bestStreak: Math.max(earlier.bestStreak, later.bestStreak, later.streak),
    bestTimeMs: least(earlier.bestTimeMs, later.bestTimeMs),
    fewestMoves: least(earlier.fewestMoves, later.fewestMoves),
    ...(dailyWins.length && { dailyWins }),
  };
}

function withResult(figures: Figures, result: Result): Figures {
  const { kind, streak = 0, regained = 0, timeMs = null, moves = null } = result;
  if (kind === 'played') return { ...figures, played: figures.played + 1 };
  if (kind === 'lost') return { ...figures, streak: 0 };
  if (kind === 'streak') return { ...figures, streak };
  if (kind === 'day') return addFigures(figures, { ...NO_FIGURES, streak: figures.streak, dailyWins: [result.id] });
  if (kind !== 'won') return figures;
  return addFigures(figures, {
    played: 0,
    won: 1,
    streak: figures.streak + regained + 1,
    bestStreak: streak,
    bestTimeMs: timeMs,
    fewestMoves: moves,
  });
}

export function withResults(before: FiguresByVariant, results: Result[]): FiguresByVariant {
  const after = { ...before };
  for (const result of results) after[result.variant] = withResult(after[result.variant] ?? NO_FIGURES, result);
  return after;
}

/** A game goes by its id, and by the origin that it shares with its copies. */
const keysOf = (kind: string, { variant, id, origin = id }: GameName): string[] =>
  [id, origin].map((name) => `${kind} ${variant} ${name}`);

/** Each game is played, lost and won once at most. A loss does not count if the player went back and won. */
export function resultsThatCount({ results, counted }: Ledger): Result[] {
  const live = results.filter(({ erased }) => !erased);
  const barred = new Set<string>();
  const bar = (kind: string, game: GameName): void => keysOf(kind, game).forEach((key) => barred.add(key));
  for (const game of counted) {
    if (game.summed) bar('played', game);
    if (game.summed === 'won') for (const kind of ['won', 'lost']) bar(kind, game);
  }
  for (const result of live) if (result.kind === 'won') bar('lost', result);
  return live.filter((result) => {
    const counts = !keysOf(result.kind, result).some((key) => barred.has(key));
    bar(result.kind, result);
    return counts;
  });
}

function sumOf(ledger: Ledger): FiguresByVariant {
  const summed: FiguresByVariant = {};
  for (const { statistics } of Object.values(ledger.tallies).sort((one, other) => one.until - other.until)) {
    for (const [variant, figures] of Object.entries(statistics) as [VariantId, Figures][]) {
      summed[variant] = addFigures(summed[variant] ?? NO_FIGURES, figures);
    }
  }
  const sum = withResults(summed, resultsThatCount(ledger));
  // A reset may have erased the start of a game that was then won on another device.
  for (const figures of Object.values(sum)) figures.played = Math.max(figures.played, figures.won);
  return sum;
}

/** Every drawing asks for the figures, and most merges hand the ledger's parts on as they are. */
const sums = new WeakMap<Result[], Ledger & { sum: FiguresByVariant }>();

export function figuresOf({ results, tallies, counted }: Ledger): Readonly<FiguresByVariant> {
  const known = sums.get(results);
  if (known?.tallies === tallies && known.counted === counted) return known.sum;
  const sum = sumOf({ results, tallies, counted });
  sums.set(results, { results, tallies, counted, sum });
  return sum;
}

function dailyFiguresOf({ dailyWins = [] }: Figures, today: string): DailyFigures {
  return { dailyWins: [...dailyWins], dailyStreak: streakOf(dailyWins, today) };
}

export function statisticsOf(ledger: Ledger, variant: VariantId, today: string): Statistics {
  const whole = figuresOf(ledger)[variant] ?? NO_FIGURES;
  const endgames = figuresOf(ledger)[countedVariant(variant, { isEndgame: true })] ?? NO_FIGURES;
  return {
    ...whole,
    ...dailyFiguresOf(whole, today),
    endgames: { played: endgames.played, won: endgames.won, ...dailyFiguresOf(endgames, today) },
  };
}

export function allStatisticsOf(ledger: Ledger, today: string): Record<VariantId, Statistics> {
  const entries = VARIANT_IDS.map((variant) => [variant, statisticsOf(ledger, variant, today)]);
  return Object.fromEntries(entries);
}

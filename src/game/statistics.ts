import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import type { Game, Summary } from './game.js';
import type { Change } from './session.js';

/** How many games are remembered by id, so that a reload or a second tab cannot count one again. */
const REMEMBERED_GAMES = 200;

export interface Statistics {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
}

export interface Tally {
  statistics: Partial<Record<VariantId, Statistics>>;
  /** The latest games that were counted, oldest first. */
  counted: { id: string; variant: VariantId; won: boolean }[];
}

export const NO_STATISTICS: Statistics = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

export function allStatistics({ statistics }: Tally): Record<VariantId, Statistics> {
  return Object.fromEntries(VARIANT_IDS.map((id) => [id, statistics[id] ?? NO_STATISTICS])) as Record<
    VariantId,
    Statistics
  >;
}

function statisticsOf(tally: Tally, variant: VariantId): Statistics {
  return (tally.statistics[variant] ??= { ...NO_STATISTICS });
}

function countPlayed(tally: Tally, id: string, variant: VariantId): Tally['counted'][number] {
  const known = tally.counted.find((game) => game.id === id && game.variant === variant);
  if (known) return known;
  const statistics = statisticsOf(tally, variant);
  // The game before may have been left in a closed tab, where nothing saw it end.
  if (tally.counted.findLast((game) => game.variant === variant)?.won === false) statistics.streak = 0;
  statistics.played++;
  const counted = { id, variant, won: false };
  tally.counted = [...tally.counted, counted].slice(-REMEMBERED_GAMES);
  return counted;
}

function countWon(tally: Tally, id: string, { variant, elapsedMs, moves }: Summary): void {
  const counted = countPlayed(tally, id, variant);
  if (counted.won) return;
  counted.won = true;
  const statistics = statisticsOf(tally, variant);
  statistics.won++;
  statistics.streak++;
  statistics.bestStreak = Math.max(statistics.bestStreak, statistics.streak);
  statistics.bestTimeMs = Math.min(statistics.bestTimeMs ?? Infinity, elapsedMs);
  statistics.fewestMoves = Math.min(statistics.fewestMoves ?? Infinity, moves);
}

/** A played game was lost or thrown away. */
function endStreak(tally: Tally, id: string): void {
  const counted = tally.counted.find((game) => game.id === id);
  if (counted && !counted.won) statisticsOf(tally, counted.variant).streak = 0;
}

export function countChanges(tally: Tally, { id, variant }: Game, changes: Change[]): void {
  for (const change of changes) {
    if (change.kind === 'move') countPlayed(tally, id, variant);
    if (change.kind === 'win') countWon(tally, id, change.summary);
    if (change.kind === 'lose') endStreak(tally, id);
    if (change.kind === 'start' && change.replaced && !change.resumed) endStreak(tally, change.replaced.id);
  }
}

import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import { streakOf } from '../deals/days.js';
import type { CountedGame, Figures, KeptGame, Save } from './format.js';

/** How many games are remembered by id, so that a reload or a second tab cannot count one again. */
const REMEMBERED_GAMES = 200;

export interface Statistics extends Figures {
  /** The dates of the daily deals that were won, the earliest first. */
  dailyWins: string[];
  dailyStreak: number;
}

export const NO_FIGURES: Readonly<Figures> = {
  played: 0,
  won: 0,
  streak: 0,
  bestStreak: 0,
  bestTimeMs: null,
  fewestMoves: null,
};

export function statisticsOf(save: Save, day: string): Record<VariantId, Statistics> {
  const entries = VARIANT_IDS.map((id) => {
    const {
      played,
      won,
      streak,
      bestStreak,
      bestTimeMs,
      fewestMoves,
      dailyWins = [],
    } = save.statistics[id] ?? NO_FIGURES;
    const daily = { dailyWins: [...dailyWins], dailyStreak: streakOf(dailyWins, day) };
    return [id, { played, won, streak, bestStreak, bestTimeMs, fewestMoves, ...daily }];
  });
  return Object.fromEntries(entries);
}

function figuresOf(save: Save, variant: VariantId): Figures {
  return (save.statistics[variant] ??= { ...NO_FIGURES });
}

export function countPlayed(save: Save, { id, variant }: KeptGame): CountedGame {
  const known = save.counted.find((game) => game.id === id && game.variant === variant);
  if (known) return known;
  figuresOf(save, variant).played++;
  const counted = { id, variant, won: false };
  // A game that is kept may be taken up at any time, so it is never forgotten.
  const isNeeded = (game: CountedGame, index: number): boolean =>
    index > save.counted.length - REMEMBERED_GAMES || save.games.some((kept) => kept.id === game.id);
  save.counted = [...save.counted.filter(isNeeded), counted];
  return counted;
}

export function countDay({ statistics }: Save, { variant, daily }: KeptGame): void {
  const figures = statistics[variant];
  if (figures && daily) figures.dailyWins = [...new Set(figures.dailyWins).add(daily)].sort();
}

export function countWon(save: Save, game: KeptGame, moves: number): void {
  const counted = countPlayed(save, game);
  if (counted.won) return;
  const figures = figuresOf(save, game.variant);
  figures.won++;
  figures.streak += 1 + (counted.endedStreak ?? 0);
  figures.bestStreak = Math.max(figures.bestStreak, figures.streak);
  figures.fewestMoves = Math.min(figures.fewestMoves ?? Infinity, moves);
  if (!game.untimed) figures.bestTimeMs = Math.min(figures.bestTimeMs ?? Infinity, game.elapsedMs);
  countDay(save, game);
  Object.assign(counted, { won: true, endedStreak: undefined });
}

/** A played game was lost or given up. It ends one streak, however often that happens to it. */
export function endStreak(save: Save, id: string): void {
  const counted = save.counted.find((game) => game.id === id);
  if (!counted || counted.won || counted.endedStreak !== undefined) return;
  const figures = figuresOf(save, counted.variant);
  // This loss stands between any earlier one and the wins to come.
  for (const game of save.counted) if (game.variant === counted.variant) game.endedStreak &&= 0;
  counted.endedStreak = figures.streak;
  figures.streak = 0;
}

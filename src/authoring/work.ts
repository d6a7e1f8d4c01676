// An author's work as plain data, and the same as text.
import { inlineLayout } from '../engine/layout.js';
import { readNotation, writeNotation } from '../engine/notation.js';
import { replay, type GameRecord, type RecordedMove } from '../engine/record.js';
import { status } from '../engine/rules.js';
import { DEFAULT_VARIANT } from '../engine/variants.js';
import type { DealRequest } from '../game/deals/deal.js';
import { readWish } from '../game/deals/wish.js';
import { hasDeal, recordOf, startOf, type Start } from './lines.js';
import { isRecorded, type Preset } from './presets.js';

/** Each comment stands under the number of moves before it. */
export type Comments = Record<number, string>;

/** Text that the author has entered, and the reason why it cannot be read. */
export interface Unread {
  text: string;
  fault: string;
}

/** Every preset keeps all of this, and publishes its own part. So a change of preset loses nothing. */
export interface Work extends Start {
  preset: Preset;
  /** The author has named the deal, or settled on it. Otherwise the preview has only picked it, and may pick another. */
  isChosen: boolean;
  /** A game gives each reader a fresh deal, and not this one. */
  isFresh: boolean;
  moves: RecordedMove[];
  comments: Comments;
  /** The number of moves that show. */
  step: number;
  /** The game in the preview of each preset that publishes no moves. */
  trials: Partial<Record<Preset, GameRecord>>;
  /** Notation that the author has typed, while it cannot be read on this deal. */
  unread?: Unread | undefined;
}

/** The work as text and numbers. `moves` has the whole line in notation, with its comments. */
export interface WorkFields extends Start {
  preset: Preset;
  moves: string;
  step: number;
}

/** Throws for a request that names no deal. `daily` changes each day, so it counts as no seed. */
export function readStart({ variant, seed, layout }: DealRequest): Start {
  const wish = readWish({ variant, seed, layout }, DEFAULT_VARIANT);
  return startOf(wish.kind === 'named' ? wish : { variant: wish.variant });
}

/** What follows when the author names a deal, or none. A layout is meant for a puzzle or a replay, and not for a game. */
export function choiceOf(start: Start): Pick<Work, 'isChosen' | 'isFresh'> {
  return { isChosen: hasDeal(start), isFresh: !start.seed };
}

/** Throws for faulty notation. Comments on one position are joined. */
export function readLine(start: Start, notation: string): Pick<Work, 'moves' | 'comments'> {
  if (!notation.trim()) return { moves: [], comments: {} };
  const read = readNotation(notation, start);
  const comments: Comments = {};
  for (const { after, text } of read.comments) comments[after] = `${comments[after] ?? ''} ${text}`.trim();
  return { moves: read.record.moves, comments };
}

/** Throws for a faulty deal or faulty moves. Without a `step`, the last position shows. */
export function workFrom(fields: DealRequest & { preset: Preset; step?: number }): Work {
  const start = readStart(fields);
  const line = readLine(start, fields.moves ?? '');
  const step = stepWithin(line.moves, fields.step ?? Infinity);
  return { preset: fields.preset, ...start, ...choiceOf(start), ...line, step, trials: {} };
}

export function stepWithin(moves: RecordedMove[], step: number): number {
  return Math.max(0, Math.min(moves.length, Math.trunc(step) || 0));
}

/** The comments that are not blank, each with the number of moves before it. */
export function writtenComments(comments: Comments): { after: number; text: string }[] {
  return Object.entries(comments).flatMap(([after, text]) => (text.trim() ? { after: Number(after), text } : []));
}

/** A line from a deal in notation, with its comments. */
export function notationOf(start: Start, moves: RecordedMove[], comments: Comments): string {
  return hasDeal(start) ? writeNotation(recordOf(start, moves), writtenComments(comments)) : '';
}

/** Whether the work is a game that gives all its readers the same deal. */
export function isGameOfOneDeal({ preset, isFresh }: Work): boolean {
  return preset === 'game' && !isFresh;
}

/** Whether the work is a puzzle whose position is won, as when the author has tried its solution. */
export function isSolvedPuzzle(work: Work): boolean {
  const game = work.preset === 'puzzle' && shownGame(work);
  return !!game && status(replay(game)) === 'won';
}

export function playedTrials({ trials }: Work): Work['trials'] {
  return Object.fromEntries(Object.entries(trials).filter(([, trial]) => trial?.moves.length));
}

/** Whether a daily preset's preview has a game of another day, or of none. */
export function isOffToday({ preset, trials }: Work, today: string): boolean {
  const trial = trials[preset];
  return (preset === 'daily' || preset === 'endgame') && !!trial && trial.daily !== today;
}

export function fieldsOf(work: Work): WorkFields {
  const { preset, variant, seed, step } = work;
  const layout = work.layout && inlineLayout(work.layout);
  return { preset, variant, seed, layout, moves: notationOf(work, work.moves, work.comments), step };
}

/** The game that the preview shows. Undefined while the board has yet to pick one. */
export function shownGame(work: Work): GameRecord | undefined {
  const { preset, moves, step, seed, trials } = work;
  if (isRecorded(preset)) return hasDeal(work) ? recordOf(work, moves.slice(0, step)) : undefined;
  const showsOwnDeal = isGameOfOneDeal(work) ? hasDeal(work) : preset === 'game' && !!seed;
  return trials[preset] ?? (showsOwnDeal ? recordOf(work, []) : undefined);
}

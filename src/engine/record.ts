import { isDate } from '../helpers/dates.js';
import { isObject, quote } from '../helpers/values.js';
import { deal } from './deal.js';
import { IllegalMoveError, SolitaireError } from './errors.js';
import { looksLikeLayout } from './layout-text.js';
import { formatLayout, parseLayout } from './layout.js';
import { playSteps, positionAfter, type Step } from './play.js';
import type { Move, MoveInput, Position } from './position.js';
import { readConcreteSeed, readVariant } from './spelling.js';
import type { VariantId } from './variants.js';

/** The formats of a game that starts from a seed, and of one that starts from a layout. */
export const RECORD_FORMAT = 1;
const LAYOUT_RECORD_FORMAT = 2;
export const MAX_RECORD_MOVES = 20_000;
const MAX_ID_LENGTH = 64;

/** `auto` marks a move made by `auto-foundation` or Finish. `joined` marks the later moves of a sequence that was carried. */
export type RecordedMove = Move & { auto?: true; joined?: true };

/** The part of a record that names its deal. */
export type RecordedDeal =
  | { format: 1; variant: VariantId; seed: string; layout?: undefined }
  | { format: 2; variant: VariantId; layout: string; seed?: undefined };

/** A game as plain data: its deal and every move on the line now played, less the forced aces. */
export type GameRecord = RecordedDeal & RecordedPlay;

interface RecordedPlay {
  moves: RecordedMove[];
  elapsedMs?: number;
  undos?: number;
  hints?: number;
  /** Tells this game from others with the same deal, so that statistics count it once. */
  id?: string;
  /** In a daily deal, its date as YYYY-MM-DD. Nothing ties it to the cards, so a server must not trust it. */
  daily?: string;
  /** In a puzzle, the number of moves that were given. Play starts after them. */
  start?: number;
  /** The player was shown the solution, so the game counts as no win. */
  sawSolution?: true;
}

/** A record that has been checked from end to end, with all that its moves did. */
export interface Replayed extends Omit<RecordedPlay, 'moves'> {
  variant: VariantId;
  /** '' in a game that starts from a layout. */
  seed: string;
  /** Canonical. */
  layout?: string;
  opening: Position;
  moves: { steps: Step[]; auto: boolean; joined: boolean }[];
  position: Position;
}

function invalid(fault: string, options?: ErrorOptions): SolitaireError {
  return new SolitaireError('invalid-record', `Invalid record: ${fault}`, options);
}

/** Refuses data of another format; `what` names it in the message. */
export function checkFormat(format: unknown, known: number, what: string): void {
  if (format === known) return;
  if (typeof format === 'number' && format > known) {
    throw new SolitaireError('newer-format', `The ${what} has format ${format}, from a newer release than this one.`);
  }
  throw new SolitaireError('invalid-record', `Invalid ${what}: "format" must be ${known}, not ${quote(format)}.`);
}

/** Begins the record of a checked deal, in the format that it needs. */
export function recordedDeal({ variant, seed, layout }: Pick<Replayed, 'variant' | 'seed' | 'layout'>): RecordedDeal {
  return layout ? { format: LAYOUT_RECORD_FORMAT, variant, layout } : { format: RECORD_FORMAT, variant, seed };
}

function readDeal(record: Record<string, unknown>): Pick<Replayed, 'variant' | 'seed' | 'layout' | 'opening'> {
  const variant = readVariant(record.variant);
  // A record with both would show a server one deal, and win another. A host may use `layout` for other data, though.
  if (record.format === RECORD_FORMAT) {
    if (typeof record.layout === 'string' && looksLikeLayout(record.layout)) {
      throw invalid('format 1 starts from its "seed". A game from a "layout" has format 2.');
    }
    const seed = readConcreteSeed(record.seed);
    return { variant, seed, opening: deal(variant, seed) };
  }
  if ((record.seed ?? '') !== '') {
    throw invalid('format 2 starts from its "layout". A game from a "seed" has format 1.');
  }
  const opening = parseLayout(record.layout as string, variant);
  return { variant, seed: '', layout: formatLayout(opening), opening };
}

function readAmount(record: Record<string, unknown>, key: 'elapsedMs' | 'undos' | 'hints'): number | undefined {
  const value = record[key];
  if (value === undefined) return undefined;
  const isCount = key !== 'elapsedMs';
  if (typeof value === 'number' && value >= 0 && Number.isSafeInteger(isCount ? value : Math.round(value)))
    return value;
  throw invalid(`"${key}" must be a ${isCount ? 'whole ' : ''}number from 0 up, not ${quote(value)}.`);
}

function readId(id: unknown): string | undefined {
  if (id === undefined || (typeof id === 'string' && id.length <= MAX_ID_LENGTH)) return id;
  throw invalid(`"id" must be text of up to ${MAX_ID_LENGTH} characters, not ${quote(id)}.`);
}

function readStart(start: unknown, moves: number): number | undefined {
  return typeof start === 'number' && Number.isInteger(start) && start >= 1 && start <= moves ? start : undefined;
}

function replayMove(position: Position, move: unknown, number: number): Replayed['moves'][number] {
  const auto = (isObject(move) ? move.auto : undefined) ?? false;
  if (typeof auto !== 'boolean') throw invalid(`move ${number}: "auto" must be true or absent, not ${quote(auto)}.`);
  try {
    return { steps: playSteps(position, move as MoveInput), auto, joined: (move as RecordedMove).joined === true };
  } catch (cause) {
    throw cause instanceof IllegalMoveError ? invalid(`move ${number}: ${cause.message}`, { cause }) : cause;
  }
}

/** The one place where an unchecked record becomes a checked game. */
export function readRecord(record: unknown): Replayed {
  if (!isObject(record)) {
    const advice = typeof record === 'string' ? ' Give JSON text to JSON.parse first.' : '';
    throw invalid(`expected an object, not ${quote(record)}.${advice}`);
  }
  if (record.format !== LAYOUT_RECORD_FORMAT) checkFormat(record.format, RECORD_FORMAT, 'record');
  if (!Array.isArray(record.moves)) throw invalid(`"moves" must be a list, not ${quote(record.moves)}.`);
  if (record.moves.length > MAX_RECORD_MOVES) {
    throw invalid(`it has ${record.moves.length} moves, and the limit is 20,000.`);
  }
  const header = {
    ...readDeal(record),
    elapsedMs: readAmount(record, 'elapsedMs'),
    undos: readAmount(record, 'undos'),
    hints: readAmount(record, 'hints'),
    id: readId(record.id),
    // An unfit `daily` or `start` is ignored and not refused, since a host may use these keys for data of its own.
    daily: isDate(record.daily) ? record.daily : undefined,
    start: readStart(record.start, record.moves.length),
    ...(record.sawSolution === true && { sawSolution: true as const }),
  };
  let position = header.opening;
  const moves = [...record.moves].map((move: unknown, index) => {
    const played = replayMove(position, move, index + 1);
    position = positionAfter(played.steps, position);
    return played;
  });
  return { ...header, moves, position };
}

/** The position that a record leads to. Throws a `SolitaireError` that names the fault, and the move's number. */
export function replay(record: unknown): Position {
  return readRecord(record).position;
}

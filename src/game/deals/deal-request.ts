import { SolitaireError } from '../../engine/errors.js';
import { parseMoves } from '../../engine/notation.js';
import { isDaily, readSeed, readVariant } from '../../engine/spelling.js';
import type { VariantId } from '../../engine/variants.js';
import { isDate } from '../../helpers/dates.js';
import { keyword } from '../../helpers/typed-text.js';
import { isObject, quote } from '../../helpers/values.js';
import type { Grade } from '../../solver/index.js';
import { packMoves } from '../saves/packed-moves.js';
import { today } from './days.js';

/** The argument of `newGame`. */
export interface DealRequest {
  variant?: VariantId | (string & {}) | null;
  seed?: string | number | null;
  /** With the seed `daily`: the date of a day other than today, as YYYY-MM-DD. */
  daily?: string;
  /** With a named seed: moves in notation, after which the game starts. */
  moves?: string | null;
}

/** A request once read. `seed` is '' for a fresh one, and `daily` is there with the seed `daily` alone. */
export interface Deal {
  variant: VariantId;
  seed: string;
  daily?: string;
  /** A day has one deal for each grade. */
  grade?: Grade | undefined;
  /** The given moves of a puzzle, packed. */
  moves?: string | undefined;
}

/** Throws for a request that names no deal. */
export function readRequest(request: unknown, defaultVariant: VariantId): Deal {
  const given = request ?? {};
  if (!isObject(given)) throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
  const isOpen = typeof given.variant === 'string' ? !keyword(given.variant) : (given.variant ?? null) === null;
  const seed = readSeed(given.seed);
  const variant = isOpen ? defaultVariant : readVariant(given.variant);
  if (String(given.moves ?? '').trim()) {
    if (!seed || isDaily(seed)) throw new SolitaireError('invalid-moves', 'Moves need a named seed to start from.');
    return { variant, seed, moves: packMoves(parseMoves(given.moves as string, { variant, seed }).moves) || undefined };
  }
  if (!isDaily(seed)) return { variant, seed };
  const daily = given.daily ?? today();
  if (!isDate(daily)) throw new SolitaireError('invalid-seed', `"daily" is a date as YYYY-MM-DD, not ${quote(daily)}.`);
  return { variant, seed: 'daily', daily };
}

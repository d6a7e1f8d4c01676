import { isDate } from '../engine/dates.js';
import { isObject, quote, SolitaireError } from '../engine/errors.js';
import { isDaily, keyword, readSeed, readVariant } from '../engine/spelling.js';
import type { VariantId } from '../engine/variants.js';
import { today } from './days.js';

/** The argument of `newGame`. */
export interface DealRequest {
  variant?: VariantId | (string & {}) | null;
  seed?: string | number | null;
  /** With the seed `daily`: the date of a day other than today, as YYYY-MM-DD. */
  daily?: string;
}

/** A request once read. `seed` is '' for a fresh one, and `daily` is there with the seed `daily` alone. */
export interface Deal {
  variant: VariantId;
  seed: string;
  daily?: string;
}

/** Throws for a request that names no deal. */
export function readRequest(request: unknown, defaultVariant: VariantId): Deal {
  const given = request ?? {};
  if (!isObject(given)) throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
  const isOpen = typeof given.variant === 'string' ? !keyword(given.variant) : (given.variant ?? null) === null;
  const seed = readSeed(given.seed);
  const variant = isOpen ? defaultVariant : readVariant(given.variant);
  if (!isDaily(seed)) return { variant, seed };
  const daily = given.daily ?? today();
  if (!isDate(daily)) throw new SolitaireError('invalid-seed', `"daily" is a date as YYYY-MM-DD, not ${quote(daily)}.`);
  return { variant, seed: 'daily', daily };
}

// Reads what a host or a player asks for.
import { SolitaireError } from '../../engine/errors.js';
import { parseMoves } from '../../engine/notation.js';
import { isDaily, readSeed, readVariant } from '../../engine/spelling.js';
import type { VariantId } from '../../engine/variants.js';
import { isDate } from '../../helpers/dates.js';
import { keyword } from '../../helpers/typed-text.js';
import { isObject, quote } from '../../helpers/values.js';
import { packMoves } from '../play/packed-moves.js';
import { dayOfSeed, today } from './days.js';
import { givenNotation } from './deal-code.js';
import { isSameDeal, type Deal, type DealRequest, type Wish } from './deal.js';

function isBlank(value: unknown): boolean {
  return typeof value === 'string' ? !keyword(value) : value === undefined || value === null;
}

function readDay(day: unknown): string | undefined {
  if (day === undefined || day === null) return undefined;
  if (isDate(day)) return day;
  throw new SolitaireError('invalid-seed', `"daily" is a date as YYYY-MM-DD, not ${quote(day)}.`);
}

/** Throws for a request that names no deal. */
export function readWish(request: unknown, defaultVariant: VariantId): Wish {
  const fields = request ?? {};
  if (!isObject(fields)) throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
  const seed = readSeed(fields.seed);
  const variant = isBlank(fields.variant) ? defaultVariant : readVariant(fields.variant);
  const hasMoves = !!String(fields.moves ?? '').trim();
  if (seed && !isDaily(seed)) {
    const given = hasMoves ? packMoves(parseMoves(fields.moves as string, { variant, seed }).moves) : '';
    return { kind: 'named', variant, seed, given };
  }
  if (hasMoves) throw new SolitaireError('invalid-moves', 'Moves need a named seed to start from.');
  return seed ? { kind: 'daily', variant, day: readDay(fields.daily) } : { kind: 'fresh', variant };
}

/** The request that `readWish` reads as this wish. */
export function requestFor(wish: Wish): DealRequest {
  const { variant } = wish;
  if (wish.kind === 'named') return { variant, seed: wish.seed, ...(wish.given && { moves: givenNotation(wish) }) };
  return wish.kind === 'daily' ? { variant, seed: 'daily', ...(wish.day && { daily: wish.day }) } : { variant };
}

/**
 * A deal that a friend has passed on may be a day's deal, and then counts for that day. This gives the wish the day that
 * its seed suggests. The dealer takes the day away again unless the seed is the board's own pick for it.
 */
export function asPassedOn(wish: Wish): Wish {
  return wish.kind === 'named' && !wish.given ? { ...wish, day: dayOfSeed(wish.seed) } : wish;
}

/** The day whose deal must be known to answer a wish, if any. */
export function dayWanted(wish: Wish): string | undefined {
  if (wish.kind === 'fresh') return undefined;
  return wish.kind === 'daily' ? (wish.day ?? today()) : wish.day;
}

/** The deal that a wish comes to, given the deal of its day. A fresh wish comes to no particular one. */
export function dealAnswering(wish: Wish, daily: Deal | undefined): Deal | undefined {
  if (wish.kind !== 'named') return wish.kind === 'daily' ? daily : undefined;
  const { variant, seed, given } = wish;
  return daily && isSameDeal(daily, wish) ? daily : { variant, seed, given };
}

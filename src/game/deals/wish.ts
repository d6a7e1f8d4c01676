// Reads what a host or a player asks for.
import { SolitaireError } from '../../engine/errors.js';
import { invalidLayout } from '../../engine/layout-text.js';
import { formatLayout, parseLayout } from '../../engine/layout.js';
import { parseMoves } from '../../engine/notation.js';
import { refuseSeedBesideLayout, type DealName } from '../../engine/opening.js';
import { status } from '../../engine/rules.js';
import { isDaily, readSeed, readVariant } from '../../engine/spelling.js';
import type { VariantId } from '../../engine/variants.js';
import { isDate } from '../../helpers/dates.js';
import { keyword, readFlag } from '../../helpers/typed-text.js';
import { isObject, quote } from '../../helpers/values.js';
import { packMoves } from '../play/packed-moves.js';
import { dayOfSeed, today } from './days.js';
import { givenNotation } from './deal-code.js';
import { isPuzzle, isSameDeal, type Deal, type DealRequest, type Wish } from './deal.js';

function isBlank(value: unknown): boolean {
  return typeof value === 'string' ? !keyword(value) : value === undefined || value === null;
}

const isBlankMoves = (moves: unknown): boolean => !String(moves ?? '').trim();

function readDay(day: unknown): string | undefined {
  if (day === undefined || day === null) return undefined;
  if (isDate(day)) return day;
  throw new SolitaireError('invalid-seed', `"daily" is a date as YYYY-MM-DD, not ${quote(day)}.`);
}

const REQUEST_KEYS: readonly string[] = ['variant', 'seed', 'layout', 'daily', 'moves', 'endgame'];

/** A mistyped key would otherwise give a random game without a word. */
function readFields(request: unknown): Record<string, unknown> {
  const fields = request ?? {};
  const takes = `newGame takes { ${REQUEST_KEYS.join(', ')} }`;
  if (!isObject(fields)) throw new TypeError(`${takes}, not ${quote(request)}.`);
  const unknownKey = Object.keys(fields).find((key) => !REQUEST_KEYS.includes(key));
  if (unknownKey !== undefined) throw new TypeError(`${takes}, and has no key ${quote(unknownKey)}.`);
  return fields;
}

function readLayout(text: unknown, variant: VariantId): string {
  const position = parseLayout(text as string, variant);
  if (status(position) === 'won') throw invalidLayout('it leaves no card to play');
  return formatLayout(position);
}

function readGiven(moves: unknown, start: DealName): string {
  return isBlankMoves(moves) ? '' : packMoves(parseMoves(moves as string, start).moves);
}

/** Whether a `deals` attribute, as it was typed, has the board pick endgames. */
export function asksForEndgames(deals: unknown): boolean {
  return keyword(String(deals)) === 'endgame';
}

/** Throws for a request that names no deal. `picksEndgames` stands in for a missing `endgame`. */
export function readWish(request: unknown, defaultVariant: VariantId, { picksEndgames = false } = {}): Wish {
  const fields = readFields(request);
  const seed = readSeed(fields.seed);
  const variant = isBlank(fields.variant) ? defaultVariant : readVariant(fields.variant);
  if (!isBlank(fields.layout)) {
    refuseSeedBesideLayout(seed);
    const layout = readLayout(fields.layout, variant);
    const given = readGiven(fields.moves, { variant, layout });
    return { kind: 'named', variant, seed: '', layout, given, day: given ? undefined : readDay(fields.daily) };
  }
  if (seed && !isDaily(seed))
    return { kind: 'named', variant, seed, given: readGiven(fields.moves, { variant, seed }) };
  if (!isBlankMoves(fields.moves)) {
    throw new SolitaireError('invalid-moves', 'Moves need a named seed or a layout to start from.');
  }
  const kindOfPick = readFlag(fields.endgame ?? picksEndgames) && { isEndgame: true };
  if (!seed) return { kind: 'fresh', variant, ...kindOfPick };
  return { kind: 'daily', variant, day: readDay(fields.daily), ...kindOfPick };
}

/** The request that `readWish` reads as this wish, on the board that it came from. */
export function requestFor(wish: Wish): DealRequest {
  const { variant } = wish;
  if (wish.kind === 'named') {
    const start = wish.layout ? { layout: wish.layout } : { seed: wish.seed };
    return { variant, ...start, ...(wish.given && { moves: givenNotation(wish) }) };
  }
  const picked = { variant, ...(wish.isEndgame && { endgame: true }) };
  return wish.kind === 'daily' ? { ...picked, seed: 'daily', ...(wish.day && { daily: wish.day }) } : picked;
}

/**
 * A deal that a friend has passed on may be a day's deal, and then counts for that day. This gives the wish the day that
 * its seed suggests; an endgame's link names its day itself. The dealer takes the day away again unless the deal is the
 * board's own pick for it.
 */
export function asPassedOn(wish: Wish): Wish {
  return wish.kind === 'named' && !isPuzzle(wish) ? { ...wish, day: dayOfSeed(wish.seed) } : wish;
}

/** The day whose deal must be known to answer a wish, if any. */
export function dayWanted(wish: Wish): string | undefined {
  if (wish.kind === 'fresh') return undefined;
  return wish.kind === 'daily' ? (wish.day ?? today()) : wish.day;
}

/** The deal that a wish comes to, given the deal of its day. A fresh wish comes to no particular one. */
export function dealAnswering(wish: Wish, daily: Deal | undefined): Deal | undefined {
  if (wish.kind !== 'named') return wish.kind === 'daily' ? daily : undefined;
  const { variant, seed, layout, given } = wish;
  return daily && isSameDeal(daily, wish) ? daily : { variant, seed, layout, given };
}

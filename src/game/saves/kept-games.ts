// The games in a save: which are kept, and which one a board opens.
import { RECORD_FORMAT, type GameRecord } from '../../engine/record.js';
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import type { Grade } from '../../solver/index.js';
import type { Deal } from '../deals/deal-request.js';
import { Game, recordedMoves, type Turn } from '../play/game.js';
import { gradeOf } from '../settings.js';
import type { HostDeal, KeptGame, Save } from './format.js';
import { isPacked, packMoves, unpackMoves } from './packed-moves.js';

/** Of unfinished games, and as many again of those that are won or only looked at. */
const MAX_GAMES = 30;
const MAX_SHOWN = 100;
const MAX_REPLACED = 3;

/** Every move stores the whole game, and would otherwise pack all its turns again. */
const packedTurns = new WeakMap<Turn, string>();

function packTurn(turn: Turn): string {
  const text = packedTurns.get(turn) ?? packMoves(recordedMoves(turn));
  packedTurns.set(turn, text);
  return text;
}

export function toKept(game: Game): KeptGame {
  const { id, variant, seed, daily, grade, undos, hints, version } = game;
  const moves = game.played.map(packTurn).join('');
  const marks = { won: game.status === 'won' || undefined, untimed: !game.isTimed || undefined };
  return {
    id,
    variant,
    seed,
    daily,
    grade,
    moves,
    start: game.start || undefined,
    elapsedMs: game.clock.elapsedMs,
    undos,
    hints,
    version,
    ...marks,
  };
}

function toRecord({ variant, seed, daily, moves, start, elapsedMs, undos, hints, id }: KeptGame): GameRecord {
  const record: GameRecord = { format: RECORD_FORMAT, variant, seed, moves: unpackMoves(moves) };
  return { ...record, elapsedMs, undos, hints, id, ...(start && { start }), ...(daily && { daily }) };
}

export type GameListing = Pick<KeptGame, 'id' | 'variant' | 'seed' | 'daily' | 'elapsedMs'> & { moves: number };

export function toListing({ id, variant, seed, daily, elapsedMs, moves }: KeptGame): GameListing {
  return { id, variant, seed, daily, elapsedMs, moves: unpackMoves(moves).length };
}

/** Throws if the moves are not legal. */
export function toGame(kept: KeptGame): Game {
  const { version, untimed, grade } = kept;
  return Object.assign(Game.loaded(toRecord(kept)), { version, isTimed: !untimed, grade: gradeOf(grade) });
}

export const isKnown = ({ variant }: KeptGame): boolean => VARIANT_IDS.includes(variant);
/** A puzzle's given moves, packed. */
const givenOf = ({ moves, start }: KeptGame): string =>
  start && isPacked(moves) ? packMoves(unpackMoves(moves).slice(0, start)) : '';
export const isUnfinished = (game: KeptGame): boolean => !game.won && (game.moves !== givenOf(game) || game.undos > 0);

/** Whether a game is of a variant and a named seed, and starts after just the given moves. */
export const isOfDeal = (game: KeptGame, { variant, seed, moves = '' }: HostDeal): boolean =>
  game.variant === variant && game.seed === seed && givenOf(game) === moves;
export const keptById = ({ games }: Save, id: string): KeptGame | undefined => games.find((game) => game.id === id);

function prune(save: Save): void {
  const unfinished = save.games.filter(isUnfinished);
  const others = save.games.filter((game) => !isUnfinished(game));
  const extra = [unfinished, others].flatMap((games) => games.slice(0, -MAX_GAMES));
  for (const { id } of extra) removeGame(save, id);
}

export function removeGame(save: Save, id: string): void {
  save.games = save.games.filter((game) => game.id !== id);
  save.shown = save.shown.filter((shown) => shown.id !== id);
}

/** No count goes down, and a game that is not there stays away. */
export function keepCounts(save: Save, game: KeptGame): void {
  const kept = keptById(save, game.id);
  if (!kept) return;
  for (const count of ['elapsedMs', 'undos', 'hints'] as const) kept[count] = Math.max(kept[count], game[count]);
}

/** Adds a game, or brings it up to date. A copy that another board has played further stays. */
export function keepGame(save: Save, game: KeptGame): void {
  const kept = keptById(save, game.id);
  const isFurther = !kept || (!kept.won && (game.won || game.version > kept.version));
  if (!isFurther) return keepCounts(save, game);
  save.games = [...save.games.filter((other) => other !== kept), { ...kept, ...game }];
  if (kept) keepCounts(save, kept);
  prune(save);
}

/** What `replaces` holds in the game that takes the place of this one. */
export const lineOf = (save: Save, id: string): string[] =>
  [...(keptById(save, id)?.replaces ?? []), id].slice(-MAX_REPLACED);

/** Drops a game that is given up, and returns whether it did. It stays if it has moved on since the player saw it. */
export function dropGame(save: Save, old: KeptGame): boolean {
  const kept = keptById(save, old.id);
  // A daily deal that is won or not begun is left alone: it remembers the help that was taken.
  if (kept && (kept.version > old.version || (kept.daily && !isUnfinished(kept)))) return false;
  removeGame(save, old.id);
  return true;
}

export const isSameDeal = (one: HostDeal, other: HostDeal | undefined): boolean =>
  one.variant === other?.variant && one.seed === other.seed && one.moves === other.moves;
const isSameHost = (one: HostDeal, other: HostDeal): boolean => isSameDeal(one, other) && one.grade === other.grade;

export function markShown(save: Save, { variant, seed, moves, grade }: HostDeal, id: string): void {
  const shown = { variant, seed, id, ...(moves && { moves }), ...(grade && { grade }) };
  const others = save.shown.filter((other) => other.id !== id || !isSameHost(other, shown));
  save.shown = [...others, shown].slice(-MAX_SHOWN);
}

function gamesShown(save: Save, isWanted: (host: HostDeal) => boolean): KeptGame[] {
  return save.shown
    .filter(isWanted)
    .flatMap(({ id }) => keptById(save, id) ?? [])
    .filter(isKnown);
}

/** The games that boards with these attributes have shown, the latest last. */
export const shownFor = (save: Save, host: HostDeal): KeptGame[] => gamesShown(save, (each) => isSameHost(each, host));

/** The game of a variant and a seed that can go on, or else that day's daily deal of that grade, won or not. */
export function keptDeal({ games }: Save, deal: Deal): KeptGame | undefined {
  const { variant, daily, grade } = deal;
  const same = games.filter((game) =>
    daily ? game.variant === variant && game.daily === daily && game.grade === grade : isOfDeal(game, deal),
  );
  return same.findLast(isUnfinished) ?? same.findLast((game) => !!daily || !game.won);
}

/** The game that a board goes back to when the player changes to a variant, and wants fresh deals of `grade`. */
export function keptOfVariant(
  save: Save,
  host: HostDeal,
  variant: VariantId,
  grade: Grade | undefined,
): KeptGame | undefined {
  const own = shownFor(save, host).findLast((game) => game.variant === variant);
  // A fresh deal that was only looked at gives way to one of the grade.
  if (own && !own.won && (!grade || own.grade === grade || isUnfinished(own) || own.daily || isOfDeal(own, host)))
    return own;
  // A puzzle belongs to its own post.
  return save.games.findLast((game) => game.variant === variant && !game.start && isUnfinished(game));
}

/** The game that a board opens with. After a change of the `variant` attribute, it must be of that variant. */
export function keptForHost(save: Save, host: HostDeal, today: string, isNewVariant: boolean): KeptGame | undefined {
  const { variant, seed, grade } = host;
  const shown = shownFor(save, host).filter((game) => !isNewVariant || game.variant === variant);
  const last = shown.at(-1);
  if (seed === 'daily') {
    const daily = keptDeal(save, { ...host, daily: today });
    // Once the day's deal is won, a game that the player has begun since then goes on.
    return daily?.won && last && isUnfinished(last) ? last : daily;
  }
  // No reader could type a puzzle in again, so only a game that is under way takes its place.
  if (host.moves && last && !isOfDeal(last, host) && !isUnfinished(last)) return keptDeal(save, host);
  if (seed) return last ?? keptDeal(save, host);
  const alike = gamesShown(save, (other) => !other.seed && other.grade === grade);
  return last ?? alike.findLast((game) => game.variant === variant && !game.won);
}

import { SolitaireError } from '../../engine/errors.js';
import { checkFormat } from '../../engine/record.js';
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import { isDate } from '../../helpers/dates.js';
import { isObject, messageOf } from '../../helpers/values.js';
import { Game } from '../play/game.js';
import { isSetting } from '../settings.js';
import { emptySave, SAVE_FORMAT, type Save } from './format.js';
import { toKept } from './kept-games.js';
import { isPacked, unpackMoves } from './packed-moves.js';
import { countDay, NO_FIGURES } from './statistics.js';

interface Reading {
  /** Undefined if nothing can be read. */
  save?: Save;
  wasFormat1?: boolean;
  /** Why the text, or a part of it, was left out. */
  fault?: unknown;
}

type Fields = Record<string, unknown>;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;
const isText = (value: unknown): boolean => typeof value === 'string';
const areTexts = (fields: Fields, ...names: string[]): boolean => names.every((name) => isText(fields[name]));
const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  value === undefined || (Array.isArray(value) && value.every(isItem));
// A game of a later release may hold what this one cannot judge.
const isOfLaterRelease = (variant: unknown): boolean => isText(variant) && !VARIANT_IDS.includes(variant as VariantId);

function isGame(game: unknown): boolean {
  if (!isObject(game) || !areTexts(game, 'id', 'variant', 'seed') || !isListOf(game.replaces, isText)) return false;
  if (isOfLaterRelease(game.variant)) return true;
  const { elapsedMs, undos, hints, version, moves, daily, start = 0 } = game;
  if (![elapsedMs, undos, hints, version, start].every(isCount) || !isPacked(moves)) return false;
  return (!daily || isDate(daily)) && (!start || Number(start) <= unpackMoves(moves).length);
}

function isFigures(variant: string, figures: unknown): boolean {
  if (isOfLaterRelease(variant)) return true;
  if (!isObject(figures)) return false;
  const isFigure = ([name, empty]: [string, unknown]): boolean => figures[name] === empty || isCount(figures[name]);
  return Object.entries(NO_FIGURES).every(isFigure) && Number(figures.won) <= Number(figures.played);
}

function isCounted(game: unknown): boolean {
  return (
    isObject(game) && areTexts(game, 'id', 'variant') && typeof game.won === 'boolean' && isCount(game.endedStreak ?? 0)
  );
}

const LISTS: Record<string, (item: unknown) => boolean> = {
  games: isGame,
  shown: (shown) => isObject(shown) && areTexts(shown, 'id', 'variant', 'seed'),
  counted: isCounted,
  writers: (writer) => Array.isArray(writer) && isText(writer[0]) && isCount(writer[1]),
};
const TABLES: Record<string, (name: string, value: unknown) => boolean> = {
  settings: isSetting,
  statistics: isFigures,
};

const damaged = (part: string): Error => new SolitaireError('invalid-record', `"${part}" is damaged.`);

/** Format 1 had one game, with what the host asked for when it began. */
function migrateGame(game: unknown): Pick<Save, 'games' | 'shown'> {
  if (!isObject(game) || !isObject(game.host)) throw damaged('game');
  const kept = toKept(Game.loaded(game.record));
  const { variant, seed } = game.host;
  // The seed tells the day. The date that was stored beside it may be a later one.
  const day = /^(.{10})(-\d+)?$/.exec(kept.seed)?.[1];
  if (isDate(day) && seed !== kept.seed) kept.daily = day;
  return { games: [kept], shown: [{ variant, seed, id: kept.id }] as Save['shown'] };
}

/** Leaves out the entries that are damaged, and keeps all that it does not know. */
function withoutDamage(fields: Fields, complain: (fault: unknown) => void): Save {
  const save: Fields = { ...emptySave(), ...fields, format: SAVE_FORMAT };
  function sift<Item>(name: string, items: Item[] | false, isSound: (item: Item) => boolean): Item[] {
    const sound = items ? items.filter(isSound) : [];
    if (!items || sound.length < items.length) complain(damaged(name));
    return sound;
  }
  for (const [name, isSound] of Object.entries(LISTS)) {
    const list = save[name];
    save[name] = sift(name, Array.isArray(list) && list, isSound);
  }
  for (const [name, isSound] of Object.entries(TABLES)) {
    const table = save[name];
    save[name] = Object.fromEntries(sift(name, isObject(table) && Object.entries(table), (entry) => isSound(...entry)));
  }
  for (const variant of VARIANT_IDS) {
    const figures = (save.statistics as Save['statistics'])[variant];
    const wins = figures?.dailyWins;
    if (figures && wins !== undefined) figures.dailyWins = sift('dailyWins', Array.isArray(wins) && wins, isDate);
  }
  return save as unknown as Save;
}

/** The one place where stored text becomes a save. A game's moves are checked later, by playing them. */
export function readSave(text: string): Reading {
  const reading: Reading = {};
  const complain = (fault: unknown): unknown => (reading.fault ??= fault);
  try {
    const parsed: unknown = JSON.parse(text);
    if (!isObject(parsed)) throw new SolitaireError('invalid-record', 'It is not an object.');
    reading.wasFormat1 = parsed.format === 1;
    if (!reading.wasFormat1) checkFormat(parsed.format, SAVE_FORMAT, 'save');
    const { game, ...fields } = parsed;
    try {
      if (game) Object.assign(fields, reading.wasFormat1 ? migrateGame(game) : { game });
    } catch (fault) {
      complain(fault);
    }
    const save = (reading.save = withoutDamage(fields, complain));
    // Format 1 knew no daily wins, but its game may be one.
    if (reading.wasFormat1) for (const kept of save.games) if (kept.won) countDay(save, kept);
  } catch (fault) {
    complain(fault);
  }
  return reading;
}

export function describeFault(fault: unknown): { code: 'newer-save' | 'unreadable-save'; reason: string } {
  const isNewer = fault instanceof SolitaireError && fault.code === 'newer-format';
  return { code: isNewer ? 'newer-save' : 'unreadable-save', reason: messageOf(fault) };
}

// Checks each entry of a save, and leaves out those that are damaged. Keys that this release does not know stay.
import { SolitaireError } from '../../engine/errors.js';
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import { isDate } from '../../helpers/dates.js';
import { isObject } from '../../helpers/values.js';
import { isPacked, unpackMoves } from '../play/packed-moves.js';
import { isSetting } from '../settings.js';
import { EMPTY_SAVE, SAVE_FORMAT, type Result, type Save } from './format.js';
import { NO_FIGURES } from './statistics.js';

type Fields = Record<string, unknown>;
type Check = (value: unknown) => boolean;

const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
const isText: Check = (value) => typeof value === 'string';
/** A name that becomes a key of a table must not be one that every object has. */
const isName: Check = (value) => typeof value === 'string' && !(value in Object.prototype);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const tableOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);
const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.keys(checks).every((key) => checks[key](value[key]));

const isSitting: Check = (value) => Array.isArray(value) && isText(value[0]) && isCount(value[1]);
const GAME_NAME = { id: isText, origin: optional(isText), variant: isName };

/** A later release's variant may hold what this release cannot judge. */
const isOfLaterRelease = (variant: unknown): boolean => !VARIANT_IDS.includes(variant as VariantId);

const isAnyGame = shaped({
  ...GAME_NAME,
  seed: isText,
  at: optional(isCount),
  sittings: optional(listOf(isSitting)),
  replaces: optional(listOf(isText)),
});
const isKnownGame = shaped({
  layout: optional(isText),
  moves: isPacked,
  start: optional(isCount),
  daily: optional(isDate),
  elapsedMs: isCount,
  undos: isCount,
  hints: isCount,
  helped: optional(listOf(isText)),
  version: isCount,
});

function isGame(game: unknown): boolean {
  if (!isAnyGame(game)) return false;
  const { variant, moves, start } = game as Save['games'][number];
  return isOfLaterRelease(variant) || (isKnownGame(game) && (!start || start <= unpackMoves(moves).length));
}

function hasFigures(figures: unknown): figures is Fields {
  if (!isObject(figures)) return false;
  return Object.entries(NO_FIGURES).every(([name, empty]) => figures[name] === empty || isCount(figures[name]));
}

const isTally = shaped({
  until: isCount,
  statistics: tableOf((figures) => hasFigures(figures) && optional(listOf(isDate))(figures.dailyWins)),
});

const isResult = shaped({
  ...GAME_NAME,
  kind: isText,
  tally: isName,
  at: isCount,
  timeMs: optional(isCount),
  moves: optional(isCount),
  streak: optional(isCount),
  regained: optional(isCount),
});

const LISTS: Record<string, Check> = {
  games: isGame,
  dropped: shaped({ sittings: listOf(isSitting), at: isCount }),
  shown: shaped({
    id: isText,
    variant: isText,
    seed: isText,
    layout: optional(isText),
    moves: optional(isText),
    grade: optional(isText),
    at: optional(isCount),
  }),
  counted: shaped({
    ...GAME_NAME,
    won: (won) => typeof won === 'boolean',
    endedStreak: optional(isCount),
    tally: optional(isName),
    at: optional(isCount),
  }),
  results: (result) => isResult(result) && ((result as Result).kind !== 'day' || isDate((result as Result).id)),
};

const TABLES: Record<string, (name: string, value: unknown) => boolean> = {
  settings: isSetting,
  chosenAt: (_, at) => isCount(at),
  tallies: (name, tally) => isName(name) && isTally(tally),
  statistics: (variant, figures) =>
    isOfLaterRelease(variant) || (hasFigures(figures) && Number(figures.won) <= Number(figures.played)),
};

export function withoutDamage(fields: Fields, complain: (fault: unknown) => void): Save {
  const save: Fields = { ...EMPTY_SAVE, statistics: {}, ...fields, format: SAVE_FORMAT };
  const damaged = new Set<string>();

  /** `items` is false where there is no list or table at all. */
  function sift<Item>(name: string, items: Item[] | false, isSound: (item: Item) => boolean): Item[] {
    const sound = items ? items.filter(isSound) : [];
    if (!items || sound.length < items.length) damaged.add(name);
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
    const figures = (save as unknown as Save).statistics?.[variant];
    const wins = figures?.dailyWins;
    if (figures && wins !== undefined) figures.dailyWins = sift('dailyWins', Array.isArray(wins) && wins, isDate);
  }
  if (!optional(isName)(save.id)) {
    damaged.add('id');
    delete save.id;
  }
  // Damaged sums would look like a reset, and the ledger can tell them again.
  if (damaged.has('statistics') && fields.tallies) delete save.statistics;
  for (const name of damaged) complain(new SolitaireError('invalid-record', `"${name}" is damaged.`));
  return save as unknown as Save;
}

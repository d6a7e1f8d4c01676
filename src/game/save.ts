import { isObject, SolitaireError } from '../engine/errors.js';
import { checkFormat, type GameRecord } from '../engine/record.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { NO_STATISTICS, type Tally } from './statistics.js';

export const SAVE_FORMAT = 1;
export const THEMES = ['auto', 'felt', 'light', 'dark'] as const;

export type Theme = (typeof THEMES)[number];

export interface Settings {
  theme: Theme;
  fourColours: boolean;
  sound: boolean;
  autoFoundation: boolean;
}

/** What the host's attributes asked for. `date` is there for the daily deal only. */
export interface HostDeal {
  variant: VariantId;
  seed: string;
  date?: string;
}

/** All that is kept under a `storage-key`. */
export interface Save extends Tally {
  format: typeof SAVE_FORMAT;
  game: { host: HostDeal; record: GameRecord } | null;
  /** Only the settings that the player has chosen. */
  settings: Partial<Settings>;
}

export function emptySave(): Save {
  return { format: SAVE_FORMAT, game: null, settings: {}, statistics: {}, counted: [] };
}

const isVariant = (value: unknown): boolean => VARIANT_IDS.includes(value as VariantId);

function isSetting([name, value]: [string, unknown]): boolean {
  return name === 'theme' ? THEMES.includes(value as Theme) : typeof value === 'boolean';
}

function isStatistics([variant, figures]: [string, unknown]): boolean {
  if (!isVariant(variant) || !isObject(figures)) return false;
  const isFigure = ([name, empty]: [string, unknown]): boolean =>
    figures[name] === empty || (Number.isSafeInteger(figures[name]) && Number(figures[name]) >= 0);
  return Object.entries(NO_STATISTICS).every(isFigure) && Number(figures.won) <= Number(figures.played);
}

function isCounted(game: unknown): boolean {
  return isObject(game) && typeof game.id === 'string' && isVariant(game.variant) && typeof game.won === 'boolean';
}

const PARTS: Record<Exclude<keyof Save, 'format'>, (part: unknown) => boolean> = {
  game: (game) => game === null || (isObject(game) && isObject(game.host)),
  settings: (settings) => isObject(settings) && Object.entries(settings).every(isSetting),
  statistics: (statistics) => isObject(statistics) && Object.entries(statistics).every(isStatistics),
  counted: (counted) => Array.isArray(counted) && counted.every(isCounted),
};

/** Checks all of a stored text but its record, which is checked by replaying it. */
export function parseSave(text: string): Save {
  const save: unknown = JSON.parse(text);
  if (!isObject(save)) throw new SolitaireError('invalid-record', 'Invalid save: it is not an object.');
  checkFormat(save.format, SAVE_FORMAT, 'save');
  for (const [name, isValid] of Object.entries(PARTS)) {
    if (!isValid(save[name])) throw new SolitaireError('invalid-record', `Invalid save: "${name}" is damaged.`);
  }
  return save as unknown as Save;
}

import { EMPTY_SAVE, type BoardKey, type DroppedGame, type Save, type ShownGame } from '../format.js';
import { mergeGames } from './games.js';
import { mergeLedgers } from './ledgers.js';
import { fuller, unionOfLists, unionOfTables } from './unions.js';

type Table = Record<string, unknown>;

export const boardKeyText = ({ variant, seed, layout = '', moves = '', grade, endgame }: BoardKey): string =>
  `${variant} ${endgame ? 'endgame' : (grade ?? '')} ${moves} ${seed}\n${layout}`;
export const shownKey = (shown: ShownGame): string => `${shown.id} ${boardKeyText(shown)}`;
export const droppedKey = ({ sittings }: DroppedGame): string => `${sittings.at(-1)}`;

/** Of each setting, the later choice holds. */
function mergeSettings(one: Save, other: Save): Pick<Save, 'settings' | 'chosenAt'> {
  // Most changes choose no setting.
  if (other.chosenAt === EMPTY_SAVE.chosenAt && other.settings === EMPTY_SAVE.settings)
    return { settings: one.settings, chosenAt: one.chosenAt };
  const chosenAt = unionOfTables([one.chosenAt, other.chosenAt], Math.max);
  const latest = (save: Save): Table =>
    Object.fromEntries(Object.entries(save.settings).filter(([name]) => save.chosenAt[name] === chosenAt[name]));
  return { settings: unionOfTables([latest(one), latest(other)], fuller), chosenAt };
}

/**
 * The one merge, for tabs, devices and backups. The order of the two does not matter, and merging one of them again
 * changes nothing. A board's own changes are small saves, and come in the same way.
 */
export function mergeSaves(one: Save, other: Save): Save {
  const dropped = unionOfLists([one.dropped, other.dropped], droppedKey);
  const merged = {
    games: mergeGames([...one.games, ...other.games], dropped),
    dropped,
    shown: unionOfLists([one.shown, other.shown], shownKey),
    ...mergeSettings(one, other),
    ...mergeLedgers(one, other),
  };
  // Any other key, a later release's included, is carried along as a whole.
  const [left, right] = [one, other] as unknown as Table[];
  const inBoth = Object.keys(left).filter((key) => !Object.hasOwn(merged, key) && Object.hasOwn(right, key));
  const settled = Object.fromEntries(inBoth.map((key) => [key, fuller(left[key], right[key])]));
  return { ...one, ...other, ...settled, ...merged };
}

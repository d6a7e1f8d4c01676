// Reads a backup, and makes of it what is to be merged into the player's save.
import { SolitaireError } from '../../engine/errors.js';
import { messageOf, quote } from '../../helpers/values.js';
import { withoutSharedPast } from './earlier-releases.js';
import type { KeptGame, Ledger, Save } from './format.js';
import { comesFrom, isKnown, isUnfinished, MAX_SITTINGS, toGame } from './kept-games.js';
import { countedName, hasCounted, liveTallyName } from './ledger.js';
import { isOfNewerFormat, readSave, type Reading } from './read-save.js';

export const MAX_BACKUP_BYTES = 1_000_000;

function refusal(reason: string): SolitaireError {
  return new SolitaireError('invalid-record', `This is no save, so nothing is restored. ${reason}`);
}

/** Throws unless the text is a save that can be read whole. */
function readBackup(text: unknown): Reading & { save: Save } {
  if (typeof text !== 'string') throw refusal(`A save is text, not ${quote(text)}.`);
  if (text.length > MAX_BACKUP_BYTES) throw refusal('It is over 1 MB.');
  const { save, fault, hadNoLedger } = readSave(text);
  if (isOfNewerFormat(fault)) throw fault;
  if (!save || fault) throw refusal(messageOf(fault));
  try {
    for (const game of save.games.filter(isKnown)) toGame(game);
  } catch (illegal) {
    throw refusal(messageOf(illegal));
  }
  return { save, hadNoLedger };
}

/** The backup's resets erase nothing of ours. What our resets have erased comes back, in tallies with new names. */
function restoredLedger(backup: Ledger, ours: Ledger): Ledger {
  // The backup's names may bear such stars from its own restoring, and still mean the same tallies.
  const renamed = (name: string): string => liveTallyName(ours, name.replace(/\*+$/, ''), '*');
  const moved = <Item extends { tally: string }>(item: Item): Item => ({ ...item, tally: renamed(item.tally) });
  const tallies = Object.entries(backup.tallies).filter(([, { erased }]) => !erased);
  return {
    results: backup.results.filter(({ erased }) => !erased).map(moved),
    tallies: Object.fromEntries(tallies.map(([name, tally]) => [renamed(name), tally])),
    counted: backup.counted.map(moved),
  };
}

/** A game that was given up since the backup comes back, in a sitting that the giving up did not see. */
function restoredGame(game: KeptGame, ours: Save): KeptGame {
  if (!isUnfinished(game) || hasCounted(ours, 'won', countedName(game))) return game;
  let restored = game;
  while (ours.dropped.some((dropped) => comesFrom(dropped, restored))) {
    const [sitting, version] = restored.sittings[restored.sittings.length - 1];
    restored = { ...game, sittings: [...game.sittings.slice(1 - MAX_SITTINGS), [`${sitting}*`, version]] };
  }
  return restored;
}

/** What a backup adds to our save. It takes nothing away. Throws for a text that is no save. */
export function changesFromBackup(text: unknown, ours: Save): Save {
  const { save, hadNoLedger } = readBackup(text);
  const backup = hadNoLedger ? withoutSharedPast(save, ours) : save;
  const games = backup.games.map((game) => restoredGame(game, ours));
  const chosenAt = Object.fromEntries(Object.entries(backup.chosenAt).filter(([name]) => name in backup.settings));
  const changes = { ...backup, ...restoredLedger(backup, ours), games, dropped: [], chosenAt };
  delete changes.id;
  return changes;
}

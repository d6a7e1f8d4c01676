// Prepares a save for storage or a backup.
import { VARIANT_IDS } from '../../engine/variants.js';
import { countedVariant, LAYOUT_MARK, type Result, type Save } from './format.js';
import { countedWith } from './ledger.js';
import { withFewerCounted, withFewerGames, withFewerResults } from './limits.js';
import { figuresOf } from './statistics.js';

/** The ledgers that `toWritten` has made. A move hands its ledger on as it is, which then needs no more work. */
const writtenLedgers = new WeakMap<Result[], Save['statistics']>();

/** A save as it goes into storage or into a backup: within the limits, and with its `counted` and `statistics`. */
export function toWritten(save: Save): Save {
  const small = withFewerGames(save);
  if (save.statistics && writtenLedgers.get(save.results) === save.statistics) return small;
  const summed = withFewerResults(small, () => true);
  const counted = countedWith(summed, summed.results, { areSummed: false });
  const written = withFewerCounted({ ...summed, results: [...summed.results], counted });
  written.statistics = { ...ofLaterReleases(save), ...figuresOf(written) };
  writtenLedgers.set(written.results, written.statistics);
  return written;
}

/** The text of a save that `toWritten` has made. */
export function textOf(save: Save): string {
  const games = save.games.map((game) => (game.layout ? { ...game, variant: game.variant + LAYOUT_MARK } : game));
  return JSON.stringify({ ...save, games });
}

function ofLaterReleases({ statistics = {} }: Save): Save['statistics'] {
  const ours: string[] = VARIANT_IDS.flatMap((variant) => [variant, countedVariant(variant, { isEndgame: true })]);
  return Object.fromEntries(Object.entries(statistics).filter(([counted]) => !ours.includes(counted)));
}

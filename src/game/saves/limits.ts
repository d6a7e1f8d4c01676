// Keeps a save small, however long it is played with. Unfinished games are limited where they are begun, by the profile.
import type { KeptGame, Ledger, Result, Save } from './format.js';
import { areCopies, isUnfinished } from './kept-games.js';
import { countedName, summedUp } from './ledger.js';

export const MAX_UNFINISHED = 30;
/** Of games that are won or have had help, and as many again of those that were only looked at. */
const MAX_OTHER_GAMES = 30;
const MAX_DROPPED = 40;
const MAX_SHOWN = 100;
const MAX_RESULTS = 100;
const MAX_COUNTED = 200;

export function withFewerGames(save: Save): Save {
  const others = save.games.filter((game) => !isUnfinished(game));
  const wasUsed = ({ won, hints }: KeptGame): boolean => !!won || hints > 0;
  const kinds = [others.filter(wasUsed), others.filter((game) => !wasUsed(game))];
  const extra = kinds.flatMap((games) => games.slice(0, -MAX_OTHER_GAMES));
  const games = save.games.filter((game) => !extra.includes(game));
  const ids = new Set(games.map(({ id }) => id));
  const shown = save.shown.filter(({ id }) => ids.has(id)).slice(-MAX_SHOWN);
  return { ...save, games, shown, dropped: save.dropped.slice(-MAX_DROPPED) };
}

/** A game that is kept may be taken up at any time, so it is never forgotten. */
export function withFewerCounted(save: Save): Save {
  const firstRecent = save.counted.length - MAX_COUNTED;
  if (firstRecent <= 0) return save;
  const isKept = (game: Ledger['counted'][number]): boolean =>
    save.games.some((kept) => areCopies(countedName(kept), game));
  return { ...save, counted: save.counted.filter((game, index) => index >= firstRecent || isKept(game)) };
}

/** Sums up the older results, of those that `maySum`. A board must know all the results of a tally to add to it. */
export function withFewerResults(save: Save, maySum: (result: Result) => boolean): Save {
  const results = save.results.filter(maySum);
  const lastOld = results.at(-MAX_RESULTS - 1);
  if (!lastOld) return save;
  const old = results.filter(({ at }) => at <= lastOld.at);
  return withFewerCounted({ ...save, ...summedUp(save, old) });
}

// Reads what earlier releases have written. They keep the statistics as bare sums, and know no sittings and no stamps.
import { SolitaireError } from '../../engine/errors.js';
import { VARIANT_IDS, type VariantId } from '../../engine/variants.js';
import { isObject } from '../../helpers/values.js';
import { dayOfSeed } from '../deals/days.js';
import { Game } from '../play/game.js';
import {
  EMPTY_SAVE,
  type CountedGame,
  type FiguresByVariant,
  type GameName,
  type KeptGame,
  type Result,
  type Save,
  type Stamped,
} from './format.js';
import { dealOf, firstTryAt, isKnown, MAX_SITTINGS, toKept } from './kept-games.js';
import { erasureOf, hasCounted, latestStamp, liveTallyName } from './ledger.js';
import { mergeLedgers } from './merge/ledgers.js';
import { mergeSaves } from './merge/merge.js';
import { addFigures, figuresOf, NO_FIGURES } from './statistics.js';

/** A short name for some data, the same on every board that reads it. */
function checksum(data: unknown): string {
  let sum = 0;
  for (const character of JSON.stringify(data)) sum = (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0;
  return sum.toString(36);
}

/** Format 1 had one game, with what the host asked for when it began. */
export function gameOfFormat1(game: unknown): Record<'games' | 'shown', object[]> {
  if (!isObject(game) || !isObject(game.host)) throw new SolitaireError('invalid-record', '"game" is damaged.');
  const kept = toKept(Game.loaded(game.record), 0);
  const { variant, seed } = game.host;
  // The seed tells the day. The date that was stored beside it may be a later one.
  const daily = seed === kept.seed ? undefined : dayOfSeed(kept.seed);
  return { games: [{ ...kept, ...(daily && { daily }), sittings: [] }], shown: [{ variant, seed, id: kept.id }] };
}

/** Format 1 knew no won days, but its game may be one. */
export function withDayOfFormat1(save: Save): Save {
  const [game] = save.games;
  const figures = game && save.statistics?.[game.variant];
  if (!figures || !game.won || !game.daily) return save;
  return { ...save, statistics: { ...save.statistics, [game.variant]: { ...figures, dailyWins: [game.daily] } } };
}

/** An earlier release tells the order of a list by place alone. */
function stampedInOrder<Item extends Stamped>(items: Item[]): Item[] {
  let latest = 0;
  return items.map((item) => {
    latest = item.at >= latest ? item.at : latest + 1;
    return { ...item, at: latest };
  });
}

/** The moves that an earlier release has made count as one sitting. */
function withLastSitting(game: KeptGame): KeptGame {
  const { id, moves, version = 0, sittings = [] } = game;
  if (sittings.at(-1)?.[1] === version) return game;
  return { ...game, sittings: [...sittings.slice(1 - MAX_SITTINGS), [checksum([id, moves]), version]] };
}

/** An earlier release marks no game as the first try at its day. The first one that is kept is taken for that. */
function withFirstTries(save: Save): Save {
  const origins = new Map<string, string>();
  const days = new Set<string>();
  for (const game of save.games.filter((kept) => kept.daily && isKnown(kept))) {
    const origin = firstTryAt(dealOf(game));
    if (!game.sittings?.length && !days.has(game.variant + origin)) origins.set(game.id, origin);
    days.add(game.variant + origin);
  }
  const marked = <Item extends GameName>(item: Item): Item =>
    origins.has(item.id) ? { ...item, origin: origins.get(item.id) } : item;
  return { ...save, games: save.games.map(marked), counted: save.counted.map(marked) };
}

/** Marks the counted games that no result tells of as being in this tally. */
function summedInto(tally: string, { counted, results }: Save): CountedGame[] {
  const recent = { ...EMPTY_SAVE, results };
  return counted.map((game) => {
    const summed = { ...game, tally: game.tally ?? tally };
    if (!hasCounted(recent, 'played', game)) summed.summed ??= 'played';
    if (game.won && !hasCounted(recent, 'won', game)) summed.summed = 'won';
    return summed;
  });
}

function differ(one: FiguresByVariant, other: FiguresByVariant, variant: VariantId): boolean {
  const sameShape = (figures = NO_FIGURES): string => JSON.stringify(addFigures(NO_FIGURES, figures));
  return sameShape(one[variant]) !== sameShape(other[variant]);
}

/** Makes the ledger add up to the given sums. What it lacks goes into a tally of its own. */
function withSums(given: Save, sums: FiguresByVariant): Save {
  const hasFallen = (variant: VariantId): boolean => {
    const [sum, ours] = [sums[variant] ?? NO_FIGURES, figuresOf(given)[variant] ?? NO_FIGURES];
    return sum.played < ours.played || sum.won < ours.won;
  };
  const wasReset = VARIANT_IDS.some(hasFallen);
  const save = wasReset ? { ...given, ...mergeLedgers(given, erasureOf({ ...given, counted: [] })) } : given;
  const known = figuresOf(save);
  const ownName = save.id ?? checksum(sums);
  const name = liveTallyName(save, `${ownName}/earlier`);
  const tally = { until: save.tallies[name]?.until ?? 0, statistics: { ...save.tallies[name]?.statistics } };
  const changed = VARIANT_IDS.filter((variant) => differ(sums, known, variant));
  for (const variant of changed) {
    const [sum, ours] = [sums[variant] ?? NO_FIGURES, known[variant] ?? NO_FIGURES];
    const lacking = { ...sum, played: sum.played - ours.played, won: sum.won - ours.won };
    tally.statistics[variant] = addFigures(tally.statistics[variant] ?? NO_FIGURES, lacking);
    // Here `until` is only a counter: a merge keeps the tally with the higher one, which must be the fuller.
    tally.until += 1 + lacking.played + lacking.won;
  }
  const tallies = changed.length ? { ...save.tallies, [name]: tally } : save.tallies;
  const summed = { ...save, tallies, counted: summedInto(name, save) };
  const at = latestStamp(summed) + 1;
  const streaks = changed.flatMap((variant): Result[] => {
    const { streak } = sums[variant] ?? NO_FIGURES;
    if (streak === figuresOf(summed)[variant]?.streak) return [];
    return [{ kind: 'streak', id: `${at}`, variant, tally: liveTallyName(save, ownName), at, streak }];
  });
  return { ...summed, results: [...save.results, ...streaks] };
}

/** Adds what an earlier release has left out, whether it wrote the whole save or only changed it. */
export function completed(read: Save): Save {
  const save = withFirstTries(read);
  // Until a save has an id, its first game names it.
  const id = save.id ?? save.counted[0]?.id;
  const stamped = {
    ...save,
    ...(id && { id }),
    games: stampedInOrder(save.games).map(withLastSitting),
    shown: stampedInOrder(save.shown),
    counted: stampedInOrder(save.counted),
  };
  return withSums(stamped, save.statistics ?? figuresOf(stamped));
}

/**
 * Prepares a save of an earlier release for a merge with ours. The tallies of two saves normally add up. But if both have
 * counted the same game, the old save is a copy of ours from some time ago, and adding would count that past twice. Its
 * ledger is then replaced by ours, raised by just the games that it has begun or won since.
 */
export function withoutSharedPast(old: Save, ours: Save): Save {
  const lastShared = old.counted.findLastIndex((game) => hasCounted(ours, 'played', game));
  if (lastShared < 0) return old;
  const begun = old.counted.slice(lastShared + 1);
  const isNewWin = (game: CountedGame): boolean =>
    game.won && !hasCounted(ours, 'won', game) && (begun.includes(game) || hasCounted(ours, 'played', game));
  const wins = old.counted.filter(isNewWin);
  const sums = { ...figuresOf(ours) };
  for (const variant of VARIANT_IDS) {
    const [theirs, own] = [figuresOf(old)[variant], sums[variant] ?? NO_FIGURES];
    if (!theirs) continue;
    const count = (games: CountedGame[]): number => games.filter((game) => game.variant === variant).length;
    // `counted` remembers only so many games, so the old save's sums may show more news than it does.
    const played = Math.max(count(begun), theirs.played - own.played);
    const won = Math.max(count(wins), theirs.won - own.won);
    sums[variant] = addFigures(own, { ...theirs, played, won, streak: own.played ? own.streak + won : theirs.streak });
  }
  const at = latestStamp(ours);
  const tally = liveTallyName(ours, `${ours.id}/earlier`);
  const news = [...new Set([...begun, ...wins])].map((game) => ({ ...game, tally, at }));
  const { results, tallies, counted } = withSums(mergeSaves(ours, { ...EMPTY_SAVE, counted: news }), sums);
  return { ...old, results, tallies, counted };
}

/** A tab that still runs a release of format 1 sets our save aside and writes its own. Then both count. */
export function withFormat1Tab(setAside: Save, written: Save): Save {
  const { id, ...theirs } = withoutSharedPast(written, setAside);
  // That tab wrote last, so its game is the latest, and its settings hold unless ours are known to have been chosen.
  const ownSettings = Object.entries(setAside.settings).filter(
    ([name]) => name in setAside.chosenAt || !(name in theirs.settings),
  );
  const at = Math.max(0, ...[...setAside.games, ...setAside.shown].map((item) => item.at)) + 1;
  const latest = {
    games: theirs.games.map((game) => ({ ...game, at })),
    shown: theirs.shown.map((shown) => ({ ...shown, at })),
  };
  return mergeSaves({ id, ...setAside, settings: Object.fromEntries(ownSettings) }, { ...theirs, ...latest });
}

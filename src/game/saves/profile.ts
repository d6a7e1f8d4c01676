import type { GameRecord } from '../../engine/record.js';
import type { VariantId } from '../../engine/variants.js';
import { isSameData } from '../../helpers/values.js';
import { streakOf, today } from '../deals/days.js';
import { isEndgame, isPuzzle, isSameDeal, type Deal } from '../deals/deal.js';
import { gamesShownOn, latestCopyOf } from '../deals/which-game.js';
import type { Report } from '../events.js';
import type { Game } from '../play/game.js';
import type { Change } from '../play/session.js';
import { DEFAULT_SETTINGS, type Settings } from '../settings.js';
import { changesFromBackup } from './backup.js';
import { countedVariant, stampAfter, type BoardKey, type DroppedGame, type KeptGame, type Save } from './format.js';
import { areCopies, dealOf, isKnown, isUnfinished, keptById, toGame, toKept } from './kept-games.js';
import { countedName, erasureOf, newDays, newResults, newWins } from './ledger.js';
import { MAX_UNFINISHED } from './limits.js';
import { allStatisticsOf, figuresOf, statisticsOf, type Statistics } from './statistics.js';
import type { Slot } from './storage/slot.js';
import { Store } from './storage/store.js';
import { textOf, toWritten } from './written.js';

const MAX_REPLACED = 3;
const NO_DAYS: readonly string[] = [];

/** A figure in which a win has beaten all the earlier ones. */
export type NewBest = 'time' | 'moves';

/** The player's games, settings and statistics, as one board reads and changes them. */
export class Profile {
  store: Store;
  readonly #report: Report;
  readonly #onChange: () => void;
  readonly #hostSettings = { ...DEFAULT_SETTINGS };
  #lastWin: { id: string; bests: NewBest[] } | undefined;
  readonly #streaks = new WeakMap<readonly string[], { day: string; length: number }>();
  #isWatching = false;

  /** `onChange` tells of what others have stored, and of trouble. */
  constructor(report: Report, onChange: () => void) {
    this.#report = report;
    this.#onChange = onChange;
    this.store = new Store(undefined, report, onChange);
  }

  get save(): Readonly<Save> {
    return this.store.replica.save;
  }

  /** The host's to start with, the player's choice over that, and a change by the host over both. */
  get settings(): Settings {
    return { ...this.#hostSettings, ...this.save.settings };
  }

  get statistics(): Record<VariantId, Statistics> {
    return allStatisticsOf(this.save, today());
  }

  /** The latest first. */
  get unfinished(): KeptGame[] {
    return this.save.games.filter((game) => isKnown(game) && isUnfinished(game)).reverse();
  }

  /** The same as records, less any whose moves are not legal. */
  get unfinishedRecords(): GameRecord[] {
    return this.unfinished.flatMap((kept) => this.revive(kept)?.record() ?? []);
  }

  hasWon(variant: VariantId, day: string, kind?: { isEndgame: boolean }): boolean {
    return this.#wonDays(variant, kind).includes(day);
  }

  /** Whether a deal is a day's, and that day counts as won. */
  hasWonDayOf(deal: Deal): boolean {
    return !!deal.day && this.hasWon(deal.variant, deal.day, { isEndgame: isEndgame(deal) });
  }

  /** Every drawing asks for this, and a long streak takes long to count. */
  dailyStreak(variant: VariantId, day: string, kind?: { isEndgame: boolean }): number {
    const wins = this.#wonDays(variant, kind);
    const known = this.#streaks.get(wins);
    if (known?.day === day) return known.length;
    const length = streakOf(wins, day);
    this.#streaks.set(wins, { day, length });
    return length;
  }

  /** The figures in which a game was the best yet, if it was won on this board. */
  newBestsOf({ id }: Game): NewBest[] {
    return this.#lastWin?.id === id ? this.#lastWin.bests : [];
  }

  /** Changes to another slot, or to memory alone. With `bringsPlay`, what was played on this board comes along. */
  open(slot: Slot | undefined, { bringsPlay }: { bringsPlay: boolean }): void {
    const { changes } = this.store.replica;
    this.store.watch(false);
    this.store = new Store(slot, this.#report, this.#onChange);
    this.store.watch(this.#isWatching);
    const games = changes.games.filter((game) => game.won || isUnfinished(game));
    if (bringsPlay && (games.length || changes.results.length)) this.#store({ ...changes, games });
  }

  watch(isWatching: boolean): void {
    this.#isWatching = isWatching;
    this.store.watch(isWatching);
  }

  exportSave(): string {
    return textOf(toWritten(this.save));
  }

  /** Throws for a text that is no save, and then changes nothing. */
  importSave(text: unknown): void {
    this.#store(changesFromBackup(text, this.save));
  }

  /** The host's value for a setting. One that `overrules` the player takes the player's choice back. */
  setHostsValue<Name extends keyof Settings>(
    name: Name,
    value: Settings[Name],
    { overrules }: { overrules: boolean },
  ): void {
    this.#hostSettings[name] = value;
    if (overrules && name in this.save.settings) this.choose(name, undefined);
  }

  choose<Name extends keyof Settings>(name: Name, value: Settings[Name] | undefined): void {
    const settings = value === undefined ? {} : { [name]: value };
    this.#store({ settings, chosenAt: { [name]: stampAfter(this.save.chosenAt[name]) } });
  }

  resetStatistics(): void {
    this.#lastWin = undefined;
    this.#store(erasureOf(this.save));
  }

  markIntroduced(): void {
    this.#store({ introduced: true });
  }

  /** Plays a kept game's moves. A game whose moves are not legal is reported and dropped. */
  revive(kept: KeptGame | undefined, copy?: Game): Game | undefined {
    if (!kept || !isKnown(kept)) return undefined;
    try {
      return toGame(kept, copy);
    } catch (fault) {
      this.store.setAside(fault);
      this.#store({ dropped: [this.#dropped(kept)] });
      return undefined;
    }
  }

  /** The game that a board should show in the place of its own, if others have played on. Otherwise raises its counts. */
  laterCopyOf(game: Game): Game | undefined {
    const { id, origin, variant } = game;
    const kept = latestCopyOf(this.save, { id, origin, variant, sittings: game.history.sittings });
    if (!kept || !isKnown(kept)) return undefined;
    if (kept.id === id && kept.moves === game.packedMoves) {
      game.goOnFrom(kept);
      return undefined;
    }
    const isCopy = areCopies(kept, game) && isSameDeal(dealOf(kept), game.deal);
    return this.revive(kept, isCopy ? game : undefined);
  }

  /** A host's record takes the place of the kept game with its id, however far that has come. */
  replaceKept(loaded: Game): void {
    const kept = keptById(this.save, loaded.id);
    if (!kept) return;
    // An earlier release in another tab takes the copy with the higher version.
    loaded.history.version = Math.max(loaded.history.version, kept.version + 1);
    if (kept.untimed) loaded.isTimed = false;
    if (isSameDeal(dealOf(kept), loaded.deal)) {
      loaded.sawSolution ||= !!kept.sawSolution;
      loaded.deal = { ...dealOf(kept), day: loaded.deal.day, isPicked: kept.picked && kept.daily === loaded.deal.day };
      loaded.origin = kept.origin;
    }
    this.#change({ dropped: [this.#dropped(kept)] });
  }

  /** A game has come onto a board, in the place of `givenUp` if there is one. */
  show(game: Game, board: BoardKey | undefined, givenUp?: Game): void {
    // The old game goes first, so that the new one pushes no third out of a full save.
    const replaces = givenUp && givenUp.id !== game.id ? this.#giveUp(givenUp, game) : undefined;
    const kept = keptById(this.save, game.id);
    const isMarked = !!board && gamesShownOn(this.save, board).at(-1) === kept;
    const isUpToDate = kept && isMarked && isSameData(dealOf(kept), game.deal);
    // An untouched game is not stored before the save is read, or it would count as shown last and hide the player's own.
    if (!isUpToDate && (this.store.hasRead || game.isBegun))
      this.#keep(game, board, { ...(replaces && { replaces }), ...(kept && { at: kept.at }) });
    this.store.sync();
  }

  /** Stores what has just happened in a game, and counts it. */
  note(game: Game, board: BoardKey | undefined, changes: Change[]): void {
    const kinds = changes.map(({ kind }) => kind);
    if (kinds[0] === 'help') return this.keepCounts(game);
    if (kinds[0] !== 'move' && kinds[0] !== 'undo' && kinds[0] !== 'lose') return;
    const kept = this.#keep(game, board);
    // Of puzzles, only endgames are in the statistics.
    if (game.isEndgame || !isPuzzle(game.deal)) {
      if (kinds.includes('move')) this.#count('played', kept);
      if (kinds.includes('lose')) this.#count('lost', kept);
      if (kinds.includes('win') && !game.sawSolution) this.#countWin(kept, game.moves);
    }
    this.store.sync();
  }

  /** Stores the clock and the counts, but brings back no game that is no longer kept. */
  keepCounts(game: Game): void {
    const kept = keptById(this.save, game.id);
    if (kept || !this.store.hasRead) this.#store({ games: [toKept(game, kept?.at ?? 0)] });
  }

  #wonDays(variant: VariantId, kind?: { isEndgame: boolean }): readonly string[] {
    return figuresOf(this.save)[countedVariant(variant, kind)]?.dailyWins ?? NO_DAYS;
  }

  #change(changes: Partial<Save>): void {
    this.store.replica.change(changes);
  }

  #store(changes: Partial<Save>): void {
    this.#change(changes);
    this.store.sync();
  }

  #keep(game: Game, board: BoardKey | undefined, extras: Partial<KeptGame> = {}): KeptGame {
    const { games, shown } = this.save;
    const at = stampAfter(Math.max(games.at(-1)?.at ?? 0, shown.at(-1)?.at ?? 0));
    const kept = { ...toKept(game, at), ...extras };
    const isNewlyBegun = isUnfinished(kept) && !games.some((other) => areCopies(other, kept) && isUnfinished(other));
    // One game goes for each that is begun, so a restored backup may leave more than the limit.
    const unfinished = isNewlyBegun ? games.filter(isUnfinished) : [];
    const dropped = unfinished.length >= MAX_UNFINISHED ? [this.#dropped(unfinished[0])] : [];
    this.#change({ games: [kept], dropped, shown: board ? [{ ...board, id: game.id, at }] : [] });
    return kept;
  }

  #dropped({ sittings }: Pick<KeptGame, 'sittings'>): DroppedGame {
    return { sittings, at: stampAfter(this.save.dropped.at(-1)?.at) };
  }

  /** Drops a game as far as this board has seen it. Returns the ids that `successor` replaces, unless the game stays. */
  #giveUp(game: Game, successor: Game): string[] | undefined {
    const seen = toKept(game, 0);
    // A day's deal remembers the help that was taken in it, and any deal that its solution was shown.
    const remembersHelp = seen.daily || seen.sawSolution;
    if (remembersHelp && !isUnfinished(seen)) return undefined;
    const replaced = [...(keptById(this.save, game.id)?.replaces ?? []), game.id].slice(-MAX_REPLACED);
    this.#change({ dropped: [this.#dropped(seen)] });
    const wasPlayedFurther = !!keptById(this.save, game.id);
    if (wasPlayedFurther) return undefined;
    this.#count('lost', seen);
    if (remembersHelp && seen.hints && !isSameDeal(game.deal, successor.deal)) this.#keep(game.restarted(), undefined);
    return replaced;
  }

  #count(kind: 'played' | 'lost', game: KeptGame): void {
    // Endgames have no streak of wins that a loss could end.
    if (kind === 'lost' && game.layout) return;
    const results = newResults(this.save, kind, countedName(game), this.store.replica.ownTally);
    if (results.length) this.#change({ results });
  }

  #countWin(game: KeptGame, moves: number): void {
    const before = statisticsOf(this.save, game.variant, today());
    this.#change({ results: newWins(this.save, game, moves, this.store.replica.ownTally) });
    this.#change({ results: newDays(this.save, game, this.store.replica.ownTally) });
    const after = statisticsOf(this.save, game.variant, today());
    const bests: NewBest[] = [];
    if (before.bestTimeMs !== null && after.bestTimeMs !== before.bestTimeMs) bests.push('time');
    if (before.fewestMoves !== null && after.fewestMoves !== before.fewestMoves) bests.push('moves');
    this.#lastWin = { id: game.id, bests };
  }
}

import type { GameRecord } from '../../engine/record.js';
import type { VariantId } from '../../engine/variants.js';
import { today } from '../deals/days.js';
import type { Report } from '../events.js';
import type { Game } from '../play/game.js';
import type { Change } from '../play/session.js';
import { DEFAULT_SETTINGS, gradeOf, type Settings } from '../settings.js';
import type { HostDeal, KeptGame, Save } from './format.js';
import * as games from './kept-games.js';
import type { Slot } from './slot.js';
import { countPlayed, countWon, endStreak, statisticsOf, type Statistics } from './statistics.js';
import { Store } from './store.js';

/** The player's games, settings and statistics, as one board reads and changes them. */
export class Profile {
  store: Store;
  readonly #report: Report;
  readonly #onChange: () => void;
  readonly #hostSettings = { ...DEFAULT_SETTINGS };
  #isWatching = false;

  /** `onChange` tells of what others have stored, and of trouble. */
  constructor(report: Report, onChange: () => void) {
    this.#report = report;
    this.#onChange = onChange;
    this.store = new Store(undefined, report, onChange);
  }

  get save(): Readonly<Save> {
    return this.store.save;
  }

  /** The host's to start with, the player's choice over that, and a change by the host over both. */
  get settings(): Settings {
    return { ...this.#hostSettings, ...this.save.settings };
  }

  get statistics(): Record<VariantId, Statistics> {
    return statisticsOf(this.save, today());
  }

  /** The latest first. */
  get unfinished(): KeptGame[] {
    return this.save.games.filter((game) => games.isKnown(game) && games.isUnfinished(game)).reverse();
  }

  /** The same as records, less any whose moves are not legal. */
  get unfinishedRecords(): GameRecord[] {
    return this.unfinished.flatMap((kept) => this.revive(kept)?.record() ?? []);
  }

  hasWon(variant: VariantId, day: string): boolean {
    return !!this.save.statistics[variant]?.dailyWins?.includes(day);
  }

  /** Changes to another slot, or to memory alone. Games that were only in memory come along. */
  open(slot: Slot | undefined): void {
    const carried = this.store.slot ? [] : this.unfinished.reverse();
    this.store.watch(false);
    this.store = new Store(slot, this.#report, this.#onChange);
    this.store.watch(this.#isWatching);
    for (const game of carried) this.#keep(game);
    if (carried.length) this.store.sync();
  }

  watch(isWatching: boolean): void {
    this.store.watch((this.#isWatching = isWatching));
  }

  followHost<Name extends keyof Settings>(name: Name, value: Settings[Name], isChange: boolean): void {
    this.#hostSettings[name] = value;
    if (isChange && name in this.save.settings) this.choose(name, undefined);
  }

  choose<Name extends keyof Settings>(name: Name, value: Settings[Name] | undefined): void {
    this.store.edit(`setting ${name}`, ({ settings }) =>
      value === undefined ? Reflect.deleteProperty(settings, name) : (settings[name] = value),
    );
    this.store.sync();
  }

  resetStatistics(): void {
    this.store.edit('reset', (save) => Object.assign(save, { statistics: {}, counted: [] }));
    this.store.sync();
  }

  markIntroduced(): void {
    this.store.edit('introduced', (save) => (save.introduced = true));
    this.store.sync();
  }

  /** Plays a kept game's moves. One whose moves are not legal is reported and dropped. */
  revive(kept: KeptGame | undefined): Game | undefined {
    if (!kept || !games.isKnown(kept)) return undefined;
    try {
      return games.toGame(kept);
    } catch (fault) {
      this.store.setAside(fault);
      this.store.edit(`remove ${kept.id}`, (save) => games.removeGame(save, kept.id));
      this.store.sync();
      return undefined;
    }
  }

  /** A host's record takes the place of the kept game with its id, however far that has come. */
  adoptLoaded(game: Game): void {
    const kept = games.keptById(this.save, game.id);
    if (kept) game.version = Math.max(game.version, kept.version + 1);
    if (kept?.untimed) game.isTimed = false;
    if (kept?.seed === game.seed && kept.variant === game.variant) game.grade = gradeOf(kept.grade);
    this.store.edit(`remove ${game.id}`, (save) => games.removeGame(save, game.id));
  }

  /** A game has come onto a board, in the place of `givenUp` if there is one. */
  show(game: Game, host: HostDeal | undefined, givenUp?: Game): void {
    const kept = games.toKept(game);
    // The old game goes first, so that the new one pushes no third out of a full save.
    if (givenUp && givenUp.id !== game.id) {
      const [old, line] = [games.toKept(givenUp), games.lineOf(this.save, givenUp.id)];
      this.store.edit(`drop ${old.id}`, (save) => games.dropGame(save, old) && endStreak(save, old.id));
      if (!games.keptById(this.save, old.id)) kept.replaces = line;
    }
    const isMarked = host && games.shownFor(this.save, host).at(-1)?.id === game.id;
    // Before the read, a game that is only looked at could hide the one that the player is waiting for.
    if (!isMarked && (this.store.hasRead || game.isBegun)) this.#keep(kept, host);
    this.store.sync();
  }

  follow(game: Game, host: HostDeal | undefined, changes: Change[]): void {
    const kind = changes[0]?.kind;
    if (kind === 'help') this.keepCounts(game);
    else if (kind === 'move' || kind === 'undo' || kind === 'lose') this.keep(game, host, changes);
  }

  /** Stores a game that is played, and counts what has happened in it. */
  keep(game: Game, host: HostDeal | undefined, changes: Change[] = []): void {
    const kept = games.toKept(game);
    const { id } = kept;
    this.#keep(kept, host);
    // A puzzle stays out of the statistics.
    for (const { kind, summary } of game.start ? [] : changes) {
      if (kind === 'move') this.store.edit(`played ${id}`, (save) => countPlayed(save, kept));
      if (kind === 'win') this.store.edit(`won ${id}`, (save) => countWon(save, kept, summary.moves));
      if (kind === 'lose') this.store.edit(`lost ${id}`, (save) => endStreak(save, id));
    }
    this.store.sync();
  }

  /** Stores the clock and the counts, but brings back no game that another board has given up. */
  keepCounts(game: Game): void {
    const kept = games.toKept(game);
    this.store.edit(`counts ${kept.id}`, (save) => games.keepCounts(save, kept));
    this.store.sync();
  }

  #keep(game: KeptGame, host?: HostDeal): void {
    const { id } = game;
    // This edit takes the place of the one that stored the game first, and so must carry all that it did.
    const whole = { ...games.keptById(this.save, id), ...game };
    this.store.edit(`game ${id}`, (save) => games.keepGame(save, whole));
    if (host) this.store.edit(`shown ${id} ${JSON.stringify(host)}`, (save) => games.markShown(save, host, id));
  }
}

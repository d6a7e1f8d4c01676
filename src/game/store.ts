import { messageOf, SolitaireError } from '../engine/errors.js';
import type { GameRecord } from '../engine/record.js';
import type { Report } from './events.js';
import { Game } from './game.js';
import { emptySave, parseSave, type HostDeal, type Save } from './save.js';
import type { Change } from './session.js';
import { countChanges } from './statistics.js';

export interface TextStorage {
  getItem(key: string): string | null;
  setItem(key: string, text: string): void;
}

const SPARE_SUFFIX = ':unreadable';

/**
 * The save under the `storage-key`. Without a key, or where storage fails, it lives in memory alone.
 * Every change is made on what is stored just then, so that two tabs add to each other's statistics.
 */
export class Store {
  readonly #storage: TextStorage;
  readonly #report: Report;
  #key = '';
  #save = emptySave();
  /** The text last seen under the key. While it stands, nobody else has written and `#save` is current. */
  #text: string | null = null;
  /** The game in a save that someone else wrote, replayed once to check it. */
  #foundGame: Game | undefined;
  #isFailing = false;

  constructor(storage: TextStorage, report: Report) {
    this.#storage = storage;
    this.#report = report;
  }

  get key(): string {
    return this.#key;
  }

  get save(): Readonly<Save> {
    return this.#save;
  }

  /** Whether what is saved will outlive the page. */
  get isLasting(): boolean {
    return !!this.#key && !this.#isFailing;
  }

  open(key: string): void {
    this.#key = key;
    this.#save = emptySave();
    this.#text = null;
    this.#foundGame = undefined;
    this.#isFailing = false;
    this.refresh();
  }

  /** The stored game, if the host still asks for what it asked for then. */
  gameFor({ variant, seed, date }: HostDeal): Game | undefined {
    const host = this.#save.game?.host;
    return host?.variant === variant && host.seed === seed && host.date === date ? this.#foundGame : undefined;
  }

  /** What another tab has made of `game` since; or, if that is not begun, the game which that tab plays instead. */
  newerThan(game: Game, host: HostDeal): Game | undefined {
    this.refresh();
    const stored = this.gameFor(host);
    const mayReplace = stored && (stored.id === game.id || !game.isBegun);
    return mayReplace && !isAsFar(stored.record(), game) ? stored : undefined;
  }

  keep(game: Game, host: HostDeal | undefined, changes: Change[] = []): void {
    this.change((save) => {
      if (this.#key && host) save.game = { host, record: game.record() };
      this.#foundGame = undefined;
      countChanges(save, game, changes);
    });
  }

  /** Stores the clock and the counts, but never over a game that another tab has moved on. */
  keepCounts(game: Game): void {
    this.change(({ game: stored }) => {
      if (stored && isAsFar(stored.record, game)) stored.record = game.record();
    });
  }

  change(edit: (save: Save) => void): void {
    const mayWrite = this.refresh();
    edit(this.#save);
    if (!mayWrite) return;
    this.#attempt(() => {
      const text = JSON.stringify(this.#save);
      this.#storage.setItem(this.#key, text);
      this.#text = text;
      this.#isFailing = false;
    });
  }

  /** Takes in what others have stored. Returns whether the key may now be written without loss. */
  refresh(): boolean {
    if (!this.#key) return false;
    return this.#attempt(() => {
      const text = this.#storage.getItem(this.#key);
      if (text === this.#text) return;
      if (text === null) this.#save = emptySave();
      else this.#adopt(text);
      this.#text = text;
    });
  }

  #adopt(text: string): void {
    this.#foundGame = undefined;
    try {
      // Settings and statistics are taken first, so that they survive a damaged record.
      this.#save = parseSave(text);
      if (this.#save.game) this.#foundGame = Game.loaded(this.#save.game.record);
    } catch (error) {
      this.#save.game = null;
      const spareKey = this.#key + SPARE_SUFFIX;
      // While storage is full this is tried at every move, and once is enough to say so.
      if (!this.#isFailing) {
        const code =
          error instanceof SolitaireError && error.code === 'newer-format' ? 'newer-save' : 'unreadable-save';
        this.#report({ code, message: `The save cannot be read, and goes to "${spareKey}". ${messageOf(error)}` });
      }
      this.#storage.setItem(spareKey, text);
    }
  }

  #attempt(useStorage: () => void): boolean {
    try {
      useStorage();
      return true;
    } catch (error) {
      const message = `The game goes on, but cannot be stored under "${this.#key}". ${messageOf(error)}`;
      if (!this.#isFailing) this.#report({ code: 'storage-failed', message });
      this.#isFailing = true;
      return false;
    }
  }
}

function isAsFar({ id, undos, moves }: GameRecord, game: Game): boolean {
  return id === game.id && undos === game.undos && moves.length === game.moves;
}

import { messageOf, quote } from '../../helpers/values.js';
import type { Report } from '../events.js';
import { Edits, type Edit } from './edits.js';
import { emptySave, type Save } from './format.js';
import { keepGame, markShown } from './kept-games.js';
import { describeFault, readSave } from './read-save.js';
import { isPromise, type Slot, type Steps } from './slot.js';

const SPARE_SUFFIX = ':unreadable';
/** How long a board waits for its first read before it deals without it. */
const PATIENCE_MS = 3000;
/** A read that takes longer is given up, and tried again at the next change. A write is reported. */
const LIMIT_MS = 20_000;

function withinLimit(answer: unknown): unknown {
  if (!isPromise(answer)) return answer;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('It does not answer.')), LIMIT_MS);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * A copy of the save in memory, kept in step with a slot if there is one. Every write follows a read,
 * and holds this board's edits on top of what that found.
 */
export class Store {
  readonly slot: Slot | undefined;
  save = emptySave();
  /** The first read is on its way, and worth waiting for. */
  isReading = false;
  isFailing = false;
  readonly #report: Report;
  readonly #onChange: () => void;
  readonly #edits = new Edits();
  /** The text last seen in the slot. While it stands, nobody else has written. */
  #text: string | null | undefined;
  /** A text that could not be read whole. Nothing is written until there is a copy of it. */
  #damaged: string | undefined;
  #isQueued = false;

  /** `onChange` is never called in the middle of a call to the store. */
  constructor(slot: Slot | undefined, report: Report, onChange: () => void) {
    this.slot = slot;
    this.#report = report;
    this.#onChange = () => queueMicrotask(onChange);
    this.sync();
    this.isReading = this.#isQueued;
    if (this.isReading) setTimeout(() => this.isReading && this.#tooSlow(), PATIENCE_MS);
  }

  get hasRead(): boolean {
    return !this.slot || this.#text !== undefined;
  }

  /** Changes the copy at once. `sync` then stores all the edits together. */
  edit(name: string, edit: Edit): void {
    edit(this.save);
    if (this.slot) this.#edits.add(name, edit);
  }

  /** Takes in what others have stored, and stores what is new here. */
  sync(): void {
    if (!this.slot || this.#isQueued) return;
    this.#isQueued = true;
    this.slot.run(this.#exchange(this.slot));
  }

  /** Follows what the page's other boards write. */
  watch(isWatching: boolean): void {
    this.slot?.watchers[isWatching ? 'add' : 'delete'](this.#overhear);
  }

  /** Reports a part of the stored text that cannot be used, and has the text copied before it is written over. */
  setAside(fault: unknown): void {
    const { code, reason } = describeFault(fault);
    this.#damaged = this.#text ?? undefined;
    const spareKey = this.slot?.key + SPARE_SUFFIX;
    this.#report({ code, message: `The save cannot be read whole, so a copy goes to "${spareKey}". ${reason}` });
  }

  readonly #overhear = (text: string): void => {
    if (text === this.#text) return;
    this.#adopt(text, readSave(text).save);
    if (!this.#edits.areWritten) this.sync();
  };

  *#exchange({ storage, key, watchers }: Slot): Steps {
    try {
      try {
        yield* this.#read(storage, key);
      } finally {
        this.#isQueued = false;
      }
      if (this.#damaged !== undefined) yield* this.#write(storage.setItem(key + SPARE_SUFFIX, this.#damaged));
      if (this.#damaged !== undefined || !this.#edits.areWritten) {
        this.#damaged = undefined;
        const markWritten = this.#edits.sign(this.save);
        const text = JSON.stringify(this.save);
        yield* this.#write(storage.setItem(key, text));
        markWritten();
        this.#text = text;
        for (const watcher of watchers) watcher(text);
      }
      if (this.isFailing) this.#onChange();
      this.isFailing = false;
    } catch (error) {
      this.#fail(messageOf(error));
    }
  }

  *#read(storage: Slot['storage'], key: string): Steps {
    const text = (yield withinLimit(storage.getItem(key))) ?? null;
    if (text === this.#text) return;
    if (text === null) return this.#adopt(text, emptySave());
    if (typeof text !== 'string') throw new TypeError(`getItem must give text or null, not ${quote(text)}.`);
    const { save, wasFormat1, fault } = readSave(text);
    const spare = wasFormat1 ? yield withinLimit(storage.getItem(key + SPARE_SUFFIX)) : undefined;
    this.#adopt(text, save && typeof spare === 'string' ? rescued(save, spare) : save);
    if (fault) this.setAside(fault);
  }

  /** A write is waited for however long it takes, or the next could overtake it. */
  *#write(answer: unknown): Steps {
    if (!isPromise(answer)) return;
    const timer = setTimeout(this.#tooSlow, LIMIT_MS);
    try {
      yield answer;
    } finally {
      clearTimeout(timer);
    }
  }

  readonly #tooSlow = (): void => this.#fail('It is slow to answer.');

  /** Where nothing of the text can be read, the copy stays as it is. */
  #adopt(text: string | null, save: Save | undefined): void {
    if (save) this.#edits.applyTo((this.save = save));
    this.#text = text;
    this.isReading = false;
    this.#onChange();
  }

  #fail(reason: string): void {
    if (this.isFailing) return;
    this.isFailing = true;
    this.isReading = false;
    const message = `The game goes on, but cannot be stored under "${this.slot?.key}". ${reason}`;
    this.#report({ code: 'storage-failed', message });
    this.#onChange();
  }
}

/** A tab that still runs a release of format 1 sets a later save aside, and writes its own. Then both count. */
function rescued(old: Save, spare: string): Save {
  const { save, wasFormat1 } = readSave(spare);
  if (!save || wasFormat1) return old;
  for (const game of old.games) keepGame(save, game);
  for (const shown of old.shown) markShown(save, shown, shown.id);
  return save;
}

import { messageOf } from '../../../helpers/values.js';
import type { Report } from '../../events.js';
import { isOfNewerFormat, readSave } from '../read-save.js';
import { CheckedSlot, spareKeyOf, type Answer } from './checked-slot.js';
import { Replica, type Kinship } from './replica.js';
import type { Slot, Steps } from './slot.js';

/** How long a board waits for its first read before it deals without it. */
const PATIENCE_MS = 3000;
/** After a failure, the wait for the next try doubles from the first of these to the second. */
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

export type StorageHealth = 'none' | 'failing' | 'working';

/** Keeps a replica in step with a slot, if there is one. Every write follows a read. */
export class Store {
  readonly slot: Slot | undefined;
  readonly replica = new Replica();
  /** The first read is on its way, and worth waiting for. */
  isReading = false;
  isFailing = false;
  readonly #checked: CheckedSlot | undefined;
  readonly #report: Report;
  readonly #onChange: () => void;
  /** The text last seen in the slot. While it stands, nobody else has written. */
  #text: string | null | undefined;
  /** A text that could not be read whole. Nothing is written until there is a copy of it. */
  #damaged: string | undefined;
  #arrival: Kinship = 'same';
  #isQueued = false;
  #isWatching = false;
  #retryMs = FIRST_RETRY_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** `onChange` is never called in the middle of a call to the store. */
  constructor(slot: Slot | undefined, report: Report, onChange: () => void) {
    this.slot = slot;
    this.#checked = slot && new CheckedSlot(slot, this.#failAsSlow);
    this.#report = report;
    this.#onChange = () => queueMicrotask(onChange);
    this.sync();
    this.isReading = this.#isQueued;
    if (this.isReading) setTimeout(() => this.isReading && this.#failAsSlow(), PATIENCE_MS);
  }

  get hasRead(): boolean {
    return !this.slot || this.#text !== undefined;
  }

  get health(): StorageHealth {
    if (!this.slot) return 'none';
    return this.isFailing ? 'failing' : 'working';
  }

  /** How the save in the slot stands to the one that was there at the last call. */
  takeArrival(): Kinship {
    const arrival = this.#arrival;
    this.#arrival = 'same';
    return arrival;
  }

  /** Takes in what others have stored, and stores what is new here. */
  sync(): void {
    if (!this.#checked || this.#isQueued) return;
    this.#isQueued = true;
    this.#checked.slot.run(this.#exchange(this.#checked));
  }

  /** While it watches, the store hears what the page's other boards write, and tries again after a failure. */
  watch(isWatching: boolean): void {
    this.#isWatching = isWatching;
    this.slot?.watchers[isWatching ? 'add' : 'delete'](this.#overhear);
    this.#planRetry();
  }

  /** Reports a part of the stored text that cannot be used, and has the text copied before it is written over. */
  setAside(fault: unknown): void {
    this.#damaged = this.#text ?? undefined;
    const copy = this.slot ? `, so a copy goes to "${spareKeyOf(this.slot)}"` : '';
    const code = isOfNewerFormat(fault) ? 'newer-save' : 'unreadable-save';
    this.#report({ code, message: `The save cannot be read whole${copy}. ${messageOf(fault)}` });
  }

  readonly #overhear = (text: string): void => {
    if (text === this.#text) return;
    this.#receive({ ...readSave(text), text });
    if (this.replica.hasUnwritten) this.sync();
  };

  *#exchange(checked: CheckedSlot): Steps {
    const { slot } = checked;
    const unlock = slot.answersLater ? ((yield slot.lock(slot.key)) as () => void) : undefined;
    try {
      yield* this.#read(checked);
      const mustWrite = this.replica.hasUnwritten || this.#damaged !== undefined;
      // This read has just shown that the storage answers by promise, so the write starts again under the lock.
      if (mustWrite && slot.answersLater && !unlock) return this.sync();
      if (mustWrite) yield* this.#write(checked);
      if (this.isFailing) this.#onChange();
      this.isFailing = false;
      this.#retryMs = FIRST_RETRY_MS;
    } catch (error) {
      this.#fail(messageOf(error));
    } finally {
      unlock?.();
      this.#planRetry();
    }
  }

  *#read(checked: CheckedSlot): Steps {
    try {
      const answer = yield* checked.read(this.#text);
      if (answer) this.#receive(answer);
    } finally {
      // What changes from here on may miss this write, and so needs another turn.
      this.#isQueued = false;
    }
  }

  *#write(checked: CheckedSlot): Steps {
    const { slot } = checked;
    if (this.#damaged !== undefined) yield* checked.write(spareKeyOf(slot), this.#damaged);
    this.#damaged = undefined;
    const { text, done } = this.replica.send();
    try {
      yield* checked.write(slot.key, text);
    } catch (error) {
      done(false);
      throw error;
    }
    done(true);
    this.#text = text;
    for (const watcher of slot.watchers) watcher(text);
  }

  #receive({ text, save, fault }: Answer): void {
    let kinship: Kinship = this.hasRead ? 'same' : 'first';
    // A text that cannot be read at all leaves the replica as it is, and the replica is then written in its place.
    if (save || text === null) kinship = this.replica.receive(save);
    if (kinship !== 'same' && this.#arrival !== 'other') this.#arrival = kinship;
    this.#text = text;
    this.#damaged = undefined;
    this.isReading = false;
    if (fault) this.setAside(fault);
    this.#onChange();
  }

  #planRetry(): void {
    clearTimeout(this.#retry);
    if (!this.isFailing || !this.#isWatching) return;
    this.#retry = setTimeout(() => {
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.sync();
    }, this.#retryMs);
  }

  readonly #failAsSlow = (): void => this.#fail('It is slow to answer.');

  #fail(reason: string): void {
    if (this.isFailing) return;
    this.isFailing = true;
    this.isReading = false;
    const message = `The game goes on, but cannot be stored under "${this.slot?.key}". ${reason}`;
    this.#report({ code: 'storage-failed', message });
    this.#onChange();
  }
}

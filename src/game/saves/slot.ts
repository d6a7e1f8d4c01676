/** Where saves are kept: `localStorage`, or a host's own. Each method answers at once or by promise. */
export interface SolitaireStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, text: string): unknown;
}

/** Work that yields what a storage answers, and is given that back once it is settled. */
export type Steps = Generator<unknown, void, unknown>;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

const slots = new WeakMap<SolitaireStorage, Map<string, Slot>>();

/** One key of one storage. The boards of a page take turns at it, so that no write overtakes another. */
export class Slot {
  readonly storage: SolitaireStorage;
  readonly key: string;
  /** Each gets the text that a board of this page has written. */
  readonly watchers = new Set<(text: string) => void>();
  readonly #queue: Steps[] = [];

  private constructor(storage: SolitaireStorage, key: string) {
    this.storage = storage;
    this.key = key;
  }

  static of(storage: SolitaireStorage, key: string): Slot {
    const byKey = slots.get(storage) ?? new Map<string, Slot>();
    const slot = byKey.get(key) ?? new Slot(storage, key);
    slots.set(storage, byKey.set(key, slot));
    return slot;
  }

  /** Unlike an async function, this is done when it returns if the storage answers at once: a page may be closing. */
  run(steps: Steps): void {
    if (this.#queue.push(steps) === 1) this.#continue(steps.next());
  }

  #continue(step: IteratorResult<unknown>): void {
    const [steps] = this.#queue;
    while (!step.done && !isPromise(step.value)) step = steps.next(step.value);
    if (step.done) {
      this.#queue.shift();
      if (this.#queue.length) this.#continue(this.#queue[0].next());
      return;
    }
    Promise.resolve(step.value).then(
      (answer) => this.#continue(steps.next(answer)),
      (error) => this.#continue(steps.throw(error)),
    );
  }
}

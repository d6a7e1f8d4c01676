/** Where saves are kept: `localStorage`, or a host's own. Each method answers at once or by promise. */
export interface SolitaireStorage {
  getItem(key: string): string | null | undefined | PromiseLike<string | null | undefined>;
  setItem(key: string, text: string): unknown;
}

/** Waits until no other tab uses a key, and resolves to the way to let them again. It never rejects. */
export type Lock = (key: string) => Promise<() => void>;

/** Work that yields what a storage answers, and is given that back once it is settled. */
export type Steps<Outcome = void> = Generator<unknown, Outcome, unknown>;

export const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

const slots = new WeakMap<SolitaireStorage, Map<string, Slot>>();

/** One key of one storage. The boards of a page take turns at it, so that no write overtakes another. */
export class Slot {
  readonly storage: SolitaireStorage;
  readonly key: string;
  readonly lock: Lock;
  /** Each gets the text that a board of this page has written. */
  readonly watchers = new Set<(text: string) => void>();
  /** Whether the storage has ever answered by promise. Another tab could then write between our read and our write. */
  answersLater = false;
  readonly #queue: Steps[] = [];

  private constructor(storage: SolitaireStorage, key: string, lock: Lock) {
    this.storage = storage;
    this.key = key;
    this.lock = lock;
  }

  static of(storage: SolitaireStorage, key: string, lock: Lock): Slot {
    const byKey = slots.get(storage) ?? new Map<string, Slot>();
    const slot = byKey.get(key) ?? new Slot(storage, key, lock);
    slots.set(storage, byKey.set(key, slot));
    return slot;
  }

  /** Unlike an async function, this is done when it returns if the storage answers at once: a page may be closing. */
  run(steps: Steps): void {
    this.#queue.push(steps);
    if (this.#queue.length === 1) this.#continue(steps.next());
  }

  #continue(firstStep: IteratorResult<unknown>): void {
    const [steps] = this.#queue;
    let step = firstStep;
    while (!step.done && !isPromise(step.value)) step = steps.next(step.value);
    if (step.done) {
      this.#queue.shift();
      if (this.#queue.length) this.#continue(this.#queue[0].next());
      return;
    }
    this.answersLater = true;
    Promise.resolve(step.value).then(
      (answer) => this.#continue(steps.next(answer)),
      (error) => this.#continue(steps.throw(error)),
    );
  }
}

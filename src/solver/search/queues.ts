/** Priorities run from 0 to one less than this. An entry outside that range is kept at the nearest end. */
const PRIORITIES = 4096;

/** Priority queues of untried moves. Each priority of each queue has a bucket: a linked list, newest entry first. */
export class Queues {
  /** The entry that `pop` took last. */
  state = 0;
  move = 0;
  /** Each entry is three numbers: the next entry of its bucket, a state and a move. Entry 0 ends a bucket. */
  readonly #entries: Int32Array;
  readonly #buckets: Int32Array;
  /** By queue: no bucket before this one has an entry. */
  readonly #best: Int32Array;
  readonly #sizes: Int32Array;
  #used = 0;

  constructor(queues: number, capacity: number) {
    this.#entries = new Int32Array(capacity * 3);
    this.#buckets = new Int32Array(queues * PRIORITIES);
    this.#best = new Int32Array(queues);
    this.#sizes = new Int32Array(queues);
  }

  clear(): void {
    if (this.#used) this.#buckets.fill(0);
    this.#sizes.fill(0);
    this.#used = 0;
  }

  hasRoom(entries: number): boolean {
    return this.#used + entries * 3 + 3 <= this.#entries.length;
  }

  push(queue: number, priority: number, state: number, move: number): void {
    const entries = this.#entries;
    const bucket = queue * PRIORITIES + Math.max(0, Math.min(PRIORITIES - 1, priority));
    this.#used += 3;
    const entry = this.#used;
    entries[entry] = this.#buckets[bucket];
    entries[entry + 1] = state;
    entries[entry + 2] = move;
    this.#buckets[bucket] = entry;
    if (!this.#sizes[queue] || bucket < this.#best[queue]) this.#best[queue] = bucket;
    this.#sizes[queue]++;
  }

  /** Takes the entry with the lowest priority into `state` and `move`. Returns false if the queue is empty. */
  pop(queue: number): boolean {
    if (!this.#sizes[queue]) return false;
    this.#sizes[queue]--;
    const buckets = this.#buckets;
    let bucket = this.#best[queue];
    while (!buckets[bucket]) bucket++;
    this.#best[queue] = bucket;
    const entry = buckets[bucket];
    buckets[bucket] = this.#entries[entry];
    this.state = this.#entries[entry + 1];
    this.move = this.#entries[entry + 2];
    return true;
  }
}

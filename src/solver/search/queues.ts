/** Priorities run from 0 to one less than this. Others are clamped, which costs order but loses no entry. */
const PRIORITIES = 4096;

/** Priority queues of untried moves, as buckets that share one pool of entries. Among equals the newest is first. */
export class Queues {
  /** What `pop` took. */
  state = 0;
  move = 0;
  /** Three numbers an entry: the next entry of its list, a state and a move. */
  readonly #entries: Int32Array;
  readonly #buckets: Int32Array;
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
    const entry = (this.#used += 3);
    entries[entry] = this.#buckets[bucket];
    entries[entry + 1] = state;
    entries[entry + 2] = move;
    this.#buckets[bucket] = entry;
    if (!this.#sizes[queue]++ || bucket < this.#best[queue]) this.#best[queue] = bucket;
  }

  /** Takes the entry with the lowest priority, if there is any. */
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

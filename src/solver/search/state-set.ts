/** Spreads the bits of a number, in the same way on every machine. Zero stays zero. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 15), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 13);
}

/** The states that a search has met, numbered from 0, each with the state and the move that led to it. */
export class StateSet {
  size = 0;
  readonly parents: Int32Array;
  readonly moves: Int32Array;
  readonly #states: Int32Array;
  /** A hash table. A slot's low bits hold a state's number plus one, and its high bits hold part of the hash. */
  readonly #slots: Int32Array;
  readonly #words: Int32Array;
  readonly #keyWords: number;

  /**
   * `words` is the working state, which `add` reads and `load` writes. States are compared by their first `keyWords`.
   * `capacity` is a power of two. All memory is reserved at once, because growing would stall a time slice. That is
   * cheap: the system supplies a page only when it is touched.
   */
  constructor(words: Int32Array, keyWords: number, capacity: number) {
    this.#keyWords = keyWords;
    this.#words = words;
    this.#states = new Int32Array(capacity * words.length);
    this.#slots = new Int32Array(capacity * 2);
    this.parents = new Int32Array(capacity);
    this.moves = new Int32Array(capacity);
  }

  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  load(index: number): void {
    const words = this.#words;
    const states = this.#states;
    const at = index * words.length;
    for (let i = 0; i < words.length; i++) words[i] = states[at + i];
  }

  /** Adds the working state, or returns false if it is known. Two states with the same hash are still compared. */
  add(parent: number, move: number): boolean {
    const words = this.#words;
    const states = this.#states;
    const slots = this.#slots;
    const keyWords = this.#keyWords;
    const mask = slots.length - 1;
    let hash = 0;
    for (let i = 0; i < keyWords; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[i], 0x2c1b3c6d);
    hash ^= hash >>> 15;
    // Most states that differ have another tag, and need not be compared.
    const tag = hash & ~mask;
    let slot = hash & mask;
    for (; slots[slot]; slot = (slot + 1) & mask) {
      if ((slots[slot] & ~mask) !== tag) continue;
      const at = ((slots[slot] & mask) - 1) * words.length;
      let same = 0;
      while (same < keyWords && states[at + same] === words[same]) same++;
      if (same === keyWords) return false;
    }
    const index = this.size++;
    slots[slot] = tag | this.size;
    const start = index * words.length;
    for (let i = 0; i < words.length; i++) states[start + i] = words[i];
    this.parents[index] = parent;
    this.moves[index] = move;
    return true;
  }

  /** The moves from the first state to this one. */
  pathTo(index: number): number[] {
    const path = [];
    for (let state = index; state > 0; state = this.parents[state]) path.push(this.moves[state]);
    return path.reverse();
  }
}

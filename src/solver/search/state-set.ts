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
  readonly #slots: Int32Array;
  readonly #words: Int32Array;
  readonly #keyWords: number;

  /**
   * `words` is the working state that `add` reads and `load` writes; its first `keyWords` tell it from others.
   * `capacity` is a power of two. All room is reserved at once: the system supplies pages as they are touched,
   * whereas growing would stall a time slice.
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
    for (let i = 0, at = index * words.length; i < words.length; i++) words[i] = states[at + i];
  }

  /** Adds the working state, unless it is known. Whole states are compared: a hash only tells where to look. */
  add(parent: number, move: number): boolean {
    const words = this.#words;
    const states = this.#states;
    const slots = this.#slots;
    const keyWords = this.#keyWords;
    const mask = slots.length - 1;
    let hash = 0;
    for (let i = 0; i < keyWords; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ words[i], 0x2c1b3c6d);
    hash ^= hash >>> 15;
    // A slot's spare bits keep part of the hash, which saves a look at most of the states that differ.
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
    for (let i = 0, at = index * words.length; i < words.length; i++) states[at + i] = words[i];
    this.parents[index] = parent;
    this.moves[index] = move;
    return true;
  }

  /** The moves from the first state to this one. */
  pathTo(index: number): number[] {
    const path = [];
    for (; index; index = this.parents[index]) path.push(this.moves[index]);
    return path.reverse();
  }
}

import { randomText } from '../deals/seeds.js';

/** A stretch of play on one board, with the version that the game had reached at its end. */
export type Sitting = [id: string, version: number];

/** Where a copy of a game comes from. Of two copies, this tells whether one was played on from the other. */
export class History {
  /** Grows with every move and undo. */
  version = 0;
  #earlier: Sitting[] = [];
  #id: string | undefined;

  /** The latest last. A game that was taken up gets a sitting of its own with its first change. */
  get sittings(): Sitting[] {
    if (this.#earlier.at(-1)?.[1] === this.version) return this.#earlier;
    this.#id ??= randomText(6);
    return [...this.#earlier, [this.#id, this.version]];
  }

  goOnFrom({ version, sittings }: { version: number; sittings: Sitting[] }): void {
    // The present sitting goes on where the copy is this one.
    const isOwn = sittings.at(-1)?.[0] === this.#id && version === this.version;
    this.#earlier = isOwn ? sittings.slice(0, -1) : sittings;
    if (!isOwn) this.#id = undefined;
    this.version = version;
  }
}

import { randomText } from '../deals/seeds.js';
import type { Save } from './format.js';

const MAX_WRITERS = 20;

export type Edit = (save: Save) => unknown;

/**
 * What one board has changed in the save. No storage can be locked, so another tab may write over a write that it
 * has not seen. The save's list of writers shows that, and the edits that were lost are then made again.
 */
export class Edits {
  readonly #id = randomText(6);
  /** `write` is the number of the write that stored it. */
  readonly #edits = new Map<string, { edit: Edit; write?: number | undefined }>();
  #lastWrite = 0;

  get areWritten(): boolean {
    return [...this.#edits.values()].every(({ write }) => write);
  }

  /** It takes the place of an earlier edit of the same name, all of which it must do too. */
  add(name: string, edit: Edit): void {
    this.#edits.delete(name);
    this.#edits.set(name, { edit });
  }

  /** Makes the edits that a save which was just read does not hold. */
  applyTo(save: Save): void {
    const { writers } = save;
    // A writer that has dropped off the full list did so with all its writes up to then.
    const forgotten = writers.length < MAX_WRITERS ? 0 : writers[0][1] - 1;
    const held = writers.find(([id]) => id === this.#id)?.[1] ?? forgotten;
    for (const entry of this.#edits.values()) {
      if (entry.write && entry.write <= held) continue;
      entry.write = undefined;
      entry.edit(save);
    }
  }

  /** Signs a save that is about to be written. Call the result once it is. */
  sign(save: Save): () => void {
    // The number of a write that was lost is not used again, as a third tab may yet bring that write back.
    const write = (this.#lastWrite = Math.max(this.#lastWrite, save.writers.at(-1)?.[1] ?? 0) + 1);
    save.writers = [...save.writers.filter(([id]) => id !== this.#id).slice(1 - MAX_WRITERS), [this.#id, write]];
    const entries = [...this.#edits.values()];
    return () => entries.forEach((entry) => (entry.write ??= write));
  }
}

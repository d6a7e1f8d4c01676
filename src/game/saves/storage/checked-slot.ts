import { messageOf, quote } from '../../../helpers/values.js';
import { randomText } from '../../deals/seeds.js';
import { withFormat1Tab } from '../earlier-releases.js';
import { readSave, type Reading } from '../read-save.js';
import { isPromise, type Slot, type Steps } from './slot.js';

/** A read that takes longer is given up. A write that does is reported. */
const LIMIT_MS = 20_000;

/** A server that fails now and then could pass one check by chance. */
const CHECKS = 3;

export const spareKeyOf = ({ key }: Slot): string => `${key}:unreadable`;
const checkKeyOf = ({ key }: Slot): string => `${key}:check`;

/** What a slot holds. `text` is null where there is no save. */
export type Answer = Reading & { text: string | null };

function withinLimit(answer: unknown): unknown {
  if (!isPromise(answer)) return answer;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('It does not answer.')), LIMIT_MS);
    void Promise.resolve(answer)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Reads and writes a slot without trusting it. Each method throws if the storage fails. */
export class CheckedSlot {
  readonly slot: Slot;
  readonly #onSlowWrite: () => void;

  constructor(slot: Slot, onSlowWrite: () => void) {
    this.slot = slot;
    this.#onSlowWrite = onSlowWrite;
  }

  /** Undefined if the slot still holds `knownText`. */
  *read(knownText: string | null | undefined): Steps<Answer | undefined> {
    const text = yield* this.#get(this.slot.key);
    if (text === knownText) return undefined;
    const answer = yield* this.#understand(text);
    const isNewPlayer = text === null && knownText === undefined;
    return answer.save || isNewPlayer ? answer : yield* this.#confirm(answer);
  }

  /** A write is waited for however long it takes, or the next could overtake it. */
  *write(key: string, text: string): Steps {
    const answer = this.slot.storage.setItem(key, text);
    if (!isPromise(answer)) return;
    const timer = setTimeout(this.#onSlowWrite, LIMIT_MS);
    try {
      yield answer;
    } finally {
      clearTimeout(timer);
    }
  }

  *#get(key: string): Steps<string | null> {
    const text = (yield withinLimit(this.slot.storage.getItem(key))) ?? null;
    if (text === null || typeof text === 'string') return text;
    throw new TypeError(`getItem must give text or null, not ${quote(text)}.`);
  }

  /**
   * A login page, a cut-off text or a stray 404 says nothing about what is stored. So an answer without a save is accepted
   * only if it keeps coming from a storage that is shown to work.
   */
  *#confirm(answer: Answer): Steps<Answer> {
    for (let check = 0; check < CHECKS; check++) {
      const isSound = yield* this.#givesBack((answer.text ?? '') + randomText(10));
      const again = yield* this.#get(this.slot.key);
      if (again === answer.text && isSound) continue;
      const better = yield* this.#understand(again);
      if (better.save) return better;
      throw new Error(answer.fault ? `Its answer is no save. ${messageOf(answer.fault)}` : 'It keeps nothing.');
    }
    return answer;
  }

  *#understand(text: string | null): Steps<Answer> {
    if (text === null) return { text };
    const reading = readSave(text);
    if (!reading.save || !reading.wasFormat1) return { ...reading, text };
    const spareText = yield* this.#get(spareKeyOf(this.slot));
    const spare = spareText === null ? {} : readSave(spareText);
    const save = spare.save && !spare.wasFormat1 ? withFormat1Tab(spare.save, reading.save) : reading.save;
    return { ...reading, save, text };
  }

  /** Whether the storage returns a fresh value unchanged. A long value also shows up a storage that cuts texts off. */
  *#givesBack(fresh: string): Steps<boolean> {
    const key = checkKeyOf(this.slot);
    yield* this.write(key, fresh);
    const answer = yield* this.#get(key);
    yield* this.write(key, '');
    return answer === fresh;
  }
}

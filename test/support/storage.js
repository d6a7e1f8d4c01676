export const KEY = 'game';
export const SPARE = 'game:unreadable';

const fixtureText = async (name) => (await fetch(new URL(`../fixtures/${name}.json`, import.meta.url))).text();

/** Players have these in their browsers: they must open in every release, and must never be edited. */
export const FORMAT_1 = await fixtureText('save-format-1');
export const FORMAT_2 = await fixtureText('save-format-2');

/** Lets all promises settle that wait for neither a timer nor the disk. */
export async function flush() {
  for (let turn = 0; turn < 40; turn++) await undefined;
}

/** What several tabs store their saves on. A test can make it slow, full or unreachable, or take one tab's `storage` offline. */
export class Disk {
  texts = new Map();
  /** While it is slow, each call waits in `waiting` until the test lets it through. */
  isSlow = false;
  isFull = false;
  isDown = false;
  /** If set, a read gives what this makes of the stored text. */
  garble = undefined;
  hasLocks = false;
  #lockQueue = [];
  waiting = [];
  writes = 0;

  constructor(text) {
    if (text !== undefined) this.texts.set(KEY, text);
  }

  get text() {
    return this.texts.get(KEY);
  }

  get save() {
    return JSON.parse(this.text);
  }

  forTab() {
    const storage = {
      getItem: (key) => this.#call(storage, 'read', () => this.#answerFor(key)),
      setItem: (key, text) =>
        this.#call(storage, 'write', () => {
          if (this.isFull) throw new Error('The disk is full.');
          this.writes++;
          this.texts.set(key, text);
        }),
    };
    return storage;
  }

  /** As the browser's locks do, where `hasLocks`: one tab at a time, in turn. */
  lockFor(storage) {
    if (!this.hasLocks) return () => undefined;
    return new Promise((resolve) => {
      this.#lockQueue.push({ storage, grant: () => resolve(() => this.unlockFor(storage)) });
      this.#lockQueue[0].grant();
    });
  }

  unlockFor(storage) {
    this.#lockQueue = this.#lockQueue.filter((waiter) => waiter.storage !== storage);
    this.#lockQueue[0]?.grant();
  }

  /** Lets one waiting call through. */
  answer(index = 0) {
    this.waiting.splice(index, 1)[0].run();
    return flush();
  }

  async answerAll() {
    await flush();
    while (this.waiting.length) await this.answer();
  }

  #answerFor(key) {
    const text = this.texts.get(key) ?? null;
    return this.garble ? this.garble(text) : text;
  }

  #call(storage, kind, work) {
    const attempt = () => {
      if (this.isDown || storage.isOffline) throw new Error('The disk is down.');
      return work();
    };
    if (!this.isSlow) return attempt();
    return new Promise((resolve) => {
      this.waiting.push({ storage, kind, run: () => resolve(new Promise((settle) => settle(attempt()))) });
    });
  }
}

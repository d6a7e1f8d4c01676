// Keeps the author's work in the browser. A tab has its own draft in `sessionStorage`, for a reload and for Back.
// Each tab that changes something also files a copy in `localStorage`, under a key that no other tab writes.
import { fieldsOf, playedTrials, PRESETS, workFrom, type Work, type WorkFields } from '../../src/authoring/index.js';
import { replay } from '../../src/engine/record.js';
import type { FormValues } from './options.js';

const TAB_KEY = 'napoleon-builder';
/** Holds the key of the tab's copy only while the page is away, so that a duplicate of the tab gets a key of its own. */
const HANDOVER_KEY = 'napoleon-builder-copy';
/** The time of a copy's last change follows this. */
const COPY_PREFIX = 'napoleon-builder-at:';

export interface Draft {
  work: Work;
  form: FormValues;
  /** What stands in the seed field, and is not yet a deal. */
  seedText?: string | undefined;
}

export interface Copy {
  key: string;
  changed: Date;
  draft: Draft;
}

type Stored = Omit<Draft, 'work'> & Pick<Work, 'isChosen' | 'isFresh' | 'trials' | 'unread'> & { fields: WorkFields };

type Storages = Pick<Window, 'sessionStorage' | 'localStorage'>;

/** A deal that a preview has picked by itself is not stored, and so is no change. */
function textOf({ work, form, seedText }: Draft): string {
  const { isChosen, isFresh, unread } = work;
  const trials = playedTrials(work);
  const stored: Stored = { fields: fieldsOf(work), isChosen, isFresh, trials, unread, form, seedText };
  return JSON.stringify(stored);
}

/** Undefined for a text that cannot be read. */
function draftFrom(text: string | null): Draft | undefined {
  try {
    const { fields, isChosen, isFresh, trials, unread, form, seedText }: Stored = JSON.parse(text ?? '');
    if (!PRESETS.includes(fields.preset)) return undefined;
    for (const trial of Object.values(trials)) replay(trial);
    return { work: { ...workFrom(fields), isChosen, isFresh, trials, unread }, form: [...form], seedText };
  } catch {
    return undefined;
  }
}

export class DraftStore {
  readonly #storages: Storages;
  /** The draft as this visit first had it, or last filed it. */
  #lastText: string | undefined;
  #ownKey: string | undefined;

  constructor(storages: Storages) {
    this.#storages = storages;
  }

  /** The tab's own draft, or in a new tab the latest of any. */
  read(): Draft | undefined {
    try {
      const { sessionStorage, localStorage } = this.#storages;
      const [latest = ''] = this.#copyKeys();
      return draftFrom(sessionStorage.getItem(TAB_KEY) ?? localStorage.getItem(latest));
    } catch {
      return undefined;
    }
  }

  /** Returns whether the browser took it. */
  write(draft: Draft): boolean {
    const text = textOf(draft);
    this.#lastText ??= text;
    try {
      this.#storages.sessionStorage.setItem(TAB_KEY, text);
      if (text !== this.#lastText) this.#fileCopy(text);
      return true;
    } catch {
      return false;
    }
  }

  /** The copies that differ from this tab's draft, the latest first. */
  others(): Copy[] {
    return this.#copyKeys().flatMap((key) => {
      const text = this.#storages.localStorage.getItem(key);
      const draft = text !== this.#lastText && draftFrom(text);
      return draft ? { key, changed: new Date(key.slice(COPY_PREFIX.length)), draft } : [];
    });
  }

  remove(key: string): void {
    this.#storages.localStorage.removeItem(key);
  }

  /** Makes a draft the one that this tab has at its next load. */
  loadNext(draft: Draft): void {
    this.#storages.sessionStorage.setItem(TAB_KEY, textOf(draft));
    this.#ownKey = undefined;
  }

  /** The page is being left. The tab's next load is to replace this copy, and not to file another beside it. */
  handOver(): void {
    if (this.#ownKey) this.#storages.sessionStorage.setItem(HANDOVER_KEY, this.#ownKey);
  }

  takeOver(): void {
    try {
      const { sessionStorage } = this.#storages;
      this.#ownKey = sessionStorage.getItem(HANDOVER_KEY) ?? this.#ownKey;
      sessionStorage.removeItem(HANDOVER_KEY);
    } catch {
      // A browser that denies storage has no copy.
    }
  }

  #fileCopy(text: string): void {
    const key = COPY_PREFIX + new Date().toISOString();
    this.#storages.localStorage.setItem(key, text);
    if (this.#ownKey && this.#ownKey !== key) this.remove(this.#ownKey);
    this.#ownKey = key;
    this.#lastText = text;
  }

  /** The latest first. A browser that denies storage has none. */
  #copyKeys(): string[] {
    try {
      const keys = Object.keys(this.#storages.localStorage).filter((key) => key.startsWith(COPY_PREFIX));
      return keys.sort().reverse();
    } catch {
      return [];
    }
  }
}

import { CONTROLS, type Control } from '../chrome/state.js';
import { findVariant } from '../engine/spelling.js';
import { VARIANT_IDS, type VariantId } from '../engine/variants.js';
import { readChoice, unknownValue } from '../game/choices.js';
import type { DealRequest } from '../game/deals/deal-request.js';
import type { Report } from '../game/events.js';
import { Slot, type SolitaireStorage } from '../game/saves/slot.js';
import { DEALS, HINTS, ONE_TAP, THEMES } from '../game/settings.js';
import { keyword, readFlag } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { browserStorage } from '../platform/local-storage.js';

/** Known words still count beside a mistyped one, or a typo would turn on the hints that a contest has left out. */
function readControls(value: unknown, report: Report): readonly Control[] {
  const valid = [...CONTROLS, 'none'];
  const words = String(value ?? '')
    .replace(/full\s+screen/gi, 'fullscreen')
    .split(/[\s,;]+/)
    .map(keyword);
  const unknown = words.filter((word) => word && !valid.includes(word));
  if (unknown.length) report(unknownValue('controls', unknown.join(' '), valid));
  return words.some((word) => valid.includes(word)) ? CONTROLS.filter((control) => words.includes(control)) : CONTROLS;
}

/** Names stand between commas, as they may hold spaces. Those of one word each may stand between spaces too. */
function readVariants(value: unknown, report: Report): readonly VariantId[] {
  const named = String(value ?? '')
    .split(/[,;]/)
    .filter((part) => !['', 'all'].includes(keyword(part)))
    .flatMap((part) => {
      const found = findVariant(part) ?? part.trim().split(/\s+/).map(findVariant);
      if (typeof found === 'string' || found.every((variant) => !!variant)) return found;
      report(unknownValue('variants', part.trim(), VARIANT_IDS));
      return [];
    });
  return named.length ? named : VARIANT_IDS;
}

/** Where the save is kept, if anywhere. A host that has its own storage does not want ours used by mistake. */
function readSlot(storage: unknown, storageKey: unknown, report: Report): Slot | undefined {
  const key = String(storageKey ?? '');
  const given = (storage ?? browserStorage) as SolitaireStorage;
  if (typeof given.getItem === 'function' && typeof given.setItem === 'function') {
    return key ? Slot.of(given, key) : undefined;
  }
  const message = `Nothing is stored, as "storage" must have the methods getItem and setItem, and is ${quote(storage)}.`;
  report({ code: 'storage-failed', message });
  return undefined;
}

const READERS = {
  deals: (value: unknown, report: Report) => readChoice('deals', value, DEALS, report),
  hints: (value: unknown, report: Report) => readChoice('hints', value, HINTS, report),
  controls: readControls,
  variants: readVariants,
  theme: (value: unknown, report: Report) => readChoice('theme', value, THEMES, report),
  oneTap: (value: unknown, report: Report) => readChoice('one-tap', value, ONE_TAP, report),
  sound: readFlag,
  autoFoundation: readFlag,
  muted: readFlag,
  paused: readFlag,
  links: readFlag,
};

type Name = keyof typeof READERS;

/** The element's properties, as the host has set them. */
export type Attributes = Record<Name | 'storage' | 'storageKey', unknown> & DealRequest;

/** The same once read. `variant`, `seed` and `moves` make the deal, which the dealer reads; `storage` and its key, the slot. */
export type Options = { [Option in Name]: ReturnType<(typeof READERS)[Option]> } & {
  deal: DealRequest;
  slot: Slot | undefined;
};

/** The one place that tells which attributes have changed. */
export class AttributeReader {
  readonly #attributes: Attributes;
  readonly #report: Report;
  readonly #seen = new Map<keyof Attributes, unknown>();

  constructor(attributes: Attributes, report: Report) {
    this.#attributes = attributes;
    this.#report = report;
  }

  /** Those that have changed since the last call, if any. The first call gives all. */
  takeChanges(): Partial<Options> | undefined {
    const attributes = this.#attributes;
    const changes: [keyof Options, unknown][] = [];
    for (const [name, read] of Object.entries(READERS) as [Name, (typeof READERS)[Name]][]) {
      // Frameworks write `undefined`, `null` or `false` for a flag that is absent, and that is no change.
      const value = read === readFlag ? readFlag(attributes[name]) : attributes[name];
      if (this.#isNew(name, value)) changes.push([name, read(value, this.#report)]);
    }
    const { variant, seed, moves, storage, storageKey } = attributes;
    if ([this.#isNew('variant', variant), this.#isNew('seed', seed), this.#isNew('moves', moves)].includes(true)) {
      changes.push(['deal', { variant, seed, moves }]);
    }
    if ([this.#isNew('storage', storage), this.#isNew('storageKey', storageKey)].includes(true)) {
      changes.push(['slot', readSlot(storage, storageKey, this.#report)]);
    }
    return changes.length ? Object.fromEntries(changes) : undefined;
  }

  #isNew(name: keyof Attributes, value: unknown): boolean {
    const isNew = !Object.is(this.#seen.get(name), value ?? null);
    this.#seen.set(name, value ?? null);
    return isNew;
  }
}

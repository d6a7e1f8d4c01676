// The building blocks of the merge. None of them depends on the order of its two sides.
import type { Stamped } from '../format.js';

export function compareTexts(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** Settles a tie between two values. The longer one is likely to say more. */
export function compareContents(one: unknown, other: unknown): number {
  const [oneText, otherText] = [JSON.stringify(one) ?? '', JSON.stringify(other) ?? ''];
  return oneText.length - otherText.length || compareTexts(oneText, otherText);
}

export function fuller<Value>(one: Value, other: Value): Value {
  return one === other || compareContents(one, other) >= 0 ? one : other;
}

export function later<Item extends Stamped>(one: Item, other: Item): Item {
  if (one.at === other.at) return fuller(one, other);
  return one.at > other.at ? one : other;
}

/** The items of both lists in the order of `at`. `join` makes one of two that have the same key. */
export function unionOfLists<Item extends Stamped>(
  [one, other]: [Item[], Item[]],
  keyOf: (item: Item) => string,
  join: (one: Item, other: Item) => Item = later,
): Item[] {
  if (!one.length || !other.length) return one.length ? one : other;
  const byKey = new Map<string, Item>();
  for (const item of [...one, ...other]) {
    const key = keyOf(item);
    const known = byKey.get(key);
    byKey.set(key, known ? join(known, item) : item);
  }
  return inOrder([...byKey.values()], keyOf);
}

export function inOrder<Item extends Stamped>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...items].sort((one, other) => one.at - other.at || compareTexts(keyOf(one), keyOf(other)));
}

/** The keys of both tables in alphabetical order. `join` makes one value of two that have the same key. */
export function unionOfTables<Value>(
  [one, other]: [Record<string, Value>, Record<string, Value>],
  join: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const valueOf = (key: string): Value => {
    if (!Object.hasOwn(one, key)) return other[key];
    return Object.hasOwn(other, key) ? join(one[key], other[key]) : one[key];
  };
  const keys = Object.keys({ ...one, ...other }).sort();
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}

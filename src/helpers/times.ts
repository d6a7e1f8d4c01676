/** A list of `length` items, each made from its index. It stands in for `Array.from`, which Prototype.js replaces. */
export function times<Item>(length: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < length; index++) items.push(make(index));
  return items;
}

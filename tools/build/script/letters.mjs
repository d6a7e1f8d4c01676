// Chooses the letter of each one-letter name so that the code around it repeats what stands elsewhere.
import { LETTERS, privateNames } from './names.mjs';
import { outerVariables, readScopes, usesOf } from './variables.mjs';

const CANDIDATES = Buffer.from(LETTERS.slice(0, 14));
const PASSES = 3;
/** A name used more often would take long to try, and seldom gains. */
const MAX_USES = 40;
/** About as far as gzip looks back. */
const REGION = 40_000;
/** The price of a letter's bit, in phrases. */
const BIT = 0.4;
const LONGEST = 8;
/** The price of a phrase by how often it stands: each repeat costs less than the one before. */
const PRICES = Float64Array.from({ length: 2 ** 16 }, (_, count) => count && 1 + Math.log(count));

/** Each one-letter variable and private name: where it stands, and the rivals from which it must differ. */
function findNames(code) {
  const { ast, shorthands, scopes } = readScopes(code);
  // By the place of the declaration, since a class's name is a variable both inside and outside it.
  const names = new Map();
  function nameOf(nodes) {
    if (nodes[0]?.name.length !== 1) return undefined;
    const name = names.get(nodes[0].end) ?? { places: [], rivals: new Set() };
    names.set(nodes[0].end, name);
    name.places = [...new Set([...name.places, ...nodes.map(({ end }) => end - 1)])];
    name.isFixed ||= name.places.length > MAX_USES || name.places.some((place) => shorthands.has(place));
    return name;
  }
  function separate(some, others) {
    for (const one of some.filter(Boolean)) {
      for (const other of others) {
        if (!other || other === one) continue;
        one.rivals.add(other);
        other.rivals.add(one);
      }
    }
  }

  const variables = new Map();
  for (const variable of scopes.flatMap((scope) => scope.variables)) {
    variables.set(variable, nameOf(usesOf(variable)));
  }
  for (const scope of scopes) {
    const own = scope.variables.map((variable) => variables.get(variable));
    separate(own, [...own, ...outerVariables(scope).map((variable) => variables.get(variable))]);
  }
  for (const members of privateNames(ast)) {
    const own = members.map(nameOf);
    separate(own, own);
  }
  return [...names.values()].filter(({ isFixed }) => !isFixed);
}

/** A text that knows roughly what gzip will charge for it, from its phrases of 4, 6 and 8 bytes. */
class PricedText {
  cost = 0;
  #counts = new Uint16Array(2 ** 22);
  #bits;

  constructor(code) {
    this.bytes = Buffer.from(code);
    const frequencies = new Array(256).fill(1);
    for (const byte of this.bytes) frequencies[byte]++;
    this.#bits = frequencies.map((frequency) => -Math.log2(frequency));
    for (let start = 0; start < this.bytes.length; start++) this.#count(start, start, 1);
  }

  write(places, byte) {
    for (const place of places) {
      this.cost += BIT * (this.#bits[byte] - this.#bits[this.bytes[place]]);
      for (let start = place; start > place - LONGEST; start--) this.#count(start, place, -1);
      this.bytes[place] = byte;
      for (let start = place; start > place - LONGEST; start--) this.#count(start, place, 1);
    }
  }

  /** Adds or removes the phrases that begin at `start` and reach `place`. */
  #count(start, place, change) {
    let hash = (start / REGION) | 0;
    for (let length = 1; length <= LONGEST; length++) {
      hash = (Math.imul(hash ^ this.bytes[start + length - 1], 0x9e3779b1) + 1) | 0;
      if (length < 4 || length % 2 || start + length <= place) continue;
      const before = this.#counts[hash >>> 10];
      this.#counts[hash >>> 10] += change;
      this.cost += PRICES[before + change] - PRICES[before];
    }
  }
}

/** For code in ASCII. */
export function chooseLetters(code) {
  const text = new PricedText(code);
  const letterOf = ({ places }) => text.bytes[places[0]];
  const holders = (name, letter) => [...name.rivals].filter((rival) => letterOf(rival) === letter);

  /** Gives a name the letter, and its own to the rivals that have that one, if that is allowed and cheaper. */
  function trySwap(name, letter) {
    const old = letterOf(name);
    if (letter === old) return;
    const others = holders(name, letter);
    if (others.some((other) => other.isFixed || holders(other, old).length > 1)) return;
    const otherPlaces = others.flatMap(({ places }) => places);
    const { cost } = text;
    text.write(name.places, letter);
    text.write(otherPlaces, old);
    if (text.cost < cost - 1e-6) return;
    text.write(name.places, old);
    text.write(otherPlaces, letter);
  }

  const names = findNames(code);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const name of names) for (const letter of CANDIDATES) trySwap(name, letter);
  }
  return text.bytes.toString();
}

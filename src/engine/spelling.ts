import { keyword, withoutPadding } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { SolitaireError } from './errors.js';
import { NICKNAMES, VARIANT_IDS, type VariantId } from './variants.js';

const MAX_SEED_LENGTH = 256;
/** Any longer text is too long even once normalised: NFC joins at most four characters, of two units each, into one. */
const MAX_TYPED_SEED_LENGTH = MAX_SEED_LENGTH * 4 * 2;

/** Accents, commas and full stops do not count, so that "Joséphine" and "St. Helena" are understood. */
export function findVariant(name: string): VariantId | undefined {
  // Accents are taken off letter by letter, since normalising a long run of marks is slow.
  const plain = name.replace(/[\p{M}.,]/gu, '').replace(/[À-ÿ]/g, (letter) => letter.normalize('NFD')[0]);
  const typed = keyword(plain).replace('napolean', 'napoleon');
  return VARIANT_IDS.find((id) => [id, ...(NICKNAMES[id] ?? [])].some((known) => keyword(known) === typed));
}

export function readVariant(name: unknown): VariantId {
  const variant = typeof name === 'string' && findVariant(name);
  if (variant) return variant;
  throw new SolitaireError('unknown-variant', `Unknown variant ${quote(name)}. Use one of: ${VARIANT_IDS.join(', ')}.`);
}

/** A character outside the basic plane takes two units of a string, and counts as one. */
function characterCount(text: string): number {
  return text.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, '.').length;
}

/** The seed as it is dealt, or '' where there is none. */
export function readSeed(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (Object(value) === value) {
    throw new SolitaireError('invalid-seed', `A seed is text or a number, not ${quote(value)}.`);
  }
  const typed = withoutPadding(String(value));
  // A seed that is surely too long is not normalised, which takes quadratic time on a run of combining marks.
  const seed = typed.length > MAX_TYPED_SEED_LENGTH ? typed : typed.normalize('NFC');
  const length = characterCount(seed);
  if (length <= MAX_SEED_LENGTH) return seed;
  throw new SolitaireError(
    'invalid-seed',
    `The seed is too long: it has ${length} characters. Use up to ${MAX_SEED_LENGTH}.`,
  );
}

export function isDaily(seed: string): boolean {
  return seed.toLowerCase() === 'daily';
}

/** A seed that names one deal for ever. */
export function readConcreteSeed(value: unknown): string {
  const seed = readSeed(value);
  if (!seed) throw new SolitaireError('invalid-seed', 'The seed is missing or empty.');
  if (isDaily(seed)) {
    throw new SolitaireError('invalid-seed', 'The seed "daily" names no one deal. Use the seed that the game reports.');
  }
  return seed;
}

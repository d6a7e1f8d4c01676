/** Without the characters that people mistake for each other when they copy a seed by eye. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomText(length: number): string {
  return [...crypto.getRandomValues(new Uint8Array(length))].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function freshSeed(): string {
  return randomText(6);
}

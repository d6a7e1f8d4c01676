/** Without the characters that people mistake for each other when they copy a seed by eye. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function randomText(length: number): string {
  return [...crypto.getRandomValues(new Uint8Array(length))].map((byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function freshSeed(): string {
  return randomText(6);
}

/** The player's own calendar date, as YYYY-MM-DD. It is also the first seed tried for the daily deal. */
export function today(now = new Date()): string {
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

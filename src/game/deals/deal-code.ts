// A deal as people pass it round: `<variant>/<seed>`, with `/<moves>` for a position. Published codes read for ever.
import { SolitaireError } from '../../engine/errors.js';
import { VARIANT_IDS } from '../../engine/variants.js';
import type { DealRequest } from './deal-request.js';

/** What stands before a code in an address. */
export const LINK_MARK = '#solitaire=';

const BARE_CODE = new RegExp(`(?:^|[\\s#])((?:${VARIANT_IDS.join('|')})/\\S+)`);

/** Mail and chat programs leave punctuation at the end out of a link, so that is encoded too. */
function encoded(seed: string): string {
  const whole = seed.replace(/\p{Cs}/gu, '\uFFFD');
  return encodeURIComponent(whole).replace(/[.!*'()~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** `moves` is notation between spaces. */
export function dealCode(variant: string, seed: string, moves: string): string {
  return [variant, encoded(seed), moves.replaceAll(' ', '.')].filter(Boolean).join('/');
}

/** Throws for a code that lacks a part, or is cut off inside an encoded character. */
export function readCode(code: string): DealRequest {
  try {
    const [variant, seed, ...moves] = code.split('/').map(decodeURIComponent);
    if (variant && seed) return { variant, seed, ...(moves.length && { moves: moves.join(' ') }) };
  } catch {
    // Reported below.
  }
  throw new SolitaireError('invalid-seed', 'The link names no deal.');
}

/** What a player has typed or pasted: a seed, a code, a link, or a whole shared text. */
export function readTyped(text: string): DealRequest {
  const code = text.split(LINK_MARK)[1]?.split(/\s/)[0] ?? BARE_CODE.exec(text)?.[1];
  return code === undefined ? { seed: text.replace(/^\s*#\s*(?=\S)/, '') } : readCode(code.replace(/[.,;!)>"”]+$/, ''));
}

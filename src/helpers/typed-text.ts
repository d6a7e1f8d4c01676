// For text as people type it, and as editors rewrite it.

/** White space, and the quotes that blog editors put around attribute values. */
const PADDING = /[\s“”„‘’«»″′]/;

/** Soft hyphens, zero-width spaces, direction marks and the like. */
export const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

/** Trims with two loops: a pattern that ends in `+$` takes quadratic time on a text with a long gap in it. */
export function withoutPadding(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PADDING.test(text[start])) start++;
  while (start < end && PADDING.test(text[end - 1])) end--;
  return text.slice(start, end);
}

/** The form in which names are compared: without letter case, spaces, joiners or quotes. */
export function keyword(text: string): string {
  return text.toLowerCase().replace(/[\s_\-‐-―'"`´ʼ“”„‘’«»″′]/g, '');
}

/** Present means on, as in HTML, unless it spells out "off": templates and query strings write `sound="false"`. */
export function readFlag(value: unknown): boolean {
  return typeof value === 'string' ? !['false', 'off', 'no', '0'].includes(keyword(value)) : !!value;
}

// The one reader for whatever people type or paste: a seed, a code, a link, a shared text or our own tag.
import { findVariant } from '../../engine/spelling.js';
import { DEFAULT_VARIANT } from '../../engine/variants.js';
import { LINK_MARK, readCode } from './deal-code.js';
import type { DealRequest } from './deal.js';

export interface Pasted {
  /** Only a bare seed has no variant. */
  request: DealRequest;
  form: 'seed' | 'code' | 'game-tag' | 'replay-tag';
}

const TAG = /<napoleon-(solitaire|replay)(?=[\s>])/i;
/** A value stands between quotes, straight or as editors curl them, or bare. */
const ATTRIBUTE = /\s*([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”„″]([^“”″]*)[“”″]|([^\s>]*)))?/gy;
const NAMED_ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
/** A code ends at a space, at a quote or bracket around it, or at a mark of a script that writes no spaces. */
const CODE_END = /[\s"<>\]。、，！？）」』]/;
/** The most words in a variant's name, as in "Napoleon at St. Helena". */
const MAX_NAME_WORDS = 4;
const MAX_NAME_LENGTH = 40;

function withoutEntities(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(amp|lt|gt|quot|apos));/gi, (_, number, name) =>
    name ? NAMED_ENTITIES[name.toLowerCase()] : String.fromCodePoint(Number(`0${number}`)),
  );
}

function readTag(text: string): Pasted | undefined {
  const tag = TAG.exec(text);
  if (!tag) return undefined;
  const request: DealRequest = { variant: DEFAULT_VARIANT };
  for (const [, name, ...values] of text.slice(tag.index + tag[0].length).matchAll(ATTRIBUTE)) {
    const key = name.toLowerCase();
    const value = values.find(Boolean);
    if (value && (key === 'variant' || key === 'seed' || key === 'moves')) request[key] = withoutEntities(value);
  }
  return { request, form: tag[1].toLowerCase() === 'replay' ? 'replay-tag' : 'game-tag' };
}

/** The variant that the last words of a text name, if they name one. */
function variantAtEnd(text: string): string | undefined {
  const words = text.slice(-MAX_NAME_LENGTH).split(/[^\p{Script=Latin}\d’'._-]+/u);
  for (let count = MAX_NAME_WORDS; count > 0; count--) {
    const variant = findVariant(words.slice(-count).join(' '));
    if (variant) return variant;
  }
  return undefined;
}

/** The last code in a text, since a shared text ends in its code, and may quote a seed that looks like one. */
function findCode(text: string): string | undefined {
  const link = text.lastIndexOf(LINK_MARK);
  if (link >= 0) return text.slice(link + LINK_MARK.length).split(CODE_END)[0];
  const parts = text.split('/');
  for (let index = parts.length - 2; index >= 0; index--) {
    // A seed may be a variant's name too, and then stands alone between two slashes.
    const isSeed = index > 0 && !CODE_END.test(parts[index]) && variantAtEnd(parts[index - 1]);
    const variant = !isSeed && variantAtEnd(parts[index]);
    if (variant)
      return `${variant}/${
        parts
          .slice(index + 1)
          .join('/')
          .split(CODE_END)[0]
      }`;
  }
  return undefined;
}

/** Throws for a code or a link that is cut off. `readWish` checks the rest. */
export function readPasted(text: string): Pasted {
  const tag = readTag(text);
  if (tag) return tag;
  const code = findCode(text);
  if (code !== undefined) return { request: readCode(code), form: 'code' };
  // The list of unfinished games writes a seed with # in front.
  return { request: { seed: text.replace(/^\s*#\s*(?=\S)/, '') }, form: 'seed' };
}

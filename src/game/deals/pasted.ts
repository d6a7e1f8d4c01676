// The one reader for whatever people type or paste: a seed, a code, a link, a shared text, a layout, or our own tag,
// shortcode or frame.
import { SolitaireError } from '../../engine/errors.js';
import { looksLikeLayout } from '../../engine/layout-text.js';
import { formatLayout } from '../../engine/layout.js';
import { looksLikeMoves } from '../../engine/notation.js';
import { readPosition } from '../../engine/read-position.js';
import { findVariant } from '../../engine/spelling.js';
import { DEFAULT_VARIANT } from '../../engine/variants.js';
import { withoutEntities } from '../../helpers/markup.js';
import { keyword, readFlag, withoutPadding } from '../../helpers/typed-text.js';
import { isObject } from '../../helpers/values.js';
import { LINK_MARK, readCode } from './deal-code.js';
import type { DealRequest } from './deal.js';
import { asksForEndgames } from './wish.js';

export interface Pasted {
  /** Only a bare seed and a bare layout have no variant. */
  request: DealRequest;
  /** A shortcode, and the address of embed.html, count as the tag that they stand for. */
  form: 'seed' | 'layout' | 'code' | 'game-tag' | 'replay-tag';
  /** All the attributes of a tag, by their names in lower case. */
  attributes?: Record<string, string>;
}

/** Why a pasted text is refused: a remark in the player's language, and for a layout the engine's own message. */
export interface Refusal {
  remark: 'tooLong' | 'badLink' | 'badLayout' | 'notADeal';
  detail?: string;
}

/** For text that is surely not meant as a seed, but is nothing else that we read. */
class NotADealError extends SolitaireError {
  constructor(cause: string) {
    super('invalid-seed', `The text ${cause}, and is no layout, code, link or tag of this game.`);
  }
}

/** The start of our tag or shortcode. A Markdown link may begin like the latter. */
const TAG = /(?:<|\[(?![^[\]]*\]\())napoleon-(solitaire|replay)(?=[\s>\]])/i;
/** The moves that a shortcode encloses. */
const ENCLOSED = /^\s*\](.*?)\[\/napoleon-/is;
const EMBED_PAGE = /\bembed\.html\??/i;
const ADDRESS = /(?:https?:\/\/|\bwww\.)\S*/gi;
/** How HTML, a shortcode and an address without its scheme begin. A seed such as `<b>` has no attribute or closing tag. */
const MARKUP_START = /^(?:<[a-z!].*(?:=|<\/)|\[[\w-]+\s+[\w-]+=)/is;
const HOST_START = /^[\w.-]+\.[a-z]{2,}\//i;
/** A value stands between quotes, straight or as editors curl them, or bare. */
const ATTRIBUTE = /\s*([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|[“”„″]([^“”″]*)[“”″]|([^\s>\]]*)))?/gy;
/** How JSON data begins. A seed such as `[1]` or `{x}` does not. */
const JSON_START = /^(?:[[{]\s*"|\[\s*[[{])/;
/** The start of a layout's code, up to the end of its foundations. A seed such as `maria=3` has none. */
const LAYOUT_CODE_START = /=(?:\d{4}-\d\d-\d\d=|(?:[A-Za-z2]{4}){1,2}0)/;
/** A code ends at a space, at a quote or bracket around it, or at a mark of a script that writes no spaces. */
const CODE_END = /[\s"<>\]。、，！？）」』]/;
/** The most words in a variant's name, as in "Napoleon at St. Helena". */
const MAX_NAME_WORDS = 4;
const MAX_NAME_LENGTH = 40;

/** The attributes at the start of a text, and the text after them. */
function readAttributes(text: string): { attributes: Record<string, string>; rest: string } {
  const attributes: Record<string, string> = {};
  let length = 0;
  for (const [whole, name, ...values] of text.matchAll(ATTRIBUTE)) {
    attributes[name.toLowerCase()] = withoutEntities(values.find(Boolean) ?? '');
    length += whole.length;
  }
  return { attributes, rest: text.slice(length) };
}

function pastedTag(attributes: Record<string, string>, isReplay: boolean): Pasted {
  const { variant, seed, layout, moves, deals } = attributes;
  const request: DealRequest = {
    variant: variant || DEFAULT_VARIANT,
    ...(seed && { seed }),
    ...(layout && { layout }),
    ...(moves && { moves }),
    ...(asksForEndgames(deals) && { endgame: true }),
  };
  return { request, form: isReplay ? 'replay-tag' : 'game-tag', attributes };
}

function readTag(text: string): Pasted | undefined {
  const tag = TAG.exec(text);
  if (!tag) return undefined;
  const { attributes, rest } = readAttributes(text.slice(tag.index + tag[0].length));
  // A shortcode may also enclose a link for the victory panel.
  const moves = ENCLOSED.exec(rest)?.[1].replace(/<a\s[^<>]*>[^<>]*<\/a>/i, '');
  return pastedTag(
    { ...(moves?.trim() && { moves: withoutEntities(moves) }), ...attributes },
    keyword(tag[1]) === 'replay',
  );
}

/** Reads the address of embed.html, in an iframe's code or in a sentence. A link's code counts for more than its query. */
function readFrame(text: string): Pasted | undefined {
  const source = readAttributes(text.split(/<iframe/i)[1] ?? '').attributes.src;
  const afterPage = (source ?? text).split(EMBED_PAGE)[1];
  if (afterPage === undefined || text.includes(LINK_MARK)) return undefined;
  const query = source ? afterPage : afterPage.split(CODE_END)[0].replace(/[.,;:!?')]{1,3}$/, '');
  const attributes: Record<string, string> = {};
  new URLSearchParams(withoutEntities(query).split('#')[0]).forEach(
    (value, name) => (attributes[keyword(name)] = value),
  );
  return pastedTag(attributes, readFlag(attributes.replay));
}

/** Reads a `Position` as `JSON.stringify` writes it. */
function readJson(text: string): Pasted {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new NotADealError('is JSON that is cut off or damaged');
  }
  if (!isObject(data) || !data.tableau) throw new NotADealError('is JSON, but not of a position');
  const position = readPosition(data);
  return { request: { variant: position.variant, layout: formatLayout(position) }, form: 'layout' };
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

function findLayoutCode(text: string): string | undefined {
  const start = text.search(LAYOUT_CODE_START);
  const variant = start > 0 && variantAtEnd(text.slice(0, start));
  return variant ? variant + text.slice(start).split(CODE_END)[0] : undefined;
}

/** The last code of a seed in a text, since a shared text ends in its code, and may quote a seed that looks like one. */
function findSeedCode(text: string): string | undefined {
  const parts = text.split('/');
  for (let index = parts.length - 2; index >= 0; index--) {
    // A seed may be a variant's name too, and then stands alone between two slashes.
    const isSeed = index > 0 && !CODE_END.test(parts[index]) && variantAtEnd(parts[index - 1]);
    const variant = !isSeed && variantAtEnd(parts[index]);
    if (!variant) continue;
    const rest = parts.slice(index + 1).join('/');
    return `${variant}/${rest.split(CODE_END)[0]}`;
  }
  return undefined;
}

function findCode(text: string): string | undefined {
  const link = text.lastIndexOf(LINK_MARK);
  if (link >= 0) return text.slice(link + LINK_MARK.length).split(CODE_END)[0];
  // An address may have a variant's name in its path.
  const words = text.replace(ADDRESS, '');
  return findSeedCode(words) ?? findLayoutCode(words);
}

/** Throws for a code or a link that is cut off, and for text that is no deal at all. `readWish` checks the rest. */
export function readPasted(text: string): Pasted {
  const tag = readTag(text) ?? readFrame(text);
  if (tag) return tag;
  const code = findCode(text);
  if (code !== undefined) return { request: readCode(code), form: 'code' };
  const bare = withoutPadding(text);
  if (JSON_START.test(bare)) return readJson(bare);
  if (looksLikeLayout(text)) return { request: { layout: text }, form: 'layout' };
  if (looksLikeMoves(bare)) throw new NotADealError('has moves without their deal');
  if (MARKUP_START.test(bare)) throw new NotADealError('is markup that names no deal');
  if (bare.search(ADDRESS) >= 0 || HOST_START.test(bare)) throw new NotADealError('has an address that names no deal');
  if (/[\n\r\u0085\u2028\u2029]/.test(bare)) throw new NotADealError('has several lines');
  // The list of unfinished games writes a seed with # in front.
  return { request: { seed: text.replace(/^\s*#\s*(?=\S)/, '') }, form: 'seed' };
}

/** What to tell a player of an error from `readPasted`, or from dealing what that has read. */
export function refusalOf(error: SolitaireError, pasted: Pasted | undefined): Refusal {
  if (error instanceof NotADealError) return { remark: 'notADeal' };
  const isOfLayout = error.code === 'invalid-layout' || error.code === 'invalid-position';
  if (isOfLayout && pasted?.form !== 'code') return { remark: 'badLayout', detail: error.message };
  return { remark: pasted?.form === 'seed' ? 'tooLong' : 'badLink' };
}

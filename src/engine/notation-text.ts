// The text of moves, as words and comments. Whatever this reads today, it must read for ever.
import { withoutMarkup } from '../helpers/markup.js';
import { INVISIBLE, withoutPadding } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { SolitaireError } from './errors.js';
import { MAX_RECORD_MOVES } from './record.js';

export interface Comment {
  /** The number of moves before it: 0 for a comment on the deal. */
  after: number;
  /** Its lines end in `\n`, and an empty line stands between its paragraphs. */
  text: string;
}

/** What joins the two piles of a move. Editors make dashes or a minus of the hyphen. */
export const ARROW = '(?:[-‐-―−]{1,2}>?|[>→⟶⇒➔➜➡])';

/** A comment, closed or not, or all that stands between comments. */
const PASSAGE = /\{([^}]*)(\}?)|[^{]+/g;
/** A move's number, or a word between separators. Editors make an ellipsis of three dots. */
const TOKEN = /(\d+)[.):…]|[^ ,;.…、。]+/g;
const SPACED_ARROW = new RegExp(`([\\dw]) ?(${ARROW}) ?(?=[\\df])`, 'gi');
const SPACED_COUNT = /(\d) ?([x×]) ?(?=\d)/gi;
const FULL_WIDTH = /[！-～]/g;

export function invalidMoves(fault: string): SolitaireError {
  return new SolitaireError('invalid-moves', `Invalid moves: ${fault}.`);
}

/** Moves less what editors and keyboards have made of them, and with no space inside any. */
function plainMoves(passage: string): string {
  return withoutMarkup(passage)
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(/[\s\u0085]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .replace(SPACED_ARROW, '$1$2')
    .replace(SPACED_COUNT, '$1$2');
}

/** Drops the indentation of a tag's lines, and every empty line but one between paragraphs. */
function plainComment(comment: string): string {
  const lines = comment.replaceAll('\u2029', '\n\n').split(/\r\n|[\n\r\u0085\u2028]/);
  return lines
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

function unclosedComment(passage: string, after: number): SolitaireError {
  const place = after ? `after move ${after}` : 'before move 1';
  const cause = 'In a tag, a " in a comment ends the attribute: write &quot; or curly quotes there';
  return invalidMoves(`the comment ${place}, ${quote(passage)}, has no closing brace. ${cause}`);
}

/** Splits a text into moves and comments. No move is played yet, so too long a text is refused at once. */
export function splitNotation(text: string): { words: string[]; comments: Comment[] } {
  const words: string[] = [];
  const comments: Comment[] = [];
  let lastNumber = 0;
  for (const [passage, comment, closing] of withoutPadding(text).matchAll(PASSAGE)) {
    if (comment !== undefined) {
      if (!closing) throw unclosedComment(passage, words.length);
      comments.push({ after: words.length, text: plainComment(comment) });
      continue;
    }
    for (const [token, number] of plainMoves(passage).matchAll(TOKEN)) {
      const next = words.length + 1;
      const wrong = (fault: string): SolitaireError => invalidMoves(`move ${next}, ${quote(token)}: ${fault}`);
      if (number) {
        lastNumber = Number(number);
        if (lastNumber !== next) throw wrong(`its number should be ${next}`);
      } else if (/[^!?]/.test(token)) {
        if (next > MAX_RECORD_MOVES) throw wrong('the limit is 20,000 moves');
        words.push(token);
      }
    }
  }
  if (lastNumber > words.length) throw invalidMoves(`move ${lastNumber} has a number, but the move is missing`);
  return { words, comments };
}

// People publish this notation: whatever it reads or writes today, it must read for ever.
import { withoutPadding } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';
import { deal } from './deal.js';
import { EXPLANATIONS, SolitaireError } from './errors.js';
import { play, positionAfter } from './play.js';
import { hasPile, isFoundation, isTableau, type Move, type PileId, type Position } from './position.js';
import { MAX_RECORD_MOVES, readRecord, RECORD_FORMAT, type GameRecord } from './record.js';
import { foundationMove, liftingRefusal, refusal } from './rules.js';
import { readConcreteSeed } from './spelling.js';

/** The deal that written moves start from. Both are read as `deal` reads them. */
export interface DealName {
  variant: string;
  seed: string | number;
}

export interface Comment {
  /** The number of moves before it: 0 for a comment on the deal. */
  after: number;
  text: string;
}

/** A comment, closed or not, or a word between separators. Editors make an ellipsis of three dots. */
const TOKEN = /\{([^}]*)(\}?)|[^\s\u0085,.…{]+/g;
/** Soft hyphens, zero-width spaces, direction marks and the like. */
const INVISIBLE = /\p{Cf}/gu;
/** Editors make dashes or a minus of the hyphen, and a times sign of the x. */
const MOVE = /^(w|[1-9]\d*)[-‐-―−](f|f?[1-9]\d*)(?:[x×]([1-9]\d*))?$/;

function invalid(fault: string): SolitaireError {
  return new SolitaireError('invalid-moves', `Invalid moves: ${fault}.`);
}

/** Splits a text into moves and comments. No move is played yet, so too long a text is refused at once. */
function split(text: string): { words: string[]; comments: Comment[] } {
  const words: string[] = [];
  const comments: Comment[] = [];
  for (const [token, comment, closing] of withoutPadding(text).matchAll(TOKEN)) {
    if (comment === undefined) {
      const word = token.replace(INVISIBLE, '');
      if (word) words.push(word);
      if (words.length > MAX_RECORD_MOVES) {
        throw invalid(`move ${words.length}, ${quote(word)}: the limit is 20,000 moves`);
      }
    } else if (closing) {
      comments.push({ after: words.length, text: comment.trim() });
    } else {
      const place = words.length ? `after move ${words.length}` : 'before move 1';
      throw invalid(`the comment ${place}, ${quote(token)}, has no closing brace`);
    }
  }
  return { words, comments };
}

function pileNamed(name: string): PileId {
  if (name === 'w') return 'waste';
  return (name[0] === 'f' ? name : `t${name}`) as PileId;
}

/** The legal move that a word names, or else what is wrong with it. */
function readMove(position: Position, word: string): Move | string {
  const legal = (move: Move): Move | string => {
    const reason = refusal(position, move);
    return reason ? EXPLANATIONS[reason] : move;
  };
  const typed = word.toLowerCase();
  if (typed === 'd') return legal({ from: 'stock', to: 'waste', count: 1 });
  const [, source, target, cards = 1] = MOVE.exec(typed) ?? [];
  if (!source) return 'a move is written like d, w-3, 5-7, 5-7x3, 5-f or 5-f2';
  const from = pileNamed(source);
  const count = Number(cards);
  if (target !== 'f') return legal({ from, to: pileNamed(target), count });
  const reason = hasPile(position, from) ? liftingRefusal(position, from, count) : 'unknown-pile';
  if (reason) return EXPLANATIONS[reason];
  const leftmost = foundationMove(position, from);
  return leftmost ? legal({ ...leftmost, count }) : 'no foundation takes that card';
}

/** The one place where notation becomes a checked record. It keeps the comments, each with its place. */
export function readNotation(text: unknown, start: DealName): { record: GameRecord; comments: Comment[] } {
  if (typeof text !== 'string') throw invalid(`expected text, not ${quote(text)}`);
  // A caller without types may leave the deal out, and should then hear what is missing.
  let position = deal(start?.variant, start?.seed);
  const { words, comments } = split(text);
  const moves = words.map((word, index) => {
    const move = readMove(position, word);
    if (typeof move === 'string') throw invalid(`move ${index + 1}, ${quote(word)}: ${move}`);
    position = play(position, move);
    return move;
  });
  const seed = readConcreteSeed(start.seed);
  return { record: { format: RECORD_FORMAT, variant: position.variant, seed, moves }, comments };
}

/** The record of moves written in notation. Throws a `SolitaireError` that quotes a bad move and gives its number. */
export function parseMoves(text: string, start: DealName): GameRecord {
  return readNotation(text, start).record;
}

function formatMove(position: Position, { from, to, count }: Move): string {
  if (from === 'stock') return 'd';
  const source = isTableau(from) ? from.slice(1) : 'w';
  if (isFoundation(to)) return `${source}-${foundationMove(position, from)?.to === to ? 'f' : to}`;
  return `${source}-${to.slice(1)}${count > 1 ? `x${count}` : ''}`;
}

/** A record's moves in notation, between spaces. A bad record throws as it does in `replay`. */
export function formatMoves(record: GameRecord): string {
  const { opening, moves } = readRecord(record);
  let position = opening;
  const words = moves.map(({ steps }) => {
    const word = formatMove(position, steps[0].move);
    position = positionAfter(steps, position);
    return word;
  });
  return words.join(' ');
}

// People publish this notation: whatever it reads or writes today, it must read for ever.
import { quote } from '../helpers/values.js';
import { EXPLANATIONS, unlessFaulty } from './errors.js';
import { formatLayout } from './layout.js';
import { ARROW, invalidMoves, splitNotation, type Comment } from './notation-text.js';
import { openingOf, type DealName } from './opening.js';
import { play, positionAfter } from './play.js';
import { hasPile, isFoundation, isTableau, type Move, type PileId, type Position } from './position.js';
import { readRecord, recordedDeal, type GameRecord } from './record.js';
import { foundationMove, liftingRefusal, refusal } from './rules.js';
import { readSeed } from './spelling.js';

export type { Comment, DealName };

/** Editors make a times sign of the x. An author may praise or doubt a move with ! and ?, as in chess. */
const MOVE = new RegExp(`^(w|[1-9]\\d*)${ARROW}(f|f?[1-9]\\d*)(?:[x×]([1-9]\\d*))?[!?]*$`);
const DRAW = /^d[!?]*$/;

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
  if (DRAW.test(typed)) return legal({ from: 'stock', to: 'waste', count: 1 });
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

/** Whether a text is two or more moves. A single one, such as 2026-12, is more likely something else. */
export function looksLikeMoves(text: string): boolean {
  const isMove = (word: string): boolean => DRAW.test(word) || MOVE.test(word);
  const words = unlessFaulty(() => splitNotation(text.toLowerCase()).words) ?? [];
  return words.length > 1 && words.every(isMove);
}

/** The one place where notation becomes a checked record. It keeps the comments, each with its place. */
export function readNotation(text: unknown, start: DealName): { record: GameRecord; comments: Comment[] } {
  if (typeof text !== 'string') throw invalidMoves(`expected text, not ${quote(text)}`);
  // A caller without types may leave the deal out, and should then hear what is missing.
  const opening = openingOf({ ...start });
  let position = opening;
  const { words, comments } = splitNotation(text);
  const moves = words.map((word, index) => {
    const move = readMove(position, word);
    if (typeof move === 'string') throw invalidMoves(`move ${index + 1}, ${quote(word)}: ${move}`);
    position = play(position, move);
    return move;
  });
  const layout = start.layout && formatLayout(opening);
  const recorded = recordedDeal({ variant: opening.variant, seed: readSeed(start.seed), layout });
  return { record: { ...recorded, moves }, comments };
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

/** A comment in braces. A closing brace within it would end it, so braces become round brackets. */
function formatComment({ text }: Comment): string {
  return `{${text.trim().replaceAll('{', '(').replaceAll('}', ')')}}`;
}

/** The reverse of `readNotation`: a record's moves, with each comment in its place. */
export function writeNotation(record: GameRecord, comments: readonly Comment[]): string {
  const { opening, moves } = readRecord(record);
  let position = opening;
  const words = moves.map(({ steps }) => {
    const word = formatMove(position, steps[0].move);
    position = positionAfter(steps, position);
    return word;
  });
  const commentsAfter = (count: number): string[] => comments.filter(({ after }) => after === count).map(formatComment);
  return [...commentsAfter(0), ...words.flatMap((word, index) => [word, ...commentsAfter(index + 1)])].join(' ');
}

/** A record's moves in notation, between spaces. A bad record throws as it does in `replay`. */
export function formatMoves(record: GameRecord): string {
  return writeNotation(record, []);
}

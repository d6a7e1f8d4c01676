// What has happened to the cards, in words for a screen reader.
import type { Position } from '../../engine/position.js';
import type { Change } from '../../game/play/session.js';
import { clockText, moveWords, placeOf, stepText } from '../../i18n/words.js';
import type { Sentence } from './notice.js';

/** If more cards than this go up by themselves, they are counted and not named. */
const MAX_CARDS_NAMED = 4;

type MoveChange = Extract<Change, { kind: 'move' }>;

const isAutomatic = (change: Change): boolean => change.kind === 'move' && change.step.auto;

/** A carried sequence is told once, as a whole, and so are many automatic moves. */
function moveSentence(change: MoveChange, changes: Change[]): Sentence | undefined {
  const { before, carried, step } = change;
  const automatic = changes.filter(isAutomatic);
  if (step.auto && automatic.length > MAX_CARDS_NAMED) {
    return change === automatic[0] ? (text) => text.wentUp(automatic.length) : undefined;
  }
  if (!step.auto && carried) {
    return change === changes[0] ? (text) => text.moved(moveWords(before, carried)) : undefined;
  }
  return (text) => stepText(text, before, step);
}

function sentencesForOne(change: Change, changes: Change[], position: Position): (Sentence | undefined)[] {
  const { variant, seed, elapsedMs } = change.summary;
  switch (change.kind) {
    case 'start':
      // The first deal is part of the page. It should not interrupt a reader who is elsewhere on that page.
      return change.isFirst ? [] : [(text) => text.started(text.variants[variant], seed, change.resumed)];
    case 'move': {
      const { turned, move } = change.step;
      return [moveSentence(change, changes), turned && ((text) => text.turned(turned, placeOf(move.from)))];
    }
    case 'undo':
      // Of several undos at once, only the last is told.
      if (change !== changes.at(-1)) return [];
      return [(text) => text.undone(moveWords(position, change.carried ?? change.step.move))];
    case 'win':
      return [(text) => (change.isPuzzle ? text.solved : text.won)(change.ownMoves, clockText(elapsedMs))];
    case 'lose':
      return [(text) => text.lost[change.reason]];
    default:
      return [];
  }
}

/** Words the changes of one act, after which the cards lie as in `position`. */
export function sentencesFor(changes: Change[], position: Position): Sentence[] {
  return changes.flatMap((change) => sentencesForOne(change, changes, position)).filter((sentence) => !!sentence);
}

// Notation that the author types. While it cannot be read, it waits in the work, beside the last line that could.
import { isSameData, messageOf, quote } from '../helpers/values.js';
import { hasDeal, isSameStart } from './lines.js';
import { readLine, stepWithin, writtenComments, type Work } from './work.js';

/** Published notation reads on to the next closing brace, and would take the moves on the way for part of the comment. */
const OPEN_COMMENT = /\{[^{}]*(?=\{|$)/;

/** The position stays, and the last one stays the last. */
export function withTyped(work: Work, text: string): Work {
  const refused = (fault: string): Work => ({ ...work, unread: { text, fault } });
  if (!hasDeal(work)) return refused('The moves wait for a deal.');
  const openComment = OPEN_COMMENT.exec(text);
  if (openComment) return refused(`The comment ${quote(openComment[0])} has no closing brace.`);
  try {
    const line = readLine(work, text);
    const step = stepWithin(line.moves, work.step === work.moves.length ? Infinity : work.step);
    return { ...work, ...line, step, unread: undefined };
  } catch (error) {
    return refused(messageOf(error));
  }
}

/** Unread notation goes when a change makes the line in another way, since mending it would then undo that change. */
export function withoutOutdatedNotation(before: Work, after: Work): Work {
  if (!after.unread) return after;
  const lineOf = ({ moves, comments }: Work): unknown => [moves, writtenComments(comments)];
  const isBareNewDeal = !isSameStart(before, after) && isSameData(lineOf(after), [[], []]);
  return isBareNewDeal || isSameData(lineOf(before), lineOf(after)) ? after : { ...after, unread: undefined };
}

/** Unread notation may have been meant for the deal that a change brings. */
export function withNotationReread(before: Work, after: Work): Work {
  return after.unread && !isSameStart(before, after) ? withTyped(after, after.unread.text) : after;
}

import { marked } from '../../helpers/markers.js';

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_REACH = 16;

/** The latest click, and whether it was on a question. A page has one pointer that clicks. */
let last = { x: 0, y: 0, time: -Infinity, isOnQuestion: false };

/** A listener that keeps the second click of a double click from answering the question that the first raised. */
export const guardSecondClick = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    // A key's click has no place.
    if (!event.detail) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const isOnQuestion = !!(event.target as Element).closest(marked('question'));
    const isSecond = time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK_REACH;
    if (isSecond && isOnQuestion && !last.isOnQuestion) event.stopPropagation();
    else last = { x, y, time, isOnQuestion };
  },
};

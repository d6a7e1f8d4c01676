import type { LitElement } from 'lit';
import { tellParent } from './parent.js';

const FULL_HEIGHT = '100%';

/** Styles set from a script pass a policy that forbids inline ones. */
export function fillFrame(board: LitElement): void {
  board.style.cssText = `position: fixed; top: 0; left: 0; width: 100%; height: ${FULL_HEIGHT}; --solitaire-radius: 0`;
  // The element limits its height to the window's. In a frame, that would keep it from ever asking for more.
  board.style.setProperty('--window-height', '100000px');
}

/** The height that the element picks when it is given none. Nothing is painted in between. */
function naturalHeight(board: LitElement): number {
  board.style.height = 'auto';
  const height = board.offsetHeight;
  board.style.height = FULL_HEIGHT;
  return height;
}

/** Tells the parent the height that suits the frame's width, now and whenever that height changes. */
export async function reportHeight(board: LitElement): Promise<void> {
  let measuredWidth = 0;
  let reportedHeight = 0;

  function report(): void {
    const width = board.offsetWidth;
    // A hidden frame has no width, and a parent that follows the report changes only the height.
    if (width === 0 || width === measuredWidth) return;
    measuredWidth = width;
    const height = naturalHeight(board);
    if (height !== reportedHeight) tellParent({ type: 'solitaire-resize', detail: { height } });
    reportedHeight = height;
  }

  await board.updateComplete;
  // The first report does not wait for the observer, which is idle while the frame is scrolled out of sight.
  report();
  new ResizeObserver(report).observe(board);
}

// A carousel or a slide deck around the game listens for the same drags and keys. Those that we use must not reach it.
import { marked } from '../../helpers/markers.js';

const PRESS_EVENTS = [
  ...['pointer', 'mouse'].flatMap((device) => [`${device}down`, `${device}move`, `${device}up`]),
  ...['touchstart', 'touchmove', 'touchend'],
];

const PANELS = marked('scrolls');

/** The keys that the browser acts on for us, by where the focus is. Tab is always the page's. */
const NATIVE_KEYS: [selector: string, keys: RegExp][] = [
  ['input:not([type=checkbox]), textarea, select', /^(?!Tab$|Escape$|F\d)/],
  ['button, input, summary', /^(Enter| )$/],
  [PANELS, /^(Arrow.+|Page.+|Home|End| )$/],
];

function isIn(event: Event, selector: string): boolean {
  return !!(event.composedPath()[0] as Element).closest(selector);
}

/** Stops every event of a press on a card, a panel or a slider. A swipe anywhere else reaches the page. */
export function keepOwnPresses(element: HTMLElement, isCardPressed: () => boolean): void {
  let isOurs = false;
  element.addEventListener('pointerenter', () => (isOurs = isCardPressed()));
  element.addEventListener('pointerdown', (event) => (isOurs = isCardPressed() || isIn(event, `${PANELS}, input`)));
  const keep = (event: Event): void => {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (isOurs && !isHover) event.stopPropagation();
  };
  for (const type of PRESS_EVENTS) element.addEventListener(type, keep, { passive: true });
}

/** Stops every event of a key that is a shortcut, or that types, scrolls or presses something of ours. */
export function keepOwnKeys(element: HTMLElement): void {
  const ours = new Set<string>();
  // Each key counts as ours on its way in. `takeKey` stops a shortcut from bubbling, so only other keys are judged again.
  element.addEventListener(
    'keydown',
    ({ code, repeat }) => {
      if (!repeat) ours.add(code);
    },
    true,
  );
  element.addEventListener('keydown', (event) => {
    const isNative = NATIVE_KEYS.some(([selector, keys]) => keys.test(event.key) && isIn(event, selector));
    // Any other target is the page's own content, in a slot.
    if (isNative && event.target === element) event.stopPropagation();
    else ours.delete(event.code);
  });
  element.addEventListener('keypress', (event) => {
    if (ours.has(event.code)) event.stopPropagation();
  });
  element.addEventListener('keyup', (event) => {
    if (ours.delete(event.code)) event.stopPropagation();
  });
}

// A carousel or a slide deck around the game listens for the same drags and keys. What the game uses stops at the element.

const PRESS_EVENTS = [
  ...['pointer', 'mouse'].flatMap((device) => [`${device}down`, `${device}move`, `${device}up`]),
  ...['touchstart', 'touchmove', 'touchend'],
];

/** Our panels that scroll. */
const PANELS = 'dialog, .menu-list, .waste-list';

/** The keys that the browser acts on for us, by where the focus is. Tab is always the page's. */
const NATIVE_KEYS: [selector: string, keys: RegExp][] = [
  ['input:not([type=checkbox]), textarea, select', /^(?!Tab$|Escape$|F\d)/],
  ['button, input, summary', /^(Enter| )$/],
  [PANELS, /^(Arrow.+|Page.+|Home|End| )$/],
];

function isIn(event: Event, selector: string): boolean {
  return !!(event.composedPath()[0] as Element).closest(selector);
}

/** Keeps from the page all of a press on a card, a panel or a slider. A swipe anywhere else is the page's. */
export function keepOwnPresses(host: HTMLElement, isCardPressed: () => boolean): void {
  let isOurs = false;
  host.addEventListener('pointerenter', () => (isOurs = isCardPressed()));
  host.addEventListener('pointerdown', (event) => (isOurs = isCardPressed() || isIn(event, `${PANELS}, input`)));
  const keep = (event: Event): void => {
    const isHover = event.type.endsWith('move') && (event as MouseEvent).buttons === 0;
    if (isOurs && !isHover) event.stopPropagation();
  };
  for (const type of PRESS_EVENTS) host.addEventListener(type, keep, { passive: true });
}

/** Keeps from the page all of a key that a shortcut has taken, or that types, scrolls or presses something of ours. */
export function keepOwnKeys(host: HTMLElement): void {
  const ours = new Set<string>();
  // A shortcut stops its `keydown` on the way up, so a key is ours unless it comes back here unused.
  host.addEventListener('keydown', ({ code, repeat }) => repeat || ours.add(code), true);
  host.addEventListener('keydown', (event) => {
    const isNative = NATIVE_KEYS.some(([selector, keys]) => keys.test(event.key) && isIn(event, selector));
    // Any other target is the page's own content, in a slot.
    if (isNative && event.target === host) event.stopPropagation();
    else ours.delete(event.code);
  });
  host.addEventListener('keypress', (event) => ours.has(event.code) && event.stopPropagation());
  host.addEventListener('keyup', (event) => ours.delete(event.code) && event.stopPropagation());
}

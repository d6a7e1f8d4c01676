/** Up or left is -1, and down or right is 1. */
const KEYS: Record<string, number | undefined> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  PageUp: -1,
  Home: -1,
  ArrowDown: 1,
  ArrowRight: 1,
  PageDown: 1,
  End: 1,
  ' ': 1,
};

function hasRoom(node: EventTarget, direction: number, isSideways: boolean): boolean {
  if (!(node instanceof Element)) return false;
  const { overflowX, overflowY } = getComputedStyle(node);
  const [overflow, done, whole] = isSideways
    ? [overflowX, node.scrollLeft, node.scrollWidth - node.clientWidth]
    : [overflowY, node.scrollTop, node.scrollHeight - node.clientHeight];
  return /auto|scroll/.test(overflow) && (direction < 0 ? done : whole - done) >= 1;
}

function keep(event: Event, direction: number, isSideways: boolean): void {
  if (!event.composedPath().some((node) => hasRoom(node, direction, isSideways))) event.preventDefault();
}

function keepKey(event: KeyboardEvent): void {
  const { key, altKey, shiftKey } = event;
  const direction = KEYS[key];
  const [target] = event.composedPath();
  const users =
    key === ' ' ? 'input, select, textarea, button, summary' : 'input:not([type=checkbox]), select, textarea';
  if (!direction || altKey || (target instanceof Element && target.matches(users))) return;
  keep(event, key === ' ' && shiftKey ? -1 : direction, /Left|Right/.test(key));
}

function keepWheel(event: WheelEvent): void {
  const { deltaX, deltaY, ctrlKey } = event;
  const isSideways = Math.abs(deltaX) > Math.abs(deltaY);
  // With Ctrl, the wheel zooms.
  if (!ctrlKey) keep(event, isSideways ? deltaX : deltaY, isSideways);
}

/** Lets the wheel and the keys scroll our dialogs, and never the portal's page around the frame. */
export function keepScrolling(): void {
  addEventListener('wheel', keepWheel, { passive: false });
  // On the way down, since the board stops the keys that are pressed in its dialogs.
  addEventListener('keydown', keepKey, true);
}

const DOUBLE_CLICK_MS = 500;
/** In pixels: how far apart the two halves of a double click may be. A finger is less exact than a mouse. */
const REACH = { mouse: 16, touch: 28 };

interface Click {
  x: number;
  y: number;
  time: number;
  /** The button that was clicked, or else the very element. */
  control: Element;
}

/** Whether a click has closed or covered what it hit, so that something else now lies under the pointer. */
function hasChangedGround({ control }: Click): boolean {
  return !control.isConnected || !!control.closest('[inert]');
}

/**
 * Makes a double click one click where its first half opens or closes a panel. The second half would otherwise play
 * the card beneath the panel, or answer the question that has just come up.
 */
export function guardSecondClick(element: HTMLElement): void {
  let first: Click | undefined;
  let isSecond = false;

  function notePress(event: PointerEvent): void {
    const reach = REACH[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    isSecond =
      !!first &&
      event.timeStamp - first.time < DOUBLE_CLICK_MS &&
      Math.hypot(event.clientX - first.x, event.clientY - first.y) < reach &&
      hasChangedGround(first);
    if (isSecond) event.stopPropagation();
  }

  function swallow(event: Event): void {
    event.stopPropagation();
    // The default would move the focus, open a list or tick a box.
    event.preventDefault();
  }

  function noteClick(event: MouseEvent): void {
    // A key's click has no place.
    if (!event.detail) return;
    const target = event.composedPath()[0] as Element;
    const control = target.closest('button') ?? target;
    if (isSecond) swallow(event);
    else first = { x: event.clientX, y: event.clientY, time: event.timeStamp, control };
    isSecond = false;
  }

  element.addEventListener('pointerdown', notePress, true);
  element.addEventListener('mousedown', (event) => isSecond && swallow(event), true);
  element.addEventListener('click', noteClick, true);
  // A key between two clicks makes them two acts.
  element.addEventListener('keydown', () => (first = undefined), true);
}

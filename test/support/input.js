// Real (trusted) input, made by the browser at the runner's command. Coordinates are the viewport's.
import { aTimeout, nextFrame } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';

const isChromium = !navigator.userAgent.includes('Firefox');

/** What automation can do in this browser. The mouse, the keyboard, plain touches and the viewport always work. */
export const supports = {
  pen: isChromium,
  touchCancel: isChromium,
  /** Whether a swipe scrolls the page. */
  touchScroll: isChromium,
  emulateMedia: isChromium,
};

const DEFAULT_VIEWPORT = { width: 800, height: 600 };
const MEDIA_FEATURES = {
  reducedMotion: 'prefers-reduced-motion',
  forcedColors: 'forced-colors',
  colorScheme: 'prefers-color-scheme',
};

const send = (action, ...args) => executeServerCommand('real-input', { action, args });

function need(ability) {
  if (!supports[ability]) throw new Error(`This browser's automation lacks "${ability}": ask \`supports\` first.`);
}

/** Moves a pointer in a straight line, and keeps its place in `point`. */
async function glide(point, x, y, steps, action, ...args) {
  const from = { ...point };
  for (let step = 1; step <= steps; step++) {
    point.x = from.x + ((x - from.x) * step) / steps;
    point.y = from.y + ((y - from.y) * step) / steps;
    await send(action, point.x, point.y, ...args);
    // Browsers hold moves back until the next frame.
    await nextFrame();
  }
}

const cursor = { x: 0, y: 0 };
const heldButtons = new Set();

export const mouse = {
  move: (x, y, { steps = 1 } = {}) => glide(cursor, x, y, steps, 'mouseMove'),
  async down({ button = 'left' } = {}) {
    heldButtons.add(button);
    await send('mouseDown', button);
  },
  async up({ button = 'left' } = {}) {
    heldButtons.delete(button);
    await send('mouseUp', button);
  },
  async click(x, y, { count = 1, button = 'left' } = {}) {
    Object.assign(cursor, { x, y });
    await send('mouseClick', x, y, { count, button });
  },
};

let finger = null;
/** No hand taps again sooner than this, and the board would take it for a bounce. */
const TAP_PAUSE_MS = 50;
let liftedAt = -Infinity;

async function lift(action) {
  // A finger that lifts while it moves is a fling, and Chromium spends the next tap on stopping that.
  if (finger?.hasMoved) await aTimeout(150);
  finger = null;
  await send(action);
  // The click that a tap makes comes a little after the touch's end.
  await nextFrame();
  liftedAt = document.timeline.currentTime;
}

export const touch = {
  async start(x, y) {
    // The compositor judges `touch-action` by the last frame that it was given.
    await nextFrame();
    do await nextFrame();
    while (document.timeline.currentTime - liftedAt < TAP_PAUSE_MS);
    finger = { x, y };
    await send('touchStart', x, y);
  },
  async move(x, y, { steps = 1 } = {}) {
    finger.hasMoved = true;
    await glide(finger, x, y, steps, 'touchMove');
  },
  end: () => lift('touchEnd'),
  async cancel() {
    need('touchCancel');
    await lift('touchCancel');
  },
  /** A drag so brisk that the browser may take it for a fling. */
  async flick(from, to) {
    need('touchScroll');
    await nextFrame();
    await nextFrame();
    await send('flick', from, to);
  },
  async tap(x, y) {
    await touch.start(x, y);
    await touch.end();
  },
};

const nib = { x: 0, y: 0, pressed: false };

export const pen = {
  async down(x = nib.x, y = nib.y) {
    await pen.move(x, y);
    nib.pressed = true;
    await send('penDown', x, y);
  },
  async move(x, y, { steps = 1 } = {}) {
    need('pen');
    await glide(nib, x, y, steps, 'penMove', nib.pressed);
  },
  async up() {
    nib.pressed = false;
    await send('penUp', nib.x, nib.y);
  },
};

/** Presses one key, such as `'Enter'`, `'Space'`, `'d'`, `'Shift+Tab'` or `'Control+z'`. */
export async function press(chord) {
  const keys = chord.split(/\+(?!$)/);
  await send('press', keys.pop(), keys);
}

export async function type(text) {
  await send('type', text);
}

export async function setViewport({ width, height } = DEFAULT_VIEWPORT) {
  await send('setViewport', { width, height });
  do await nextFrame();
  while (innerWidth !== width || innerHeight !== height);
}

/** Takes CSS's own values, such as `{ reducedMotion: 'reduce' }`. What is left out goes back to its default. */
export async function emulateMedia(media = {}) {
  need('emulateMedia');
  const features = Object.entries(media).map(([key, value]) => ({ name: MEDIA_FEATURES[key], value }));
  await send('emulateMedia', features);
  await nextFrame();
}

// A test that fails in mid-drag must not spoil the next one.
afterEach(async () => {
  for (const button of heldButtons) await mouse.up({ button });
  if (finger) await touch.end();
  if (nib.pressed) await pen.up();
});

// All test files share one tab.
after(async () => {
  if (supports.emulateMedia) await emulateMedia();
});

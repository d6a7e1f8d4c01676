import { browserName } from '../browser/launch.mjs';

function mouseAndKeyboard({ mouse, keyboard }) {
  return {
    mouseMove: (x, y) => mouse.move(x, y),
    mouseDown: (button) => mouse.down({ button }),
    mouseUp: (button) => mouse.up({ button }),
    mouseClick: (x, y, options) => mouse.click(x, y, options),
    type: (text) => keyboard.type(text),
    async press(key, modifiers) {
      for (const modifier of modifiers) await keyboard.down(modifier);
      await keyboard.press(key === 'Space' ? ' ' : key);
      for (const modifier of modifiers.toReversed()) await keyboard.up(modifier);
    },
  };
}

/** Puppeteer has no pen, no cancelled touch and no forced colours, but Chromium's own protocol has. */
async function chromiumDevices(page) {
  const session = await page.createCDPSession();
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const pen = (type, x, y, pressed) =>
    session.send('Input.dispatchMouseEvent', {
      type,
      x,
      y,
      pointerType: 'pen',
      button: pressed || type === 'mouseReleased' ? 'left' : 'none',
      buttons: pressed ? 1 : 0,
      force: pressed ? 0.5 : 0,
      clickCount: type === 'mouseMoved' ? 0 : 1,
    });
  return {
    touchStart: (x, y) => touch('touchStart', { x, y }),
    touchMove: (x, y) => touch('touchMove', { x, y }),
    touchEnd: () => touch('touchEnd'),
    /** The times are given, so that it is as brisk on a slow machine. */
    async flick([x, y], [toX, toY]) {
      const start = Date.now() / 1000;
      const at = (step, type, ...touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.008 });
      await at(0, 'touchStart', { x, y });
      for (let step = 1; step <= 6; step++) {
        await at(step, 'touchMove', { x: x + ((toX - x) * step) / 6, y: y + ((toY - y) * step) / 6 });
      }
      await at(7, 'touchEnd');
    },
    touchCancel: () => touch('touchCancel'),
    penDown: (x, y) => pen('mousePressed', x, y, true),
    penMove: (x, y, pressed) => pen('mouseMoved', x, y, pressed),
    penUp: (x, y) => pen('mouseReleased', x, y, false),
    emulateMedia: (features) => session.send('Emulation.setEmulatedMedia', { features }),
  };
}

function firefoxDevices({ touchscreen }) {
  return {
    touchStart: (x, y) => touchscreen.touchStart(x, y),
    touchMove: (x, y) => touchscreen.touchMove(x, y),
    touchEnd: () => touchscreen.touchEnd(),
  };
}

/** The actions that a puppeteer page's browser can do, by name. */
export async function devicesOf(page) {
  return {
    setViewport: (size) => page.setViewport(size),
    ...mouseAndKeyboard(page),
    ...(browserName === 'firefox' ? firefoxDevices(page) : await chromiumDevices(page)),
  };
}

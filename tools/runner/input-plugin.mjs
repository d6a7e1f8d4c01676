import { devicesOf } from './devices.mjs';

/** Carries out the commands of `test/support/input.js`. */
export function inputPlugin() {
  const devicesByPage = new WeakMap();
  return {
    name: 'real-input',
    async executeCommand({ command, payload, session }) {
      if (command !== 'real-input') return undefined;
      const page = session.browser.getPage(session.id);
      if (!devicesByPage.has(page)) devicesByPage.set(page, devicesOf(page));
      const devices = await devicesByPage.get(page);
      await devices[payload.action](...payload.args);
      return true;
    },
  };
}

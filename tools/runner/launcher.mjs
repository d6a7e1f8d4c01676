import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';

/** Gives each tab a browser of its own, since only a browser's front tab gets focus, real input and animation frames. */
export function browserPerTab(launchOptions) {
  // Puppeteer takes `--disable-features` out of the arguments that it is given.
  const options = () => structuredClone(launchOptions);
  const others = [];
  let tabs = 0;

  async function createPage({ context }) {
    if (tabs++ === 0) return context.newPage();
    const launch = puppeteer.launch(options());
    others.push(launch);
    return (await launch).newPage();
  }

  class Launcher extends ChromeLauncher {
    async stop() {
      await Promise.all([super.stop(), ...others.splice(0).map(async (launch) => (await launch).close())]);
    }
  }

  return new Launcher(options(), ({ browser }) => browser.defaultBrowserContext(), createPage, puppeteer);
}

import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';

/** Gives each tab a browser of its own, since only a browser's front tab gets focus, real input and animation frames. */
export function browserPerTab(launchOptions) {
  const others = [];
  let tabs = 0;

  async function createPage({ context }) {
    if (tabs++ === 0) return context.newPage();
    const launch = puppeteer.launch(launchOptions);
    others.push(launch);
    return (await launch).newPage();
  }

  class Launcher extends ChromeLauncher {
    async stop() {
      await Promise.all([super.stop(), ...others.splice(0).map(async (launch) => (await launch).close())]);
    }
  }

  return new Launcher(launchOptions, ({ browser }) => browser.defaultBrowserContext(), createPage, puppeteer);
}

import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';

/** Gives each tab a browser of its own, since only a browser's front tab gets focus, real input and animation frames. */
export function browserPerTab(launchOptions) {
  // With the back-forward cache, Chromium would start a process for each test file and compile the source anew.
  const oneProcess = launchOptions.browser === 'firefox' ? [] : ['--disable-back-forward-cache'];
  // Puppeteer takes `--disable-features` out of the arguments that it is given, so each launch gets a copy.
  const options = () => structuredClone({ ...launchOptions, args: [...(launchOptions.args ?? []), ...oneProcess] });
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

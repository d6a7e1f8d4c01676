// The browser and the server that all benchmarks share.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../browser/launch.mjs';
import { startServer } from '../server.mjs';
import { Tab } from './tab.mjs';

const QUIET = { ms: 100, share: 0.15, tries: 30 };

export async function openBrowser(slowdown) {
  const server = await startServer();
  const browser = await launchBrowser('chromium');
  // A trace would wait for ever for a browser that has gone.
  browser.on('disconnected', () => {
    console.error('The browser has closed.');
    process.exit(1);
  });
  const system = await browser.target().createCDPSession();

  async function cpuMs() {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  }

  /** A new window keeps two cores busy for most of a second. If rest never comes, the spread will show it. */
  async function untilQuiet() {
    for (let tries = 0; tries < QUIET.tries; tries++) {
      const before = await cpuMs();
      await sleep(QUIET.ms);
      if (Math.abs((await cpuMs()) - before) < QUIET.ms * QUIET.share) return;
    }
  }

  return {
    version: await browser.version(),
    /** A tab with a profile and a process of its own. */
    async openTab(script) {
      const page = await (await browser.createBrowserContext()).newPage();
      await page.setViewport({ width: 1280, height: 900 });
      return new Tab(page, { script, server, slowdown, untilQuiet });
    },
    close() {
      browser.off('disconnected');
      return Promise.all([browser.close(), server.close()]);
    },
  };
}

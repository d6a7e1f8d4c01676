// Tests of whole pages against the build. Each file that imports this gets a browser and two origins.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { browserName, launchBrowser } from '../../tools/browser/launch.mjs';
import { runsSweeps } from '../../tools/runner/sweeps.mjs';
import { startServer } from '../../tools/server.mjs';
import './steady-clicks.mjs';

export { browserName };

/** Serves `/dist/` and `/demo/`, and whatever a test adds. */
export const server = await startServer();
/** The same files on a second origin. */
export const otherServer = await startServer();

const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.close(), otherServer.close()]));

export const SCRIPT = '<script src="/dist/napoleon-solitaire.js" defer></script>';

export const documentWith = (body) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title></head><body>${body}</body></html>`;

/** These limits only catch a hang, so they leave room for a slow and busy machine. */
const WAIT_LIMIT_MS = 60_000;
const TEST_LIMIT_MS = 300_000;

/**
 * A test with a browser profile of its own. Any page error or console error fails it. `run` is given:
 * - `visit(url, { viewport, prepare })`: opens a tab and returns puppeteer's page; `prepare(page)` runs before it loads;
 * - `open(body, { headers, viewport, prepare })`: the same for a page with this markup;
 * - `visitAsOther(url, options)`: the same as `visit`, in a second profile;
 * - `requests`: the addresses that the tabs have asked for, and `errors`: what they have reported;
 * - `allowErrors(pattern)`: lets the errors pass that the test provokes.
 */
export function pageTest(name, run) {
  test(name, { timeout: TEST_LIMIT_MS }, async () => {
    const context = await browser.createBrowserContext();
    let otherContext;
    const requests = [];
    const errors = [];
    // Firefox reports its own request for an icon as a breach of the page's policy.
    const allowed = [/favicon\.ico/];

    async function visit(url, { viewport = { width: 1100, height: 900 }, prepare, profile = context } = {}) {
      const page = await profile.newPage();
      page.setDefaultTimeout(WAIT_LIMIT_MS);
      page.on('pageerror', (error) => errors.push(error?.message ?? String(error)));
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      page.on('request', (request) => request.url().endsWith('/favicon.ico') || requests.push(request.url()));
      await page.setViewport(viewport);
      await prepare?.(page);
      await page.goto(url);
      return page;
    }

    const open = (body, { headers, ...options } = {}) => visit(server.add(documentWith(body), { headers }), options);
    const visitAsOther = async (url, options) =>
      visit(url, { ...options, profile: (otherContext ??= await browser.createBrowserContext()) });
    const unexpectedErrors = () => errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));

    try {
      await run({ visit, visitAsOther, open, requests, errors, allowErrors: (pattern) => allowed.push(pattern) });
    } catch (failure) {
      // What the page reported is often the cause.
      for (const error of unexpectedErrors()) console.error(`${name}: ${error}`);
      throw failure;
    } finally {
      await context.close();
      await otherContext?.close();
    }
    assert.deepEqual(unexpectedErrors(), []);
  });
}

/** `pageTest` for a slow test that widens what a quicker one covers. Only `npm run test:long` runs it. */
export const pageSweep = runsSweeps ? pageTest : (name) => test.skip(name);

// The manual's policy for pages that require Trusted Types.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { DIST, ROOT } from '../../tools/paths.mjs';
import { frameOf, recipe } from './frames.mjs';
import { assertHints, assertPlayable, dealt, tagFor, wonGame } from './game.mjs';
import { otherServer, pageSweep, pageTest, SCRIPT, server } from './harness.mjs';
import { assertOnlyWorkerRefused, POLICY_REPORT, spyOnViolations } from './policies.mjs';

const headers = { 'content-security-policy': recipe('require-trusted-types-for').replace(/\s+/g, ' ').trim() };

const prepare = (page) => page.evaluateOnNewDocument(spyOnViolations);

/** The hint makes the board try a worker, which the policy refuses. */
async function assertPlaysUnderPolicy(page) {
  await assertPlayable(page);
  await assertHints(page);
  await page.waitForFunction(() => /Worker constructor/.test(window.violations));
  await assertOnlyWorkerRefused(page);
}

for (const [where, attributes] of Object.entries({ 'a frame': '', 'a sandbox': 'sandbox="allow-scripts"' })) {
  const test = attributes ? pageSweep : pageTest;
  test(`embed.html loads its language and plays in ${where}`, async ({ open, allowErrors }) => {
    allowErrors(POLICY_REPORT);
    const address = otherServer.add(readFileSync(join(DIST, 'embed.html')), { path: '/dist/trusted.html', headers });
    const body = `<iframe src="${address}?seed=1&lang=de" width="800" height="600" ${attributes}></iframe>`;
    const page = await open(body, { prepare });
    const frame = await dealt(await frameOf(page));
    await frame.waitForFunction(() => window.board.shadowRoot.textContent.includes('Züge'));
    await assertPlaysUnderPolicy(frame);
  });
}

const HOST_LIT = buildSync({
  stdin: {
    contents: "import { html, render } from 'lit'; render(html`<h1>Host</h1>`, document.body)",
    resolveDir: ROOT,
  },
  bundle: true,
  write: false,
}).outputFiles[0].text;

pageTest('it plays on a page that has a lit of its own, before ours or after', async ({ open, allowErrors }) => {
  allowErrors(POLICY_REPORT);
  const hostLit = `<script src="${server.addScript(HOST_LIT)}" defer></script>`;
  for (const scripts of [hostLit + SCRIPT, SCRIPT + hostLit]) {
    const page = await open(scripts + tagFor(wonGame('little-napoleon')), { headers, prepare });
    assert.equal(await page.$eval('h1', (heading) => heading.textContent), 'Host');
    await assertPlaysUnderPolicy(await dealt(page));
  }
});

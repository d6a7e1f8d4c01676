import assert from 'node:assert/strict';
import { assertHints, assertPlayable, dealt, layoutOf, tagFor, wonGame } from './game.mjs';
import { pageSweep, pageTest, SCRIPT } from './harness.mjs';
import { introduced, keepIntro } from './intro.mjs';
import { assertOnlyWorkerRefused, POLICY_REPORT, spyOnViolations } from './policies.mjs';
import { spyOnWorkers } from './spies.mjs';

const STRICT = "default-src 'none'; script-src 'self'; style-src 'self'";

// A worker is refused later under the first, and at once under the second.
const POLICIES = {
  'strict CSP': STRICT,
  'strict CSP with Trusted Types': `${STRICT}; require-trusted-types-for 'script'; trusted-types lit-html`,
};

async function pictureOf(page) {
  const layout = await layoutOf(await introduced(page));
  return { layout, pixels: await page.screenshot({ encoding: 'base64' }) };
}

for (const [name, policy] of Object.entries(POLICIES)) {
  const options = {
    headers: { 'content-security-policy': policy },
    prepare: (page) => Promise.all([spyOnWorkers, spyOnViolations].map((spy) => page.evaluateOnNewDocument(spy))),
  };

  for (const variant of ['napoleons-shoulder', 'little-napoleon']) {
    const test = variant === 'little-napoleon' && name.includes('Trusted Types') ? pageTest : pageSweep;
    test(`${name}: ${variant} first paints as it does with no policy`, async ({ open, allowErrors }) => {
      allowErrors(POLICY_REPORT);
      const body = SCRIPT + tagFor(wonGame(variant));
      const free = await pictureOf(await open(body, { prepare: keepIntro }));
      const page = await open(body, {
        ...options,
        prepare: (page) => options.prepare(page).then(() => keepIntro(page)),
      });
      const strict = await pictureOf(page);
      assert.deepEqual(strict.layout, free.layout);
      assert.ok(strict.pixels === free.pixels, 'the screenshots are the same');
      await assertOnlyWorkerRefused(page);
    });
  }

  pageTest(`${name}: the main thread picks a deal and gives hints`, async ({ open, allowErrors }) => {
    allowErrors(POLICY_REPORT);
    const page = await open(`${SCRIPT}<napoleon-solitaire variant="little-napoleon"></napoleon-solitaire>`, options);
    await assertPlayable(await dealt(page));
    await assertHints(page);
    assert.equal(await page.evaluate(() => window.workers.answers), 0);
    assert.match(await page.evaluate(() => window.violations.join()), /worker/i);
    await assertOnlyWorkerRefused(page);
  });
}

// What a page's content security policy has refused.
import assert from 'node:assert/strict';

/** Each browser words the console's reports in its own way, and vaguely. `assertOnlyWorkerRefused` reads the events instead. */
export const POLICY_REPORT = /Content.Security.Policy|TrustedScriptURL/;

export function spyOnViolations() {
  window.violations = [];
  addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sample }) =>
    window.violations.push(`${effectiveDirective} ${blockedURI} ${sample}`),
  );
}

export async function assertOnlyWorkerRefused(page) {
  const violations = await page.evaluate(() => window.violations);
  assert.deepEqual(
    violations.filter((violation) => !/^worker-src|Worker constructor|favicon/.test(violation)),
    [],
  );
}

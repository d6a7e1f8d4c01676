import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../tools/paths.mjs';

// What npm and node:test tell their children would tie a user's commands to this checkout.
const OURS = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_TEST_CONTEXT$|DIST_DIR$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

/** Runs a command as a user would, and returns its output. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    // Checkers explain themselves on standard output, which the message leaves out.
    error.message += error.stdout;
    throw error;
  }
}

export const npm = (cwd, ...args) => run(cwd, 'npm', ...args, '--no-audit', '--no-fund', '--prefer-offline');

/** Runs a program that is installed in the project around `cwd`, and never fetches one. */
export const npx = (cwd, ...args) => run(cwd, 'npm', 'exec', '--no', '--', ...args);

/** A folder outside the checkout, so that nothing resolves to the checkout's own packages. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'solitaire-package-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Builds and packs the checkout, and returns the tarball's path. */
export function pack() {
  const folder = scratchFolder();
  return join(folder, npm(ROOT, 'pack', '--pack-destination', folder).trim().split('\n').at(-1));
}

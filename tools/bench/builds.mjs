// The scripts to compare.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { DIST, ROOT } from '../paths.mjs';

const SCRIPT = 'napoleon-solitaire.js';
const CACHE = join(ROOT, 'node_modules/.cache/bench');

const read = (name, path) => ({ name, script: readFileSync(path, 'utf8') });
const git = (...args) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();

/** With the commit's own dependencies, since they are part of what is measured. Installing them also builds. */
function buildCommit(commit, path) {
  console.error(`Building ${commit}`);
  const folder = mkdtempSync(join(tmpdir(), 'napoleon-bench-'));
  const options = { cwd: folder, env: { ...process.env, DIST_DIR: 'dist' }, stdio: ['ignore', 'ignore', 'inherit'] };
  try {
    git('archive', '--output', join(folder, 'source.tar'), commit);
    execFileSync('tar', ['-xf', 'source.tar'], options);
    execFileSync('npm', ['ci', '--prefer-offline', '--no-audit', '--loglevel=error'], options);
    cpSync(join(folder, 'dist', SCRIPT), path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const thisBuild = () => read('this build', join(DIST, SCRIPT));

/** A script that is built already, or a commit, which is built once and kept. */
export function otherBuild(name) {
  if (name.endsWith('.js')) return read(basename(name), name);
  const commit = git('rev-parse', '--verify', `${name}^{commit}`);
  const path = join(CACHE, `${commit}.js`);
  if (!existsSync(path)) buildCommit(commit, path);
  return read(name, path);
}

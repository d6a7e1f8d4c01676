// Runs a folder's *.test.mjs, two files at a time unless told another number.
// Node 20 takes no glob, and later releases take no folder.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const [folder, atOnce = 2] = process.argv.slice(2);
const files = readdirSync(folder)
  .filter((name) => name.endsWith('.test.mjs'))
  .map((name) => join(folder, name));
if (files.length === 0) throw new Error(`There are no tests in ${folder}.`);

const args = ['--test', `--test-concurrency=${atOnce}`, '--test-reporter=spec', ...files];
process.exitCode = spawnSync(process.execPath, args, { stdio: 'inherit' }).status ?? 1;

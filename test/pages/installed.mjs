// For the manual's recipes that run in Node.
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { DIST, ROOT } from '../../tools/paths.mjs';

const projects = mkdtempSync(join(tmpdir(), 'napoleon-recipes-'));
after(() => rmSync(projects, { recursive: true }));

writeFileSync(join(projects, 'package.json'), '{}');
const installed = join(projects, 'node_modules/napoleon-solitaire');
mkdirSync(installed, { recursive: true });
copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'));
cpSync(join(DIST, 'esm'), join(installed, 'dist/esm'), { recursive: true });

/** Writes the files into a new folder from which this build can be imported by its name, and returns the folder. */
export function projectWith(files) {
  const project = mkdtempSync(join(projects, 'project-'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  return project;
}

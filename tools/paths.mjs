import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Where the build writes, and where the page tests read. */
export const DIST = resolve(ROOT, process.env.DIST_DIR || 'dist');

export const DEMO = resolve(ROOT, 'demo');

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../paths.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { name, version, license } = JSON.parse(read('package.json'));
const ALEA_SOURCE = 'node_modules/seedrandom/lib/alea.js';

/** The comment at the head of napoleon-solitaire.js, which hosts copy without the rest of the package. */
export const banner = `/*! ${name} ${version} | SPDX-License-Identifier: ${license}
 * Includes lit: Copyright 2017 Google LLC | SPDX-License-Identifier: BSD-3-Clause
 * Includes alea, from seedrandom: Copyright (C) 2010 by Johannes Baagøe | SPDX-License-Identifier: MIT */`;

/** The full licence texts of what the builds include. */
export function thirdPartyLicences() {
  const alea = read(ALEA_SOURCE)
    .split('(function')[0]
    .replace(/^\/\/ ?/gm, '');
  return `lit\n===\n\n${read('node_modules/lit/LICENSE').trim()}\n\nalea\n====\n\n${alea.trim()}\n`;
}

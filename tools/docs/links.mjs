// Finds the relative links of a Markdown page that lead to no file, or to no heading.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const CODE_BLOCK = /^ *```.*?^ *```/gms;
const CODE_SPAN = /`[^`\n]*`/g;
const HEADING = /^#+ (.*)/gm;
const LINK = /\]\(([^)\s]+)\)/g;
const ABSOLUTE = /^[a-z]+:/;

const proseOf = (path) => readFileSync(path, 'utf8').replace(CODE_BLOCK, '');

/** The anchor that GitHub gives a heading. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

const anchorsOf = (path) => [...proseOf(path).matchAll(HEADING)].map(([, heading]) => anchorOf(heading));

function leadsSomewhere(link, page) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (anchor === undefined || anchorsOf(target).includes(anchor));
}

export function brokenLinks(page) {
  const links = [...proseOf(page).replace(CODE_SPAN, '').matchAll(LINK)].map(([, link]) => link);
  return links.filter((link) => !ABSOLUTE.test(link) && !leadsSomewhere(link, page));
}

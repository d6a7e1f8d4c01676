import { withoutPadding } from '../helpers/typed-text.js';
import { quote } from '../helpers/values.js';

/** Anyone can write a link to the page, so a path can name only a file in the page's own folder or below it. */
const OWN_FILE = /^(?:\.\/)?(?:[\w-][\w.-]*\/)*[\w-][\w.-]*\.css$/i;

let requests = 0;
let shown: { link?: HTMLLinkElement | undefined; request: number } = { request: 0 };

/** Resolves to whether the sheet has come. */
function load(link: HTMLLinkElement): Promise<boolean> {
  return new Promise((resolve) => {
    link.addEventListener('load', () => resolve(true));
    link.addEventListener('error', () => resolve(false));
    document.head.append(link);
  });
}

function linkTo(path: unknown): HTMLLinkElement {
  const href = typeof path === 'string' ? withoutPadding(path) : '';
  if (OWN_FILE.test(href)) return Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
  throw new Error(`The stylesheet ${quote(path)} must lie beside this page or below it, such as "decks/large.css".`);
}

/** Puts the host's style sheet, or none, in the place of the last one. A path that fails rejects, and changes nothing. */
export async function useStylesheet(path: unknown): Promise<void> {
  const link = path ? linkTo(path) : undefined;
  const request = ++requests;
  if (link && !(await load(link))) {
    link.remove();
    throw new Error(`The stylesheet ${quote(path)} is missing, or did not load.`);
  }
  // A later one may have come first.
  if (request < shown.request) return link?.remove();
  shown.link?.remove();
  shown = { link, request };
}

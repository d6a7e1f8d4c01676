import type { Report } from '../../game/events.js';
import { withoutPadding } from '../../helpers/typed-text.js';
import { quote } from '../../helpers/values.js';

/** A web address, or one of the page's own kind, such as a file's. Anyone can write the frame's `link-address`. */
function resolve(text: string, page: Document): URL | undefined {
  try {
    const address = new URL(text, page.baseURI);
    return ['http:', 'https:', page.location?.protocol].includes(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

export function checkLinkAddress(given: string, page: Document, report: Report): void {
  const typed = withoutPadding(given);
  if (!typed || resolve(typed, page)) return;
  const message = `The link-address ${quote(given)} is no web address. Write one such as "https://example.com/play/".`;
  report({ code: 'invalid-attribute', message });
}

/** Where links lead: the given address, the page's canonical one, or else its own without the query, which may hold a secret. */
export function linkAddressOf(given: string, page: Document): string {
  const canonical = page.querySelector('link[rel~="canonical" i]')?.getAttribute('href');
  const named = [withoutPadding(given), canonical].map((text) => text && resolve(text, page)).find(Boolean);
  const address = named || Object.assign(new URL(page.URL), { search: '' });
  return Object.assign(address, { hash: '', username: '', password: '' }).href;
}

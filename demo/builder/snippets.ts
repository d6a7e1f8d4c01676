// The code that an author copies.
import type { Tag } from '../../src/authoring/index.js';

/** As much as the game asks for at any width from a phone's to about 1,000 pixels. */
const FRAME_HEIGHT = 680;

/** A line break is written as an entity too, since Markdown ends a tag at an empty line. */
const ENTITIES: Record<string, string> = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;', '\n': '&#10;' };

function escapeHtml(text: string): string {
  return text.replace(/[&"<>\n]/g, (character) => ENTITIES[character]);
}

/** The start of each file's address, from what people type. Throws if that can be no folder on the web. */
export function readFolder(typed: string): string {
  if (/^([a-z]:[\\/]|file:)|\\/i.test(typed)) {
    throw new Error('That folder is on a computer. Give its address on your site, such as /solitaire/.');
  }
  if (/[?#]/.test(typed)) throw new Error('The address of a folder has no ? and no #.');
  const folder = typed.replace(/(napoleon-solitaire\.js|embed\.html)$/, '').replace(/[^/]$/, '$&/');
  // A browser would take example.com/games for a folder beside the page.
  if (/^([\w-]+\.)+[a-z]{2,}(:\d+)?\//i.test(folder)) return `https://${folder}`;
  if (/^[^/]*:/.test(folder) && !/^https?:\/\/[^/\s]+\//i.test(folder)) {
    throw new Error('The address of a folder on another site starts with https://.');
  }
  return folder;
}

export function scriptSnippet({ tag, attributes }: Tag, folder: string): string {
  const files = ['napoleon-solitaire.js', ...(attributes.lang === 'en' ? [] : [`locales/${attributes.lang}.js`])];
  const written = Object.entries(attributes).map(([name, value]) => (value ? `${name}="${escapeHtml(value)}"` : name));
  return [
    `<link rel="stylesheet" href="${escapeHtml(folder)}reserve.css" />`,
    ...files.map((file) => `<script src="${escapeHtml(folder + file)}" defer></script>`),
    `<${tag} ${written.join(' ')}></${tag}>`,
  ].join('\n');
}

export function iframeSnippet({ tag, attributes }: Tag, folder: string): string {
  const isReplay = tag === 'napoleon-replay';
  const query = new URLSearchParams(attributes);
  // Without a script, the page around the frame could not open a link's deal.
  query.delete('link-address');
  const address = escapeHtml(`${folder}embed.html?${isReplay ? 'replay&' : ''}${query}`);
  const title = isReplay ? 'A game of Napoleon Solitaire' : 'Napoleon Solitaire';
  const size = `width="100%" height="${FRAME_HEIGHT}" style="border: 0"`;
  const allow = isReplay ? '' : ' allow="fullscreen; clipboard-write; web-share"';
  return `<iframe src="${address}" title="${title}" ${size}${allow}></iframe>`;
}

// The contract's tests share nothing with the others, and reach the element only as a host or a player can.
import { fixture, waitUntil } from '@open-wc/testing';
import '../../src/index.ts';
import { readReleases } from './releases.js';

export const read = async (file) => (await fetch(new URL(file, import.meta.url))).text();

export const releases = await readReleases(read);
/** All that any release has promised. */
export const released = releases.at(-1);

/** The pinned files write a move as `t5>f1*1`. */
export const moveText = ({ from, to, count }) => `${from}>${to}*${count}`;

export const appears = (board, selector) =>
  waitUntil(() => board.shadowRoot.querySelector(selector), `${selector} is missing`, { timeout: 30_000 });

/** A board in the page, and the list that its released events go to. */
export async function mount(attributes, tag = 'napoleon-solitaire') {
  const holder = await fixture('<div style="width: 760px"></div>');
  const heard = [];
  for (const type of [...released.events, 'solitaire-step'])
    holder.addEventListener(type, ({ detail }) => heard.push({ type, detail }));
  const board = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  holder.append(board);
  await board.updateComplete;
  return { board, heard };
}

/** Presses a tool by its English name. Where the tools lie is no part of the contract, and only this may know it. */
export async function press(board, name) {
  await board.updateComplete;
  const isNamed = (button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === name;
  const find = () => [...board.shadowRoot.querySelectorAll('button')].find(isNamed);
  if (!find()) board.shadowRoot.querySelector('[part~="toolbar"] :is([aria-haspopup], [aria-expanded])')?.click();
  await waitUntil(find, `There is no tool "${name}"`, { timeout: 30_000 });
  find().click();
  await board.updateComplete;
}

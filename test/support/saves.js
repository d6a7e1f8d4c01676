// For tests of boards that store their games in localStorage.
import { mount } from './board.js';
import { KEY } from './storage.js';

export const open = (attributes, options) => mount({ seed: '1', 'storage-key': KEY, ...attributes }, options);
export const stored = () => JSON.parse(localStorage.getItem(KEY));
export const errorCodes = (board) => board.heardOf('error').map(({ code }) => code);

export function reopen(board, attributes) {
  board.remove();
  return open(attributes);
}

/** Makes the moves by method, and waits for the drawing. */
export async function playOn(board, moves) {
  for (const move of moves) board.move(move);
  await board.updateComplete;
  return board;
}

/** Runs some play as another tab would: the boards of this page hear nothing of what it stores. */
export async function inOtherTab(attributes, play) {
  const board = await mount({ seed: '1', ...attributes });
  const storage = { getItem: (key) => localStorage.getItem(key), setItem: (...all) => localStorage.setItem(...all) };
  await Object.assign(board, { storage, storageKey: KEY }).updateComplete;
  await play(board);
  board.parentElement.remove();
}

beforeEach(() => localStorage.clear());

// The board with no element, session, storage or solver.
import { fixture, nextFrame } from '@open-wc/testing';
import { Board } from '../../src/board/board.ts';
import { boardStyles } from '../../src/board/styles/index.ts';
import { play } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';

const connected = [];
afterEach(() => connected.splice(0).forEach((board) => board.disconnect()));

/** All that a user of the board needs. With `plays`, it answers each move with the position after it. */
export async function bareBoard(position, { plays = true, isLive = true, width = 760 } = {}) {
  const holder = await fixture(`<div style="display: inline-block; width: ${width}px; height: 480px"></div>`);
  const root = holder.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = boardStyles.map(({ styleSheet }) => styleSheet);
  root.innerHTML = '<div class="frame"></div>';
  const bare = { root, position, asked: [], refusals: [], looks: 0 };
  const board = new Board({
    move(move) {
      bare.asked.push(move);
      if (plays) bare.show(play(bare.position, move));
    },
    refused: (reason) => bare.refusals.push(reason),
    lookAtWaste: () => bare.looks++,
  });
  bare.show = async (next, scene) => {
    bare.position = next;
    board.show({ position: next, text: en, isLive, ...scene });
  };
  root.firstChild.append(board.element);
  board.connect();
  connected.push(board);
  bare.show(position);
  await nextFrame();
  return bare;
}

export const cardsOf = ({ root }, pile) => [...root.querySelectorAll(`[data-pile="${pile}"] [data-card]`)];

export function pointOf(bare, pile, count = 1) {
  const node = cardsOf(bare, pile).at(-count) ?? bare.root.querySelector(`[data-pile="${pile}"]`);
  const { x, y, width } = node.getBoundingClientRect();
  return [x + width / 2, y + 6];
}

// The board with no element, session, storage or solver. So this file must not import test/support/board.js.
import { expect, fixture, nextFrame } from '@open-wc/testing';
import { Board } from '../../src/board/board.ts';
import { boardStyles } from '../../src/board/styles/index.ts';
import { deal, play } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import { DRAW, LITTLE, SHOULDER, wonGame } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';

const connected = [];
afterEach(() => connected.splice(0).forEach((board) => board.disconnect()));

/** All that a user of the board needs. With `plays`, it answers each move with the position after it. */
async function bareBoard(position, { plays = true, isLive = true, width = 760 } = {}) {
  const holder = await fixture(`<div style="display: inline-block; width: ${width}px; height: 480px"></div>`);
  const root = holder.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = boardStyles.map(({ styleSheet }) => styleSheet);
  root.innerHTML = '<div class="frame"></div>';
  const bare = { root, position, asked: [], refusals: [] };
  const board = new Board({
    move(move) {
      bare.asked.push(move);
      if (plays) bare.show(play(bare.position, move));
    },
    refused: (reason) => bare.refusals.push(reason),
  });
  bare.show = (next) => board.show({ position: (bare.position = next), text: en, isLive });
  root.firstChild.append(board.element);
  board.connect();
  connected.push(board);
  bare.show(position);
  await nextFrame();
  return bare;
}

const cardsOf = ({ root }, pile) => [...root.querySelectorAll(`[data-pile="${pile}"] [data-card]`)];

function pointOf(bare, pile) {
  const node = cardsOf(bare, pile).at(-1) ?? bare.root.querySelector(`[data-pile="${pile}"]`);
  const { x, y, width } = node.getBoundingClientRect();
  return [x + width / 2, y + 6];
}

function expectShows(bare, { tableau, foundations, waste }) {
  const shown = (pile) => cardsOf(bare, pile).map(({ dataset }) => Number(dataset.card));
  tableau.forEach(({ up }, index) => expect(shown(`t${index + 1}`)).to.deep.equal(up.map(({ id }) => id)));
  foundations.forEach((cards, index) => expect(shown(`f${index + 1}`).at(-1)).to.equal(cards.at(-1)?.id));
  expect(shown('waste').at(-1)).to.equal(waste.at(-1)?.id);
}

async function click(bare, { from, to }) {
  await mouse.click(...pointOf(bare, from));
  if (from !== 'stock') await mouse.click(...pointOf(bare, to));
}

async function drag(bare, { from, to }) {
  await mouse.move(...pointOf(bare, from));
  await mouse.down();
  await mouse.move(...pointOf(bare, to), { steps: 2 });
  await mouse.up();
}

const ACE_UP = { from: 't5', to: 'f1', count: 1 };

describe('a board on its own', () => {
  it('loads nothing of the app', () => {
    const paths = performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.split('/'));
    const folders = paths.filter(([, top]) => top === 'src').map(([, , folder]) => folder);
    expect([...new Set(folders)]).to.have.members(['board', 'engine', 'helpers', 'i18n']);
    expect(customElements.get('napoleon-solitaire')).to.equal(undefined);
  });

  it('is drawn, and played by clicks, drags, taps and keys', async () => {
    const bare = await bareBoard(deal(SHOULDER, '1'));
    expectShows(bare, bare.position);
    await click(bare, { from: 't1', to: 'f1' });
    expect(bare.refusals).to.deep.equal(['foundation-needs-ace']);
    await press('Escape');

    const moves = wonGame(SHOULDER).moves.slice(0, 6);
    for (const [index, move] of moves.entries()) await (index % 2 ? click : drag)(bare, move);
    await touch.tap(...pointOf(bare, 'stock'));
    bare.root.querySelector('[data-pile="stock"]').focus();
    await press('Enter');
    expect(bare.asked).to.deep.equal([...moves, DRAW, DRAW]);
    expectShows(bare, bare.asked.reduce(play, deal(SHOULDER, '1')));
  });

  it('only asks for a move, and changes no position itself', async () => {
    const bare = await bareBoard(deal(SHOULDER, '1'), { plays: false });
    await drag(bare, ACE_UP);
    expect(bare.asked).to.deep.equal([ACE_UP]);
    expect(bare.position).to.deep.equal(deal(SHOULDER, '1'));
    expectShows(bare, bare.position);
  });

  it('takes no input unless it is live, and goes on to another variant', async () => {
    const bare = await bareBoard(deal(SHOULDER, '1'), { isLive: false });
    await click(bare, DRAW);
    await drag(bare, ACE_UP);
    expect([bare.asked, bare.refusals]).to.deep.equal([[], []]);
    bare.show(deal(LITTLE, '1'));
    await nextFrame();
    expectShows(bare, deal(LITTLE, '1'));
  });

  it('shares one position with another board, and each goes its own way', async () => {
    const opening = deal(SHOULDER, '1');
    const [one, other] = [await bareBoard(opening, { width: 400 }), await bareBoard(opening, { width: 340 })];
    for (const bare of [one, other]) expectShows(bare, opening);

    await click(one, ACE_UP);
    expectShows(one, play(opening, ACE_UP));
    expectShows(other, opening);

    await click(other, DRAW);
    expectShows(other, play(opening, DRAW));
    expect([one.asked, other.asked]).to.deep.equal([[ACE_UP], [DRAW]]);

    other.show(one.position);
    await nextFrame();
    for (const bare of [one, other]) expectShows(bare, one.position);
  });
});

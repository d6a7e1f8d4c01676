// The board with no element, session, storage or solver. So this file must not import test/support/board.js.
import { expect, nextFrame } from '@open-wc/testing';
import { deal, play } from '../../src/engine/index.ts';
import { bareBoard, cardsOf, pointOf } from '../support/bare-board.js';
import { DRAW, LITTLE, SHOULDER, wonGame } from '../support/games.js';
import { mouse, press, touch } from '../support/input.js';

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

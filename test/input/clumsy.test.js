import { expect } from '@open-wc/testing';
import { pileIds, topCard } from '../../src/engine/position.ts';
import { refusal } from '../../src/engine/rules.ts';
import {
  button,
  cardAt,
  clickButton,
  clickPile,
  find,
  findAll,
  focused,
  middle,
  mount,
  mountGame,
  notice,
  pile,
  pointOf,
  tapPile,
} from '../support/board.js';
import { names, SHOULDER, upTo, wonGame } from '../support/games.js';
import { mouse, press, supports, touch } from '../support/input.js';
import { waitUntil } from '../support/time.js';

const POSITION_A = upTo(wonGame(SHOULDER), 32);
const plus = ([x, y], dx, dy = 0) => [x + dx, y + dy];
const played = (board) => board.heardOf('move').map(({ move }) => `${move.from} ${move.to}`);

async function drag(from, ...points) {
  await mouse.move(...from);
  await mouse.down();
  for (const point of points) await mouse.move(...point, { steps: 2 });
  await mouse.up();
}

describe('a clumsy drop', () => {
  for (const width of [360, 680]) {
    it(`plays no card on a neighbouring pile, ${width} px wide`, async () => {
      const board = await mountGame(POSITION_A, {}, { width });
      const { position } = board.game;
      const tableau = pileIds(position).filter((id) => id[0] === 't' && topCard(position, id));
      const [seven, jack, two] = ['7h', 'Js', '2c'].map((name) =>
        tableau.find((id) => names([topCard(position, id)]) === name),
      );
      const leftOf = (id) => `t${id.slice(1) - 1}`;
      const at = (id) => middle(cardAt(board, id));
      expect(refusal(position, { from: seven, to: leftOf(jack) })).to.equal(undefined);
      expect(refusal(position, { from: two, to: leftOf(two) })).to.equal(undefined);

      await drag(at(two), plus(at(two), 0, 60), plus(at(two), -24));
      expect([played(board), notice(board)]).to.deep.equal([[], undefined]);
      await drag(at(seven), plus(at(jack), -10));
      expect([played(board), notice(board)]).to.deep.equal([[], 'A card goes only on a card one rank higher.']);

      // Below the cards and half-way to the next pile, it lies on felt.
      await drag(at(seven), plus(at(leftOf(jack)), 28, 80));
      expect(played(board)).to.deep.equal([`${seven} ${leftOf(jack)}`]);
    });
  }
});

describe('a drag', () => {
  it('of a card that cannot move says why, and one of the stock draws', async () => {
    const board = await mountGame(POSITION_A);
    await drag(middle(pile(board, 'f1')), plus(middle(pile(board, 'f1')), 0, 80));
    expect(notice(board)).to.equal('A card cannot leave a foundation.');
    const covered = pointOf(
      board,
      findAll(board, '.tableau .card:not(.top)')[0].closest('[data-pile]').dataset.pile,
      2,
    );
    await drag(covered, plus(covered, 80));
    expect([notice(board), played(board)]).to.deep.equal(['That card is covered. Move the cards on it first.', []]);
    await drag(middle(pile(board, 'stock')), middle(pile(board, 'waste')));
    await touch.start(...middle(pile(board, 'stock')));
    await touch.move(...plus(middle(pile(board, 'stock')), 80), { steps: 2 });
    await touch.end();
    expect(played(board)).to.deep.equal(['stock waste', 'stock waste']);
  });

  it('works while the page is selected', async () => {
    const board = await mount({ seed: '1' }, { width: 700, around: 'padding:20px' });
    const [before, after] = ['Before', 'After'].map((textContent) =>
      Object.assign(document.createElement('span'), { textContent }),
    );
    board.before(before);
    board.after(after);
    for (const select of [() => press('Control+a'), () => drag(middle(before), middle(board), middle(after))]) {
      await select();
      expect(getSelection().containsNode(board, true), `${select}`).to.equal(true);
      await drag(middle(cardAt(board, 't5')), middle(pile(board, 'f1')));
      expect(board.game.foundationCards).to.equal(1);
      board.undo();
      getSelection().empty();
    }
  });

  it('that is brisk costs no tap, on the stock or on a tool', async function () {
    if (!supports.touchScroll) this.skip();
    const board = await mount({ seed: '1' }, { around: 'padding-bottom:2000px' });
    const flick = (id) => touch.flick(middle(cardAt(board, id)), plus(middle(cardAt(board, id)), 0, 240));
    await flick('t1');
    await tapPile(board, 'stock');
    expect(board.game.moves).to.equal(1);
    await flick('t1');
    await touch.tap(...middle(button(board, 'Undo')));
    expect([board.game.moves, scrollY]).to.deep.equal([0, 0]);
  });
});

describe('a hint', () => {
  it('empties the hand', async () => {
    const board = await mount();
    await clickPile(board, 't1');
    await clickButton(board, 'Hint');
    await waitUntil(() => find(board, '.hinted'));
    expect(find(board, '.held')).to.equal(null);
  });
});

describe('what is in hand and in focus', () => {
  it('is plain: a held card is larger, lifted and casts a shadow', async () => {
    const board = await mount({ seed: '1', theme: 'dark' }, { width: 1920, height: 1080 });
    const face = cardAt(board, 't1').firstChild;
    const before = face.getBoundingClientRect();
    pile(board, 't1').click();
    await board.updateComplete;
    const after = face.getBoundingClientRect();
    expect(after.width - before.width).to.be.above(8);
    expect(after.bottom - before.bottom).to.be.above(12);
  });

  it('is plain: the ring stands clear of a lit place’s glow', async () => {
    const board = await mount();
    pile(board, 't5').focus();
    for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await press(key);
    expect(focused(board).classList.contains('target')).to.equal(true);
    const { outlineStyle, outlineOffset, boxShadow } = getComputedStyle(cardAt(board, 't2').firstChild);
    const [glow, parting] = [...boxShadow.matchAll(/0px 0px 0px (\d+)px/g)].map(([, spread]) => Number(spread));
    expect([outlineStyle, parseFloat(outlineOffset)]).to.deep.equal(['solid', parting]);
    expect(parting - glow).to.be.at.least(2);
  });

  it('is plain: the keys work after a click on the felt, and the result has a ring', async () => {
    const board = await mountGame(upTo(wonGame(SHOULDER), -5));
    await mouse.click(...plus(pointOf(board, 't1'), 0, 330));
    await press('ArrowRight');
    expect(focused(board).matches('[data-pile]:focus-visible')).to.equal(true);
    await press('Tab');
    await press('Enter');
    expect(focused(board)).to.equal(find(board, '[part="result"]'));
    expect(getComputedStyle(focused(board)).outlineStyle).to.equal('solid');
  });
});

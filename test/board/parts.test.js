import { expect, fixture, nextFrame } from '@open-wc/testing';
import { cardsIn, pileIds } from '../../src/engine/position.ts';
import { cardAt, clickButton, clickOn, find, findAll, mount, mountGame, pile, pointOf } from '../support/board.js';
import { DRAW, LITTLE, momentWith, SHOULDER, upTo, wonGame } from '../support/games.js';
import { mouse } from '../support/input.js';

const TELLING = /^(rank-\d+|clubs|diamonds|hearts|spades)$/;
const box = (element) => element.getBoundingClientRect();
const nameOf = ({ rank, suit }) => `rank-${rank} ${suit}`;
const toldBy = (element) => [...element.part].filter((part) => TELLING.test(part)).join(' ');
const told = (root) => [...root.querySelectorAll('[part]')].map(toldBy).filter(Boolean);
const style = (rules) => fixture(`<style>${rules}</style>`);

/** Each pile tells of its face-up cards, as far as it draws them, and of no other. All backs are alike. */
function expectTellsOnlyFaceUp(board) {
  const { position } = board.game;
  for (const id of pileIds(position)) {
    const faceUp = id === 'stock' ? [] : cardsIn(position, id).map(nameOf);
    const names = told(pile(board, id));
    expect(names, id).to.deep.equal(id === 'waste' ? faceUp.slice(-names.length) : faceUp);
  }
  const backs = findAll(board, '[part~="card-back"]');
  expect(backs.length).to.be.above(10);
  for (const back of backs) {
    expect([back.getAttribute('part'), back.textContent]).to.deep.equal(['card card-back', '']);
    expect(back.querySelector('[part]:not([part="emblem"])')).to.equal(null);
  }
}

describe('the parts of cards', () => {
  it('name each face-up card, in the waste’s list too', async () => {
    const board = await mountGame({ ...upTo(wonGame(SHOULDER), 0), moves: Array(30).fill(DRAW) });
    await clickOn(find(board, '.waste-count'));
    const { waste, tableau } = board.game.position;
    expect(told(find(board, '.waste-list'))).to.deep.equal(waste.map(nameOf).reverse());
    await style('napoleon-solitaire::part(card-face rank-12 hearts) { color: rgb(1, 2, 3) }');
    const styled = (root) =>
      findAll(board, `${root} [part~="card"]`).filter((each) => getComputedStyle(each).color === 'rgb(1, 2, 3)');
    const queens = (cards) => cards.filter((card) => nameOf(card) === 'rank-12 hearts').length;
    const wanted = [queens(tableau.flatMap(({ up }) => up)), queens(waste)];
    expect([styled('.tableau').length, styled('.waste-list').length]).to.deep.equal(wanted);
    expect(wanted[0] + wanted[1]).to.be.above(0);
  });

  it('call a card fanned only while a strip of it shows in the waste', async () => {
    const board = await mountGame(
      { ...upTo(wonGame(SHOULDER), 0), moves: Array(3).fill(DRAW) },
      {},
      { width: 640, height: 360 },
    );
    const fanned = () => findAll(board, '[part~="fanned"]').map(toldBy);
    const waste = board.game.position.waste.map(nameOf);
    expect(fanned()).to.deep.equal(waste.slice(0, 2));
    board.undo();
    await board.updateComplete;
    expect(fanned()).to.deep.equal(waste.slice(0, 1));
  });

  it('leave nothing of ours on a face without card-art, and every card in its place', async () => {
    const board = await mountGame(upTo(wonGame(SHOULDER), 90));
    await clickOn(find(board, '.waste-count'));
    const faces = findAll(board, '[part~="card-face"]');
    const sizes = () => faces.map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
    const before = sizes();
    await style('napoleon-solitaire::part(card-art) { display: none }');
    expect(sizes()).to.deep.equal(before);
    for (const face of faces) {
      expect(face.innerText.trim()).to.equal('');
      expect([...face.querySelectorAll('*')].filter((each) => box(each).width)).to.deep.equal([]);
      expect(getComputedStyle(face, '::before').content).to.equal('none');
    }
  });

  it('let one rule replace the emblem on a back, a foundation and an ace', async () => {
    const board = await mount({ seed: '1' });
    await style('napoleon-solitaire::part(emblem) { color: transparent }');
    for (const id of ['stock', 'f1', 't5']) {
      const emblem = pile(board, id).querySelector('[part~="emblem"]');
      const paths = emblem.localName === 'path' ? [emblem] : [...emblem.children];
      for (const path of paths) expect(getComputedStyle(path).fill, id).to.equal('rgba(0, 0, 0, 0)');
      const [inner, outer] = [box(emblem), box(cardAt(board, id) ?? pile(board, id))];
      expect(inner.width / outer.width, id).to.be.within(0.6, 0.9);
      expect(inner.left - outer.left, id).to.be.closeTo(outer.right - inner.right, 1);
    }
  });

  it('tell nothing of a face-down card: at rest, in a drag, in flight or after an undo', async () => {
    const turnsCard = ({ from, count }, { tableau }) => {
      const source = from[0] === 't' && tableau[from.slice(1) - 1];
      return source && source.down.length > 0 && source.up.length === count;
    };
    const { record, move } = momentWith(wonGame(LITTLE), turnsCard);
    const board = await mountGame(record);
    expectTellsOnlyFaceUp(board);
    await mouse.move(...pointOf(board, move.from, move.count));
    await mouse.down();
    await mouse.move(...pointOf(board, move.to), { steps: 2 });
    expect(find(board, '.held')).to.not.equal(null);
    expectTellsOnlyFaceUp(board);
    await mouse.up();
    expect(board.game.moves).to.equal(record.moves.length + 1);
    const acts = [() => board.undo(), () => board.move(DRAW), () => board.undo(), () => board.newGame({ seed: '7' })];
    for (const act of acts) {
      expectTellsOnlyFaceUp(board);
      act();
      await board.updateComplete;
    }
    expect(board.shadowRoot.getAnimations()).to.not.have.length(0);
    expectTellsOnlyFaceUp(board);
  });

  it('show nothing of a paused board, whatever the host’s rules say', async () => {
    await style(
      'napoleon-solitaire::part(card), napoleon-solitaire::part(board), napoleon-solitaire::part(waste-list) { visibility: visible; opacity: 1 }',
    );
    const board = await mountGame(upTo(wonGame(SHOULDER), 90));
    const seen = () =>
      findAll(board, '[part~="card"]').filter((each) =>
        each.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      );
    await clickButton(board, 'Look through the waste');
    await mouse.move(...pointOf(board, 't1'));
    await mouse.down();
    await mouse.move(...pointOf(board, 't3'), { steps: 2 });
    expect(seen().length).to.be.above(40);
    board.move(DRAW);
    board.paused = true;
    await nextFrame();
    expect(seen()).to.deep.equal([]);
    await mouse.up();
  });
});

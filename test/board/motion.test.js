import { expect } from '@open-wc/testing';
import {
  cardAt,
  clickMove,
  clickPile,
  expectShowsState,
  findAll,
  middle,
  mount,
  mountGame,
  replace,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { emulateMedia, supports } from '../support/input.js';

const animations = (board) => board.shadowRoot.getAnimations();
const face = (board, id) => cardAt(board, id).firstElementChild;

/** Acts, and holds the animations that follow at their first frame. */
async function freezeAfter(board, act) {
  await act();
  await board.updateComplete;
  for (const animation of animations(board)) animation.pause();
  return animations(board);
}

async function winning() {
  const board = await mountGame(upTo(wonGame(SHOULDER), -1));
  await freezeAfter(board, () => board.move(wonGame(SHOULDER).moves.at(-1)));
  return board;
}

describe('motion', () => {
  it('glides a card from where it was, while its box is already in place', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    const [x, y] = middle(face(board, 't3'));
    await freezeAfter(board, () => board.move({ from: 't3', to: 't6' }));
    expect(middle(face(board, 't6'))[0]).to.be.closeTo(x, 1);
    expect(middle(face(board, 't6'))[1]).to.be.closeTo(y, 1);
    expect(face(board, 't3').getBoundingClientRect().width).to.equal(0);
    expectShowsState(board);
  });

  it('deals a new game from the stock', async () => {
    const board = await mount();
    expect(animations(board)).to.deep.equal([]);
    await freezeAfter(board, () => board.restart());
    const stockX = middle(cardAt(board, 'stock'))[0];
    expect(
      findAll(board, '[part~="tableau"] .face').filter((each) => Math.abs(middle(each)[0] - stockX) < 1),
    ).to.have.length(48);
  });

  it('never makes input wait, and leaves nothing behind', async () => {
    const board = await mount();
    await freezeAfter(board, () => board.restart());
    for (const move of wonGame(SHOULDER).moves.slice(0, 8)) await freezeAfter(board, () => clickMove(board, move));
    await freezeAfter(board, () => board.undo());
    expect(board.game.moves).to.equal(7);
    expectShowsState(board);
    const stale = animations(board);
    await freezeAfter(board, () => board.newGame({ variant: LITTLE, seed: 2 }));
    expect(animations(board).filter((animation) => stale.includes(animation))).to.deep.equal([]);
    animations(board).forEach((animation) => animation.finish());
    expectShowsState(board);
    for (const card of findAll(board, '.card')) expect(middle(card.firstElementChild)).to.deep.equal(middle(card));
  });

  it('celebrates a win inside the box, and for less than five seconds', async () => {
    const board = await winning();
    const outer = board.getBoundingClientRect();
    expect(Math.max(...animations(board).map(({ effect }) => effect.getComputedTiming().endTime))).to.be.within(
      2000,
      5000,
    );
    expect(board.shadowRoot.querySelector('.result .button').getBoundingClientRect().width).to.equal(0);
    for (const animation of animations(board)) animation.currentTime = 2000;
    const points = findAll(board, '.face').map(middle);
    expect(new Set(points.map(String)).size).to.equal(104);
    expect(
      points.filter(([x, y]) => x < outer.left || x > outer.right || y < outer.top || y > outer.bottom),
    ).to.deep.equal([]);
  });

  it('is absent with prefers-reduced-motion', async function () {
    if (!supports.emulateMedia) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    const board = await winning();
    expect(animations(board)).to.deep.equal([]);
    expect(await freezeAfter(board, () => board.restart())).to.deep.equal([]);
    expect(await freezeAfter(board, () => board.move(DRAW))).to.deep.equal([]);
    await emulateMedia();
  });
});

describe('sound', () => {
  for (const [attributes, isHeard] of [
    [{}, false],
    [{ sound: '' }, true],
    [{ sound: '', muted: '' }, false],
    [{ sound: '', paused: '' }, false],
  ]) {
    it(`is ${isHeard ? 'played' : 'not played'} with ${JSON.stringify(attributes)}`, async () => {
      const contexts = new Set();
      replace(OscillatorNode.prototype, 'start', {
        value() {
          contexts.add(this.context);
          AudioScheduledSourceNode.prototype.start.call(this);
        },
      });
      const board = await mount({ seed: '1', ...attributes });
      await clickPile(board, 'stock');
      board.move(DRAW);
      expect(contexts.size).to.equal(isHeard ? 1 : 0);
      const closed = [];
      replace(AudioContext.prototype, 'close', { value: () => closed.push(true) });
      board.remove();
      expect(closed).to.have.length(contexts.size);
    });
  }
});

import { expect, nextFrame } from '@open-wc/testing';
import {
  cardAt,
  clickMove,
  clickPile,
  expectShowsState,
  find,
  findAll,
  finish,
  middle,
  mount,
  mountGame,
  replace,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { emulateMedia, supports } from '../support/input.js';
import { waitUntil } from '../support/time.js';

const animations = (board) => board.shadowRoot.getAnimations();
const face = (board, id) => cardAt(board, id).firstElementChild;

function freeze(board) {
  for (const animation of animations(board)) animation.pause();
  return animations(board);
}

/** Acts, and holds the animations that follow at their first frame. */
async function freezeAfter(board, act) {
  await act();
  await board.updateComplete;
  return freeze(board);
}

async function winning() {
  const board = await mountGame(upTo(wonGame(SHOULDER), -1));
  await freezeAfter(board, () => board.move(wonGame(SHOULDER).moves.at(-1)));
  return board;
}

const endOf = ({ effect }) => effect.getComputedTiming().endTime;
const layerOf = (element) => Number(getComputedStyle(element).zIndex);

function seek(board, ms) {
  for (const animation of animations(board)) animation.currentTime = ms;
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

  it('runs nothing but transforms, which need no main thread', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    for (const act of [() => board.move({ from: 't3', to: 't6' }), () => board.move(DRAW), () => board.restart()]) {
      const running = (await freezeAfter(board, act)).filter(({ effect }) => effect.getComputedTiming().duration);
      const names = running.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
      expect([...new Set(names)]).to.have.members(['transform', 'offset', 'computedOffset', 'easing', 'composite']);
    }
  });

  it('keeps a flying card above the waiting ones, and those above the resting ones', async () => {
    const board = await mount();
    await freezeAfter(board, () => board.restart());
    const [first, last] = [cardAt(board, 't1', 4).firstElementChild, face(board, 't12')];
    seek(board, 100);
    expect(layerOf(first)).to.be.above(layerOf(last));
    expect(layerOf(last)).to.be.above(0);
    const waiting = layerOf(last);
    seek(board, Math.max(...animations(board).map(endOf)) - 1);
    expect(layerOf(last)).to.be.above(waiting);
    expect([getComputedStyle(first).zIndex, getComputedStyle(last).position]).to.deep.equal(['auto', 'relative']);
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
    const [landing] = find(board, '.board').getAnimations().map(endOf);
    expect(find(board, '.result .button').getBoundingClientRect().width).to.equal(0);
    // Puts the start off, so that no card is home before the last is ready, however slow the machine.
    replace(document.timeline, 'currentTime', { value: document.timeline.currentTime + 1e6 });
    await finish(animations(board));
    await waitUntil(() => findAll(board, '.face').every((each) => each.getAnimations().length));
    freeze(board);
    expect(landing + Math.max(...animations(board).map(endOf))).to.be.within(2000, 5000);
    expect(findAll(board, '.face .picture')).to.have.length(104);
    seek(board, 2500);
    const points = findAll(board, '.face').map(middle);
    expect(new Set(points.map(String)).size).to.equal(104);
    expect(
      points.filter(([x, y]) => x < outer.left || x > outer.right || y < outer.top || y > outer.bottom),
    ).to.deep.equal([]);
  });

  it('starts a celebration a few cards at a time, and drops the rest for a new game', async () => {
    const board = await winning();
    expect(findAll(board, '.face').filter((each) => each.getAnimations().length)).to.have.length(1);
    await finish(animations(board));
    expect(animations(board).length).to.be.within(1, 20);
    board.load(upTo(wonGame(SHOULDER), 10));
    await nextFrame();
    await nextFrame();
    expect(animations(board)).to.deep.equal([]);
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

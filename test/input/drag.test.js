import { expect, nextFrame } from '@open-wc/testing';
import {
  cardAt,
  clickPile,
  expectShowsState,
  find,
  findAll,
  middle,
  mount,
  mountGame,
  notice,
  pile,
  pilesWith,
  pointOf,
} from '../support/board.js';
import { DRAW, LITTLE, momentWith, SHOULDER, wonGame } from '../support/games.js';
import { mouse, pen, press, supports, touch } from '../support/input.js';
import { waitUntil } from '../support/time.js';

const devices = {
  mouse: { down: async (x, y) => (await mouse.move(x, y), mouse.down()), move: mouse.move, up: mouse.up },
  finger: { down: touch.start, move: touch.move, up: touch.end },
  ...(supports.pen && { pen }),
};

const plus = ([x, y], dx, dy) => [x + dx, y + dy];
const isNear = (a, b) => a.forEach((part, axis) => expect(part).to.be.closeTo(b[axis], 1.5));
const TALL_PAGE = 'padding-bottom:2000px';

async function hold(from, to, device = devices.mouse) {
  await device.down(...from);
  await device.move(...to, { steps: 4 });
}

afterEach(() => scrollTo(0, 0));

describe('a drag', () => {
  for (const [name, device] of Object.entries(devices)) {
    it(`by ${name} moves a run`, async () => {
      const { record, move } = momentWith(wonGame(LITTLE), ({ count }) => count === 3);
      const board = await mountGame(record);
      const top = cardAt(board, move.from);
      const [start, end, home] = [pointOf(board, move.from, 3), pointOf(board, move.to), middle(top)];
      await hold(start, end, device);
      isNear(middle(top), plus(home, end[0] - start[0], end[1] - start[1]));
      expect(pilesWith(board, 'target')).to.include(move.to);
      await device.up();
      expect(board.save().moves).to.deep.equal([...record.moves, move]);
      expect(findAll(board, '.held')).to.deep.equal([]);
    });
  }

  it('drops on the legal pile that the card overlaps most, wherever the pointer is', async () => {
    const board = await mount();
    for (const [over, dx, wanted] of [
      ['f3', 20, 'f3'],
      ['f3', 40, 'f4'],
      ['t1', 20, 't2'],
    ]) {
      await hold(middle(cardAt(board, 't5')), plus(middle(cardAt(board, over) ?? pile(board, over)), dx, 0));
      await mouse.up();
      expect(board.save().moves[0].to).to.equal(wanted);
      board.undo();
      await board.updateComplete;
    }
  });

  it('to a wrong pile glides back, and says why', async () => {
    const board = await mount();
    const card = cardAt(board, 't1');
    const [home, away] = [middle(card), middle(cardAt(board, 't5'))];
    const flights = [];
    card.firstElementChild.animate = (keyframes) => (flights.push(keyframes), new Animation());
    await hold(home, away);
    await mouse.up();
    isNear(
      flights[0][0].transform
        .match(/-?[\d.]+/g)
        .slice(0, 2)
        .map(Number),
      [away[0] - home[0], away[1] - home[1]],
    );
    isNear(middle(card), home);
    expect([notice(board), board.game.moves]).to.deep.equal(['Nothing goes on an ace.', 0]);
  });

  it('that ends all but at home moves nothing to the next pile', async () => {
    const board = await mount();
    const isNeighbourly = ({ from, to }) => from[0] === 't' && to === `t${Number(from.slice(1)) + 1}`;
    const { record, move } = momentWith(wonGame(SHOULDER), isNeighbourly);
    board.load(record);
    await board.updateComplete;
    const start = middle(cardAt(board, move.from));
    await hold(start, plus(start, 90, 0));
    await mouse.move(...plus(start, cardAt(board, move.from).offsetWidth * 0.24, 0));
    await mouse.up();
    expect([board.game.moves, notice(board)]).to.deep.equal([record.moves.length, undefined]);
  });

  for (const [cause, cancel] of Object.entries({
    Escape: () => press('Escape'),
    'a pause': (board) => (board.paused = true),
    'a move by the host': (board) => board.move(DRAW),
    'a new size': async (board) => ((board.parentNode.style.width = '740px'), await nextFrame(), nextFrame()),
  })) {
    it(`is cancelled by ${cause}`, async () => {
      const board = await mount();
      await hold(middle(cardAt(board, 't5')), middle(pile(board, 'f1')));
      await cancel(board);
      await board.updateComplete;
      expect(cardAt(board, 't5').style.translate).to.equal('');
      await mouse.up();
      expect([board.game.foundationCards, find(board, '.held')]).to.deep.equal([0, null]);
      expectShowsState(board);
    });
  }

  it('is cancelled when the system takes the touch', async function () {
    if (!supports.touchCancel) this.skip();
    const board = await mount();
    await hold(middle(cardAt(board, 't5')), middle(pile(board, 'f1')), devices.finger);
    await touch.cancel();
    expect([board.game.moves, cardAt(board, 't5').style.translate]).to.deep.equal([0, '']);
  });

  it('takes over from a card that was held by a click', async () => {
    const board = await mount();
    await clickPile(board, 't1');
    await hold(middle(cardAt(board, 't5')), middle(pile(board, 'f1')));
    await mouse.up();
    expect(board.save().moves).to.deep.equal([{ from: 't5', to: 'f1', count: 1 }]);
  });

  it('renders nothing', async () => {
    const board = await mount();
    const start = middle(cardAt(board, 't5'));
    await devices.mouse.down(...start);
    let renders = 0;
    board.addController({ hostUpdated: () => renders++ });
    await mouse.move(...plus(start, 200, 100), { steps: 10 });
    expect(renders).to.equal(0);
    await mouse.up();
    expect(renders).to.be.above(0);
  });

  for (const around of [
    'transform:scale(.6) translate(90px,40px)',
    'transform:rotate(12deg) scale(.7,.8)',
    'zoom:.75',
    'padding-top:3000px',
  ]) {
    it(`keeps the card under the pointer in a page with ${around}`, async () => {
      const board = await mount({ seed: '1' }, { around });
      board.scrollIntoView({ block: 'nearest' });
      const card = cardAt(board, 't5');
      const goal = middle(pile(board, 'f6'));
      await hold(middle(card), goal);
      isNear(middle(card), goal);
      await mouse.up();
      expect(board.save().moves).to.deep.equal([{ from: 't5', to: 'f6', count: 1 }]);
    });
  }

  it('keeps the card under the pointer while the page scrolls', async () => {
    const board = await mount({ seed: '1' }, { around: TALL_PAGE });
    const card = cardAt(board, 't5');
    const goal = plus(middle(card), 40, 40);
    await hold(middle(card), goal);
    scrollTo(0, 60);
    await nextFrame();
    await nextFrame();
    isNear(middle(card), goal);
  });
});

describe('a finger', () => {
  before(function () {
    if (!supports.touchScroll) this.skip();
  });

  it('drags an available card 200 px down, and the page stays', async () => {
    const board = await mount({ seed: '1' }, { around: `padding-top:300px;${TALL_PAGE}` });
    scrollTo(0, 300);
    const start = middle(cardAt(board, 't5'));
    await hold(start, plus(start, 0, 200), devices.finger);
    isNear(middle(cardAt(board, 't5')), plus(start, 0, 200));
    expect(scrollY).to.equal(300);
  });

  for (const [where, point] of Object.entries({
    'the felt': (board) => plus(pointOf(board, 't5'), 0, 200),
    'a buried card': (board) => pointOf(board, 't5', 3),
  })) {
    it(`scrolls the page from ${where}`, async () => {
      const board = await mount({ seed: '1' }, { around: TALL_PAGE });
      await hold(point(board), plus(point(board), 0, -80), devices.finger);
      await touch.end();
      await waitUntil(() => scrollY > 30);
      expect([board.game.moves, find(board, '.held')]).to.deep.equal([0, null]);
    });
  }
});

import { expect, nextFrame } from '@open-wc/testing';
import { clickButton, find, heardNames, mount, openGames, replace } from '../support/board.js';
import { DRAW, LITTLE } from '../support/games.js';
import { fakeClock, waitUntil } from '../support/time.js';

/** A stored game in play, and `effects()`: all that it has done to storage, the solver, chance and the page since. */
async function watchedBoard() {
  fakeClock();
  const board = await mount({ seed: '1' });
  const calls = [];
  const texts = new Map();
  board.storage = {
    getItem: (key) => (calls.push('getItem'), texts.get(key)),
    setItem: (key, text) => (calls.push('setItem'), texts.set(key, text)),
  };
  board.storageKey = 'rendering';
  board.move(DRAW);
  await board.updateComplete;
  replace(Worker.prototype, 'postMessage', { value: () => calls.push('solver') });
  replace(crypto, 'getRandomValues', { value: (bytes) => (calls.push('chance'), bytes) });
  const effects = () => [...calls.splice(0), ...board.heard.splice(0).map(({ name }) => name)];
  expect(effects()).to.include('setItem');
  return { board, effects };
}

describe('rendering', () => {
  it('changes nothing, however often it happens and whatever shows', async () => {
    const { board, effects } = await watchedBoard();
    const views = [() => {}, () => clickButton(board, 'Statistics'), () => clickButton(board, 'Close')];
    for (const show of [...views, () => openGames(board), () => (board.paused = true)]) {
      await show();
      await board.updateComplete;
      const before = [board.game, board.shadowRoot.textContent];
      effects();
      for (let count = 0; count < 3; count++) {
        board.requestUpdate();
        await board.updateComplete;
      }
      expect(effects(), `${show}`).to.deep.equal([]);
      expect([board.game, board.shadowRoot.textContent]).to.deep.equal(before);
    }
  });

  it('leaves changed attributes to the update, which deals and stores before it draws', async () => {
    const { board, effects } = await watchedBoard();
    const { game } = board;
    Object.assign(board, { variant: LITTLE, seed: '', deals: 'any' });
    board.render();
    expect([effects(), board.game]).to.deep.equal([[], game]);

    const { render } = board;
    let beforeRender;
    board.render = () => ((beforeRender ??= effects()), render.call(board));
    await board.updateComplete;
    expect(beforeRender).to.include.members(['chance', 'setItem']).and.not.include('start');
    expect(heardNames(board)).to.deep.equal(['start']);
  });
});

describe('the introduction', () => {
  const hasIntro = (board) => !!find(board, '[part="intro"]');

  it('shows on a board that is far taller than the window', async () => {
    const board = await mount({ seed: '1' }, { height: innerHeight * 4 });
    await waitUntil(() => hasIntro(board));
  });

  it('is not spent on a board that was moved out of sight', async () => {
    const [board, witness] = [await mount({ seed: '1', paused: '' }, { height: 200 }), await mount()];
    await waitUntil(() => hasIntro(witness));
    board.remove();
    board.style.marginTop = '300vh';
    board.paused = false;
    witness.after(board);
    await nextFrame();
    expect(hasIntro(board)).to.equal(false);
    board.style.marginTop = '';
    witness.remove();
    await waitUntil(() => hasIntro(board));
  });
});

import { expect } from '@open-wc/testing';
import { DEFAULT_SETTINGS } from '../../src/game/settings.ts';
import { fatalMoment } from '../support/advice.js';
import {
  button,
  changeSetting,
  clickButton,
  clickOn,
  clickPile,
  find,
  heardNames,
  mount,
  mountGame,
  notice,
  textOf,
} from '../support/board.js';
import { DRAW, games, ONE_DECK, upTo, wonGame } from '../support/games.js';
import { press } from '../support/input.js';
import { waitUntil } from '../support/time.js';

function detailsOf(board, name, { cancels = false } = {}) {
  const details = [];
  board.addEventListener(`solitaire-${name}`, (event) => {
    details.push(event.detail);
    if (cancels) event.preventDefault();
  });
  return details;
}

beforeEach(() => localStorage.clear());

describe('a toolbar of the host’s own', () => {
  it('hears whenever canUndo or canRedo changes, and only then', async () => {
    const board = await mount();
    const states = detailsOf(board, 'state');
    await clickPile(board, 'stock');
    board.move(DRAW);
    await press('u');
    board.undo();
    expect([board.canUndo, board.canRedo]).to.deep.equal([false, true]);
    board.redo();
    await Object.assign(board, { variant: 'none such' }).updateComplete;
    expect(states.map(({ canUndo, canRedo }) => [canUndo, canRedo])).to.deep.equal([
      [true, false],
      [true, true],
      [false, true],
      [true, true],
      [false, false],
    ]);
  });

  it('hears why a game starts, and which moves are played again', async () => {
    const board = await mount({ seed: '1', 'auto-foundation': '' });
    board.move(DRAW);
    board.undo();
    board.redo();
    board.load(board.save());
    board.restart();
    await board.newGame({ seed: '2' });
    expect(board.heardOf('move').map(({ redo }) => redo)).to.deep.equal([false, false, true, true]);
    expect(board.heardOf('start').map(({ cause }) => cause)).to.deep.equal(['deal', 'resume', 'restart', 'deal']);
  });

  it('hears what is open, with no gap between the menu and its dialog', async () => {
    const board = await mount();
    const states = detailsOf(board, 'state');
    await clickButton(board, 'Rules');
    expect(board.openView).to.equal('rules');
    await press('Escape');
    expect(states.map(({ openView }) => openView)).to.deep.equal(['menu', 'rules', null]);
  });

  it('follows the sound, and switches it whatever the player chose', async () => {
    const board = await mount({ seed: '1', theme: 'dark', 'storage-key': 'site' });
    const heard = detailsOf(board, 'settings');
    await changeSetting(board, 'Sound');
    expect(heard).to.deep.equal([{ ...DEFAULT_SETTINGS, theme: 'dark', sound: true }]);
    board.changeSettings({ sound: false });
    board.changeSettings({ sound: false });
    board.theme = 'light';
    expect(board.settings).to.include({ sound: false, theme: 'light' });
    await board.updateComplete;
    expect(heard.map(({ sound, theme }) => `${sound} ${theme}`)).to.deep.equal([
      'true dark',
      'false dark',
      'false light',
    ]);
    board.remove();
    expect((await mount({ seed: '1', sound: '', 'storage-key': 'site' })).settings.sound).to.equal(false);
  });

  it('is refused a bad setting or view by name, and nothing changes', async () => {
    const board = await mount();
    expect(() => board.changeSettings({ sound: true, music: true })).to.throw(/Unknown setting "music"/);
    expect(() => board.changeSettings({ sound: 'on' })).to.throw(/"sound" cannot be "on"/);
    expect(() => board.changeSettings('sound')).to.throw(TypeError);
    expect(() => board.open('help')).to.throw(/Unknown view "help". Use one of: rules/);
    expect([board.settings, board.openView]).to.deep.equal([DEFAULT_SETTINGS, null]);
  });

  it('opens each view whatever the controls, and gets the focus back', async () => {
    const board = await mount({ seed: '1', controls: 'none' }, { height: 480 });
    const own = Object.assign(document.createElement('button'), { textContent: 'Open' });
    board.before(own);
    for (const view of ['rules', 'settings', 'statistics', 'games', 'pause']) {
      own.onclick = () => board.open(view);
      await clickOn(own);
      expect(!!find(board, view === 'pause' ? '[part="paused"] button' : `dialog.${view}`), view).to.equal(true);
      await press('Escape');
      expect([board.openView, document.activeElement === own]).to.deep.equal([null, true]);
    }
    expect(find(board, '[part="toolbar"]')).to.equal(null);
  });

  it('gives a view the focus when it is opened a second time', async () => {
    const board = await mount({ seed: '1' }, { height: 480 });
    const own = Object.assign(document.createElement('button'), { textContent: 'Rules' });
    own.onclick = () => board.open('rules');
    board.before(own);
    await clickOn(own);
    await clickOn(own);
    await press('Escape');
    expect([board.openView, document.activeElement === own]).to.deep.equal([null, true]);
  });

  it('opens a choice of games that works, through its question too', async () => {
    const board = await mount({ seed: '1', controls: 'none', deals: 'any' });
    board.move(DRAW);
    board.open('games');
    await board.updateComplete;
    await clickButton(board, 'New game');
    expect(board.openView).to.equal('question');
    await clickButton(board, 'Give it up');
    expect([board.game.moves, board.openView]).to.deep.equal([0, null]);
  });

  it('has the game wait for an advert, and say so, apart from its own pause', async () => {
    const board = await mount();
    await Object.assign(board, { awaitsAdvert: true }).updateComplete;
    expect([textOf(find(board, '[part="paused"]')), board.paused]).to.deep.equal(['Waiting for the advert…', false]);
    await Object.assign(board, { paused: true, awaitsAdvert: false }).updateComplete;
    expect(textOf(find(board, '[part="paused"]'))).to.equal('Paused');
    await Object.assign(board, { paused: false }).updateComplete;
    expect(heardNames(board)).to.deep.equal(['start', 'pause', 'resume']);
  });
});

describe('help that the host holds back', () => {
  it('is asked for from the bar, the keys, the menu and the notices, and is not given', async () => {
    const board = await mountGame(games.lost[0]);
    const asked = detailsOf(board, 'before-help', { cancels: true });
    await clickButton(board, 'Hint');
    await press('h');
    for (const name of ['Can I still win?', 'What went wrong?', 'Go back to a winnable position']) {
      await clickButton(board, name);
    }
    expect(asked.map(({ kind }) => kind)).to.deep.equal(['hint', 'hint', 'check', 'review', 'rewind']);
    expect(asked[0]).to.include({ status: 'lost', hints: 0 });
    expect(board.game).to.include({ hints: 0, undos: 0 });
  });

  it('leaves the keys working after the advert has taken the focus', async () => {
    const board = await mount();
    const advert = board.parentNode.appendChild(document.createElement('dialog'));
    board.addEventListener('solitaire-before-help', (event) => {
      event.preventDefault();
      board.awaitsAdvert = true;
      advert.showModal();
    });
    await clickPile(board, 'stock');
    await press('h');
    expect(board.shadowRoot.activeElement).to.equal(null);
    advert.remove();
    await Object.assign(board, { awaitsAdvert: false }).updateComplete;
    await press('d');
    expect(board.game.moves).to.equal(2);
  });

  it('is granted by the methods, which ask nobody', async () => {
    const { record, move } = fatalMoment();
    const board = await mountGame({ ...record, moves: [...record.moves, move] });
    const asked = detailsOf(board, 'before-help', { cancels: true });
    expect(await board.review()).to.equal(true);
    await board.updateComplete;
    expect(notice(board)).to.include('The game was lost at move');
    board.awaitsAdvert = true;
    expect(await board.rewind()).to.equal(true);
    expect([board.game.moves, asked]).to.deep.equal([record.moves.length, []]);
  });

  it('finds nothing wrong in a game that can still be won', async () => {
    const board = await mountGame(upTo(wonGame(ONE_DECK), -20));
    expect([await board.review(), await board.rewind(), board.game.undos]).to.deep.equal([false, false, 0]);
    await waitUntil(() => notice(board) === 'Yes, this game can still be won.');
    expect(button(board, 'Go back to a winnable position')).to.equal(undefined);
  });
});

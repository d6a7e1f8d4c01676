import { expect } from '@open-wc/testing';
import {
  button,
  choose,
  clickButton,
  clickOn,
  clickPile,
  find,
  findAll,
  focused,
  heardNames,
  mount,
  mountGame,
  pile,
  replace,
  textOf,
} from '../support/board.js';
import { DRAW, games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { press, type } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const inProgress = upTo(wonGame(SHOULDER), 10);
const tools = (board) => findAll(board, '[part="toolbar"] button').map((tool) => tool.getAttribute('aria-label'));

describe('the toolbar', () => {
  it('undoes and redoes', async () => {
    const board = await mountGame(inProgress);
    expect(button(board, 'Redo').getAttribute('aria-disabled')).to.equal('true');
    await clickButton(board, 'Undo');
    await clickButton(board, 'Redo');
    expect(heardNames(board)).to.deep.equal(['undo', 'move']);
  });

  it('deals at once where nothing would be lost', async () => {
    const board = await mount({ seed: '1', deals: 'any' });
    await clickButton(board, 'New game');
    await choose(board, find(board, 'select'), LITTLE);
    expect(heardNames(board)).to.deep.equal(['start', 'before-new', 'start', 'before-new', 'start']);
    expect(board.game.variant).to.equal(LITTLE);
  });

  for (const name of ['New game', 'Restart']) {
    it(`asks before ${name} throws a game away, and a second Enter keeps it`, async () => {
      const board = await mountGame(inProgress, { deals: 'any' });
      button(board, name).focus();
      await press('Enter');
      expect(textOf(find(board, 'dialog h2'))).to.equal('Give up this game?');
      await press('Enter');
      expect(board.game.moves).to.equal(10);
      expect(focused(board)).to.equal(button(board, name));
      await press('Enter');
      await clickButton(board, 'Give it up');
      expect(board.game.moves).to.equal(0);
      expect(board.game.seed === '1').to.equal(name === 'Restart');
      expect(heardNames(board).slice(2)).to.deep.equal([
        'pause',
        ...(name === 'Restart' ? [] : ['before-new']),
        'resume',
        'start',
      ]);
    });
  }

  it('shows the variant in play again when the player thinks better of a change', async () => {
    const board = await mountGame(inProgress);
    await choose(board, find(board, 'select'), LITTLE);
    await press('Escape');
    expect([find(board, 'select').value, board.game.moves]).to.deep.equal([SHOULDER, 10]);
  });

  it('lets a portal hold a new deal back', async () => {
    const board = await mount({ seed: '1', deals: 'any' });
    board.addEventListener('solitaire-before-new', (event) => event.preventDefault());
    await choose(board, find(board, 'select'), LITTLE);
    expect([board.game.variant, find(board, 'select').value]).to.deep.equal([SHOULDER, SHOULDER]);
    await board.newGame(board.heardOf('before-new')[0].request);
    await board.updateComplete;
    expect(heardNames(board)).to.deep.equal(['start', 'before-new', 'start']);
    expect([board.game.variant, find(board, 'select').value]).to.deep.equal([LITTLE, LITTLE]);
    await board.newGame({ variant: SHOULDER });
    await board.updateComplete;
    expect(find(board, 'select').value).to.equal(SHOULDER);
  });

  it('says nothing of resuming to a portal that pauses for its advert', async () => {
    const board = await mountGame(inProgress);
    board.addEventListener('solitaire-before-new', (event) => (event.preventDefault(), (board.paused = true)));
    await clickButton(board, 'New game');
    await clickButton(board, 'Give it up');
    expect(heardNames(board)).to.deep.equal(['pause', 'before-new']);
    expect(find(board, 'dialog')).to.equal(null);
  });

  it('opens the variant menu on an arrow key, instead of dealing', async () => {
    const board = await mount();
    const opened = [];
    replace(HTMLSelectElement.prototype, 'showPicker', { value: () => opened.push(true) });
    find(board, 'select').focus();
    await press('ArrowDown');
    expect([opened, heardNames(board)]).to.deep.equal([[true], ['start']]);
  });

  it('goes to full screen and back, and offers that only where it is allowed', async () => {
    const board = await mount();
    await clickButton(board, 'Full screen');
    await waitUntil(() => document.fullscreenElement === board && board.offsetWidth === innerWidth);
    button(board, 'Full screen').click();
    await waitUntil(() => !document.fullscreenElement);
    replace(document, 'fullscreenEnabled', { value: false });
    expect(tools(await mount()))
      .to.include('Rules')
      .and.not.include('Full screen');
  });
});

describe('dialogs', () => {
  it('stop the clock and the board, but not the page', async () => {
    const board = await mount();
    const clock = fakeClock();
    board.move(DRAW);
    await clickButton(board, 'Rules');
    clock.tick(5000);
    await press('d');
    expect(find(board, 'dialog').matches(':modal')).to.equal(false);
    await clickButton(board, 'Close');
    expect(board.game).to.include({ moves: 1, elapsedMs: 0 });
    expect(heardNames(board)).to.deep.equal(['start', 'move', 'pause', 'resume']);
  });

  it('explain the variant in play, and the keys', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    await clickButton(board, 'Rules');
    expect(textOf(find(board, 'dialog')))
      .to.include('Aces go up by themselves')
      .and.include('D Draw');
    board.variant = SHOULDER;
    await board.updateComplete;
    expect(textOf(find(board, 'dialog')))
      .to.include('takes only the waste card')
      .and.not.include('Aces go up');
  });

  it('deal a typed seed, in which letters are no shortcuts', async () => {
    const board = await mount();
    await clickOn(find(board, '[part="seed"]'));
    await clickOn(find(board, '#other'));
    find(board, '#other').value = 'x'.repeat(257);
    await press('Enter');
    expect(textOf(find(board, 'dialog [role="status"]'))).to.equal('A seed has up to 256 characters.');
    find(board, '#other').value = '';
    await type('<b>drum');
    await press('Enter');
    expect(board.game).to.include({ seed: '<b>drum', moves: 0 });
    expect(textOf(find(board, '[part="seed"] b'))).to.equal('<b>drum');
    expect(find(board, 'dialog')).to.equal(null);
  });

  it('deal today’s game', async () => {
    fakeClock({ now: new Date(2027, 2, 4) });
    const board = await mount({ seed: '1', deals: 'any' });
    await clickOn(find(board, '[part="seed"]'));
    await clickButton(board, 'Today’s deal');
    expect(board.game.seed).to.equal('2027-03-04');
  });

  it('copy the seed, or select it where there is no clipboard', async () => {
    const board = await mount({ seed: 'jena' });
    const copied = [];
    replace(navigator, 'clipboard', { value: { writeText: async (text) => copied.push(text) } });
    await clickOn(find(board, '[part="seed"]'));
    await clickButton(board, 'Copy');
    expect(copied).to.deep.equal(['jena']);
    replace(navigator, 'clipboard', { value: undefined });
    await clickButton(board, 'Copy');
    expect(focused(board)).to.include({ value: 'jena', selectionStart: 0, selectionEnd: 4 });
  });
});

describe('controls', () => {
  it('lists what is offered, as people type it', async () => {
    expect(tools(await mount({ seed: '1', controls: 'Undo, full screen' }))).to.deep.equal([
      'Undo',
      'Redo',
      'Full screen',
    ]);
    expect(tools(await mount({ seed: '1', controls: '' }))).to.have.length(9);
  });

  it('gives no hints back for a mistyped word', async () => {
    const board = await mount({ seed: '1', controls: 'rules udno' });
    expect(tools(board)).to.deep.equal(['Rules']);
    expect(board.heardOf('error')[0].message).to.include('"udno"');
  });

  it('removes shortcuts and other ways in, but binds no method', async () => {
    const board = await mountGame(games.lost[0], { controls: 'none' });
    expect(findAll(board, 'select, button:not([data-pile], .spoken, .close)')).to.deep.equal([]);
    pile(board, 'stock').focus();
    for (const key of ['u', 'Control+z', 'h']) await press(key);
    expect(board.game).to.include({ undos: 0, hints: 0 });
    expect(board.undo()).to.equal(true);
    await press('r');
    expect(board.game.status).to.equal('playing');
  });

  it('closes a dialog that is no longer offered', async () => {
    const board = await mount();
    await clickButton(board, 'Settings');
    board.controls = 'undo';
    await board.updateComplete;
    expect(find(board, 'dialog')).to.equal(null);
    expect(heardNames(board).at(-1)).to.equal('resume');
  });
});

describe('paused', () => {
  it('stops the player but not the host, and gives the focus back', async () => {
    const board = await mountGame(inProgress);
    pile(board, 't3').focus();
    board.paused = true;
    await board.updateComplete;
    for (const key of ['d', 'u', 'Enter']) await press(key);
    await clickPile(board, 'stock');
    await clickButton(board, 'Undo');
    expect(board.move(DRAW)).to.equal(true);
    board.paused = false;
    await board.updateComplete;
    expect(heardNames(board)).to.deep.equal(['pause', 'move', 'resume']);
    expect(focused(board)).to.equal(pile(board, 't3'));
  });

  it('and a dialog together make one pause', async () => {
    const board = await mount();
    await clickButton(board, 'Rules');
    for (const paused of [true, false]) await Object.assign(board, { paused }).updateComplete;
    await press('Escape');
    expect(heardNames(board)).to.deep.equal(['start', 'pause', 'resume']);
  });
});

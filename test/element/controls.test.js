import { expect } from '@open-wc/testing';
import {
  button,
  chooseVariant,
  clickButton,
  clickOn,
  clickPile,
  find,
  findAll,
  focused,
  heardNames,
  middle,
  mount,
  mountGame,
  nameOf,
  openSeed,
  pile,
  reach,
  replace,
  stopInputTime,
  textOf,
} from '../support/board.js';
import { DRAW, games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { mouse, press, type } from '../support/input.js';
import { fakeClock, waitUntil } from '../support/time.js';

const inProgress = upTo(wonGame(SHOULDER), 10);
const tools = (board) => findAll(board, '[part="toolbar"] button').map(nameOf);

async function menuItems(board) {
  button(board, 'Menu').click();
  await board.updateComplete;
  return findAll(board, '[role="menuitem"]').map(nameOf);
}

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
    await chooseVariant(board, LITTLE);
    expect(heardNames(board)).to.deep.equal(['start', 'before-new', 'start', 'pause', 'before-new', 'resume', 'start']);
    expect(board.game.variant).to.equal(LITTLE);
  });

  for (const name of ['New game', 'Restart']) {
    it(`asks before ${name} throws a game away, and a second Enter keeps it`, async () => {
      const board = await mountGame(inProgress, { deals: 'any' });
      (await reach(board, name)).focus();
      await press('Enter');
      expect(textOf(find(board, 'dialog h2'))).to.equal('Give up this game?');
      await press('Enter');
      expect(board.game.moves).to.equal(10);
      expect(nameOf(focused(board))).to.equal(name === 'Restart' ? 'Menu' : name);
      await clickButton(board, name);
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

  it('lets a portal hold a new deal back', async () => {
    const board = await mount({ seed: '1', deals: 'any' });
    const named = () => [board.game.variant, textOf(find(board, '[part="variant"]'))];
    board.addEventListener('solitaire-before-new', (event) => event.preventDefault());
    await chooseVariant(board, LITTLE);
    expect(named()).to.deep.equal([SHOULDER, 'Napoleon’s Shoulder']);
    await board.newGame(board.heardOf('before-new')[0].request);
    await board.updateComplete;
    expect(heardNames(board)).to.deep.equal(['start', 'pause', 'before-new', 'resume', 'start']);
    expect(named()).to.deep.equal([LITTLE, 'Little Napoleon']);
  });

  it('says nothing of resuming to a portal that pauses for its advert', async () => {
    const board = await mountGame(inProgress);
    board.addEventListener('solitaire-before-new', (event) => (event.preventDefault(), (board.paused = true)));
    await clickButton(board, 'New game');
    await clickButton(board, 'Give it up');
    expect(heardNames(board)).to.deep.equal(['pause', 'before-new']);
    expect(find(board, 'dialog')).to.equal(null);
  });

  it('goes to full screen and back under a label that follows, and offers that only where it is allowed', async () => {
    const board = await mount();
    await clickButton(board, 'Full screen');
    await waitUntil(() => document.fullscreenElement === board && board.offsetWidth === innerWidth);
    button(board, 'Menu').click();
    await waitUntil(() => button(board, 'Leave full screen'));
    button(board, 'Leave full screen').click();
    await waitUntil(() => !document.fullscreenElement);
    await board.updateComplete;
    expect(await menuItems(board)).to.include('Full screen');
    replace(document, 'fullscreenEnabled', { value: false });
    expect(await menuItems(await mount()))
      .to.include('Rules')
      .and.not.include('Full screen');
  });

  it('of a phone has a few labelled tools along the lower edge', async () => {
    const board = await mount({ seed: '1' }, { width: 320 });
    const shown = findAll(board, '[part="toolbar"] button').filter(({ offsetParent }) => offsetParent);
    expect(shown.map(({ innerText }) => innerText.trim())).to.deep.equal(['New game', 'Today', 'Undo', 'Hint', 'Menu']);
    for (const tool of shown) {
      const { bottom, width, height } = tool.getBoundingClientRect();
      expect(bottom).to.equal(board.getBoundingClientRect().bottom);
      expect(Math.min(width, height)).to.be.at.least(43);
    }
    board.move(DRAW);
    board.undo();
    await clickButton(board, 'Redo');
    expect(board.game.moves).to.equal(1);
  });
});

describe('the menu', () => {
  it('is walked by arrow keys, gives the focus back, and is no pause', async () => {
    const board = await mountGame(inProgress);
    button(board, 'Menu').focus();
    const walked = [];
    for (const key of ['Enter', 'ArrowDown', 'ArrowDown', 'Home', 'ArrowUp', 'Escape']) {
      await press(key);
      walked.push(nameOf(focused(board)));
    }
    const first = 'Choose a game';
    expect(walked).to.deep.equal([first, 'Look through the waste', 'Restart', first, 'Full screen', 'Menu']);
    expect([find(board, '[part="menu"]'), board.heard]).to.deep.equal([null, []]);
  });

  it('closes on a click beside it, which plays nothing, and on Tab', async () => {
    const board = await mount();
    await clickButton(board, 'Menu');
    await clickPile(board, 'stock');
    expect([find(board, '[part="menu"]'), board.game.moves]).to.deep.equal([null, 0]);
    await clickButton(board, 'Menu');
    await press('Tab');
    expect([find(board, '[part="menu"]'), nameOf(focused(board))]).to.deep.equal([null, 'Menu']);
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
    await openSeed(board);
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

  it('are not answered by the double click that raised them', async () => {
    const board = await mountGame(inProgress, { deals: 'any' }, { width: 360 });
    const wait = stopInputTime();
    await clickButton(board, 'Statistics');
    const point = middle(button(board, 'Reset statistics'));
    await mouse.click(...point);
    // Wherever the answer comes to lie, the worst case is under the pointer.
    const answer = button(board, 'Yes, erase them');
    answer.closest('dialog').style.translate = middle(answer)
      .map((at, axis) => `${point[axis] - at}px`)
      .join(' ');
    wait(200);
    await mouse.click(...point);
    expect(answer.isConnected).to.equal(true);
    wait();
    await mouse.click(...point);
    expect(answer.isConnected).to.equal(false);
  });

  it('have no field whose small type would make an iPhone zoom', async () => {
    const board = await mount({ seed: '1' }, { width: 360 });
    const sizes = () =>
      findAll(board, 'select, input:not([type="checkbox"])').map((field) =>
        parseFloat(getComputedStyle(field).fontSize),
      );
    await openSeed(board);
    const ofSeed = sizes();
    await press('Escape');
    await clickButton(board, 'Settings');
    for (const each of [ofSeed, sizes()]) expect(Math.min(...each)).to.be.within(16, 20);
  });

  it('deal today’s game', async () => {
    fakeClock({ now: new Date(2027, 2, 4) });
    const board = await mount({ seed: '1', deals: 'any' });
    await clickButton(board, 'Today');
    expect(board.game.seed).to.equal('2027-03-04');
  });

  it('copy the seed, or select it where there is no clipboard', async () => {
    const board = await mount({ seed: 'jena' });
    const copied = [];
    replace(navigator, 'clipboard', { value: { writeText: async (text) => copied.push(text) } });
    await openSeed(board);
    await clickButton(board, 'Copy');
    expect(copied).to.deep.equal(['napoleons-shoulder/jena']);
    replace(navigator, 'clipboard', { value: undefined });
    await clickButton(board, 'Copy');
    expect(focused(board)).to.include({ value: copied[0], selectionStart: 0, selectionEnd: copied[0].length });
  });
});

describe('controls', () => {
  it('lists what is offered, as people type it', async () => {
    expect(tools(await mount({ seed: '1', controls: 'Undo, full screen' }))).to.deep.equal([
      'Undo',
      'Redo',
      'Full screen',
    ]);
    const board = await mount({ seed: '1', controls: '' });
    expect(tools(board)).to.deep.equal(['New game', 'Today', 'Undo', 'Redo', 'Hint', 'Menu']);
    expect(await menuItems(board)).to.include.members([
      'Restart',
      'Can I still win?',
      'Pause',
      'Rules',
      'Statistics',
      'Settings',
    ]);
    const withoutPause = await mount({ seed: '1', controls: 'new undo rules' });
    expect(await menuItems(withoutPause))
      .to.include('Rules')
      .and.not.include('Pause');
  });

  it('gives no hints back for a mistyped word', async () => {
    const board = await mount({ seed: '1', controls: 'rules udno' });
    expect(tools(board)).to.deep.equal(['Rules']);
    expect(board.heardOf('error')[0].message).to.include('"udno"');
  });

  it('removes shortcuts and other ways in, but binds no method', async () => {
    const board = await mountGame(games.lost[0], { controls: 'none' });
    expect(findAll(board, 'select, button:not([data-pile], .spoken, .close, .waste-count)')).to.deep.equal([]);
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

  it('hides the cards, the waste’s list too', async () => {
    const board = await mountGame(inProgress);
    await clickButton(board, 'Look through the waste');
    const seen = () =>
      findAll(board, '.face, .index').filter((face) => getComputedStyle(face).visibility === 'visible');
    expect(seen().length).to.be.above(40);
    await Object.assign(board, { paused: true }).updateComplete;
    expect([seen().length, button(board, 'Resume')]).to.deep.equal([0, undefined]);
  });

  it('by the player hides the cards and stops the clock, until the player resumes', async () => {
    const board = await mount();
    const clock = fakeClock();
    const visibility = () => getComputedStyle(find(board, '.face')).visibility;
    board.move(DRAW);
    await clickButton(board, 'Pause');
    clock.tick(5000);
    await press('d');
    expect([visibility(), nameOf(focused(board))]).to.deep.equal(['hidden', 'Resume']);
    await press('Enter');
    clock.tick(1000);
    expect(board.game).to.include({ moves: 1, elapsedMs: 1000 });
    expect([visibility(), heardNames(board)]).to.deep.equal(['visible', ['start', 'move', 'pause', 'resume']]);
  });

  it('and a dialog together make one pause', async () => {
    const board = await mount();
    await clickButton(board, 'Rules');
    for (const paused of [true, false]) await Object.assign(board, { paused }).updateComplete;
    await press('Escape');
    expect(heardNames(board)).to.deep.equal(['start', 'pause', 'resume']);
  });
});

import { expect } from '@open-wc/testing';
import { variants } from '../../src/engine/index.ts';
import { en } from '../../src/i18n/en.ts';
import '../../src/i18n/locales/de.ts';
import { chooseVariant, clickOn, find, findAll, middle, mount, openGames, textOf } from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, VARIANTS } from '../support/games.js';
import { mouse, press } from '../support/input.js';

const idOf = (name) => VARIANTS.find((variant) => en.variants[variant] === textOf(name));
const offered = (board, within = '') => findAll(board, `${within} .choice .name`).map(idOf);
const focused = (board) => board.shadowRoot.activeElement;

async function openMenu(attributes, box) {
  const board = await mount({ seed: '1', deals: 'any', ...attributes }, box);
  await openGames(board);
  return board;
}

describe('the menu of games', () => {
  it('leads with Shoulder, Little Napoleon and the game in play, and folds the rest away', async () => {
    const board = await openMenu({ variant: 'maria' });
    expect(offered(board, '.rows >')).to.deep.equal([SHOULDER, LITTLE, 'maria']);
    expect(offered(board)).to.have.members(VARIANTS);
    expect(find(board, '.more').open).to.equal(false);
    expect(textOf(find(board, '.row[aria-current]'))).to.equal('Maria 9 piles of 4, alternate colours');
  });

  it('lets the keyboard read a game’s rules, and then choose it', async () => {
    const board = await openMenu();
    find(board, '.more > summary').focus();
    for (const key of ['Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await press(key);
    expect(focused(board).getAttribute('aria-label')).to.equal('Rules: Forty Thieves');
    expect(findAll(board, '.choice [open] li').map(textOf)).to.deep.equal(en.rules(variants['forty-thieves']));
    expect(board.game.variant).to.equal(SHOULDER);
    await expect(board).to.be.accessible();
    focused(board).closest('.choice').querySelector('button').focus();
    await press('Enter');
    expect([board.game.variant, find(board, 'dialog')]).to.deep.equal(['forty-thieves', null]);
  });

  it('takes the second click of a double click for no choice', async () => {
    const board = await openMenu();
    await mouse.click(...middle(find(board, '.more > summary')));
    find(board, '.more .row').dispatchEvent(new MouseEvent('click', { detail: 2 }));
    expect([board.game.variant, find(board, '.more').open]).to.deep.equal([SHOULDER, true]);
  });

  it('has no rules where the host has left them out', async () => {
    expect(find(await openMenu({ controls: 'variant' }), '.choice details')).to.equal(null);
  });

  it('keeps an unfinished game of every variant, and all of it fits a phone', async () => {
    const board = await mount({ seed: '1', lang: 'de' }, { width: 320, height: 560 });
    for (const variant of VARIANTS) {
      await board.newGame({ variant, seed: '2027-03-04-12' });
      board.move(DRAW);
    }
    await openGames(board);
    for (const details of findAll(board, 'dialog details')) details.open = true;
    expect(findAll(board, '.rows:last-child .row')).to.have.length(VARIANTS.length - 1);
    const spilling = findAll(board, 'dialog .content, .row').filter((node) => node.scrollWidth > node.clientWidth);
    expect(spilling.map(textOf)).to.deep.equal([]);
    for (const book of findAll(board, '.choice summary')) {
      const row = book.closest('.choice').querySelector('.row');
      expect(row.getBoundingClientRect().right).to.be.at.most(book.getBoundingClientRect().left);
    }
  });
});

describe('variants', () => {
  for (const [value, expected, fault] of [
    ['Forty Thieves, Joséphine,', ['forty-thieves', 'josephine']],
    ['”indian; 40 thieves, indian”', ['indian', 'forty-thieves']],
    ['maria forty-thieves', ['maria', 'forty-thieves']],
    [
      ['streets', 'forty-thieves'],
      ['streets', 'forty-thieves'],
    ],
    ['maria', ['maria', 'forty-thieves']],
    ['Double Limited, big forty', ['forty-thieves'], /"Double Limited".*indian/],
    ['klondike', VARIANTS, /"klondike"/],
    ['All', VARIANTS],
    [null, VARIANTS],
  ]) {
    it(`reads ${JSON.stringify(value)}`, async () => {
      const board = await openMenu({ variant: 'forty-thieves', variants: 'limited' });
      board.variants = value;
      await board.updateComplete;
      if (expected === VARIANTS) expect(offered(board)).to.have.members(VARIANTS);
      else expect(offered(board)).to.deep.equal(expected);
      const errors = board.heardOf('error');
      expect(errors.map(({ code }) => code)).to.deep.equal(fault ? ['invalid-attribute'] : []);
      if (fault) expect(errors[0].message).to.match(fault);
      expect(board.heardOf('start')).to.have.length(1);
    });
  }

  it('keeps the way back to the page’s own game, and lists no unfinished game of another', async () => {
    const board = await mount({ seed: '1', deals: 'any', variants: 'maria' });
    board.move(DRAW);
    await board.newGame({ variant: 'indian', seed: '1' });
    board.move(DRAW);
    await chooseVariant(board, 'maria');
    await openGames(board);
    expect(offered(board)).to.deep.equal(['maria', SHOULDER]);
    const unfinished = findAll(board, '.rows:last-child .name');
    expect(unfinished.map(idOf)).to.deep.equal([SHOULDER]);
    await clickOn(unfinished[0]);
    expect([board.game.variant, board.game.moves, board.unfinished.length]).to.deep.equal([SHOULDER, 1, 2]);
  });
});

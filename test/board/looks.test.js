import { expect } from '@open-wc/testing';
import { fatalMoment } from '../support/advice.js';
import {
  button,
  cardAt,
  clickButton,
  find,
  findAll,
  mount,
  mountGame,
  notice,
  pile,
  rankBox,
  setPageHidden,
  textOf,
} from '../support/board.js';
import { games, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { emulateMedia, supports } from '../support/input.js';
import { sweep } from '../support/sweep.js';
import { fakeClock, waitUntil } from '../support/time.js';

await import('../../node_modules/axe-core/axe.min.js');

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const midGame = upTo(wonGame(LITTLE), 90);
const style = (element) => getComputedStyle(element);

const DAY_MS = 86_400_000;
let clock;

async function press(board, ...names) {
  for (const name of names) {
    button(board, name).click();
    await board.updateComplete;
  }
}

async function expectAccessible(board, scene) {
  await board.updateComplete;
  const { violations, passes } = await window.axe.run(board, { runOnly: WCAG, resultTypes: ['violations'] });
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
  );
  expect(found, `${scene}: ${found[0]}`).to.deep.equal([]);
  expect(passes.length).to.be.above(0);
  board.parentNode.hidden = true;
}

const SCENES = {
  'a held card': (board) => pile(board, 't2').click(),
  'a refusal': (board) => pile(board, 'waste').click(),
  'a card that is found': (board) => pile(board, 'f1').click(),
  'a hint with its arrow, on dimmed cards': async (board) => {
    await press(board, 'Menu', 'Settings');
    findAll(board, '.setting input').forEach((box, index) => index > 2 && box.click());
    await press(board, 'Close');
    await board.hint();
    expect([find(board, '.arrow'), find(board, '.dim')]).to.not.include(null);
  },
  'the menu': (board) => press(board, 'Menu'),
  'the waste': (board) => press(board, 'Menu', 'Look through the waste'),
  rules: (board) => press(board, 'Menu', 'Rules'),
  settings: (board) => press(board, 'Menu', 'Settings'),
  'the games, with calendar and seed': async (board) => {
    await press(board, 'Today', 'Menu', 'Choose a game');
    for (const details of findAll(board, 'details')) details.open = true;
    expect(textOf(find(board, 'dialog'))).to.include('Unfinished games');
  },
  statistics: (board) => press(board, 'Menu', 'Statistics'),
  'the question before a reset': (board) => press(board, 'Menu', 'Statistics', 'Reset statistics'),
  'a question': (board) => press(board, 'New game'),
  'the player’s pause': (board) => press(board, 'Menu', 'Pause'),
  'an offer': async (board) => {
    await press(board, 'Today');
    clock.setSystemTime(Date.now() + DAY_MS);
    setPageHidden(false);
    await waitUntil(() => find(board, '.offer'));
  },
  'a pause': (board) => (board.paused = true),
  'a fault': (board) => (board.variant = 'whist'),
  finish: (board) => board.load(upTo(wonGame(SHOULDER), -5)),
  'a win': (board) => board.load(wonGame(SHOULDER)),
  'a loss': (board) => board.load(games.lost[0]),
  'a "no" with its way back': async (board) => {
    const { record, move } = fatalMoment();
    board.load({ ...record, moves: [...record.moves, move] });
    expect(await board.check()).to.equal('lost');
  },
  'what went wrong': async (board) => {
    await SCENES['a "no" with its way back'](board);
    for (let move; (move = await board.hint());) board.move(move);
    await waitUntil(() => button(board, 'What went wrong?'));
    await press(board, 'What went wrong?');
    await waitUntil(() => notice(board).includes('was lost at move'));
  },
};

function contrast(...colours) {
  const [dark, light] = colours
    .map((colour) => colour.match(/[\d.]+/g).map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

describe('themes', () => {
  it('have no axe violation in play, in the menu or in a dialog', async () => {
    for (const scene of ['a held card', 'the menu', 'settings']) {
      const board = await mountGame(midGame, {}, { width: 320 });
      await SCENES[scene](board);
      await expectAccessible(board, scene);
    }
  });

  for (const [theme, width, height] of [
    ['auto', 320],
    ['felt', 760],
    ['light', 360],
    ['dark', 640, 360],
  ]) {
    sweep(`${theme} has no axe violation, in any dialog or state`, async function () {
      this.timeout(300_000);
      clock = fakeClock({ toFake: ['Date'] });
      const fresh = await mount({ seed: '1', theme }, { width, height });
      await waitUntil(() => find(fresh, '[part="intro"]'));
      await expectAccessible(fresh, 'the first words');
      for (const [scene, arrange] of Object.entries(SCENES)) {
        const board = await mountGame(midGame, { theme, deals: 'any' }, { width, height });
        await arrange(board);
        await expectAccessible(board, scene);
      }
    });

    // axe cannot judge text on cards that overlap, nor rings.
    it(`${theme} has contrast on its cards and round them`, async () => {
      const board = await mount({ seed: '1', theme });
      find(board, '.frame').classList.add('four-colours');
      for (const face of findAll(board, '[data-card] .face')) {
        expect(contrast(style(face).color, style(face).backgroundColor)).to.be.at.least(4.5);
      }
      const probe = find(board, '.probe');
      for (const ring of ['--accent', '--hint', '--text']) {
        probe.style.color = `var(${ring})`;
        expect(contrast(style(probe).color, style(find(board, '.table')).backgroundColor), ring).to.be.at.least(3);
      }
    });
  }

  it('draw their own menus, which WebKit would paint white under any text', async () => {
    const board = await mount({ seed: '1', theme: 'dark' });
    await clickButton(board, 'Settings');
    const menus = findAll(board, 'select').map(style);
    expect([...new Set(menus.map(({ appearance }) => appearance))]).to.deep.equal(['none']);
    for (const { color, backgroundColor, backgroundImage } of menus) {
      expect(contrast(color, backgroundColor)).to.be.at.least(4.5);
      expect(backgroundImage, 'the arrow').to.include('linear-gradient');
    }
  });

  it('auto is felt by day and dark by night', async function () {
    if (!supports.emulateMedia) this.skip();
    const colours = async (theme) => {
      const board = await mount({ seed: '1', theme });
      return ['.table', '.toolbar', '.back', '.hearts .face'].map(
        (selector) => style(find(board, selector)).backgroundColor,
      );
    };
    await emulateMedia({ colorScheme: 'light' });
    expect(await colours('auto')).to.deep.equal(await colours('felt'));
    await emulateMedia({ colorScheme: 'dark' });
    expect(await colours('auto'))
      .to.deep.equal(await colours('dark'))
      .and.not.deep.equal(await colours('felt'));
    await emulateMedia();
  });

  it('keep suits and rings apart in forced colours', async function () {
    if (!supports.emulateMedia) this.skip();
    await emulateMedia({ forcedColors: 'active' });
    const board = await mount();
    pile(board, 't5').click();
    await board.updateComplete;
    expect(style(find(board, '.hearts .face')).color).to.not.equal(style(find(board, '.spades .face')).color);
    expect(style(find(board, '.target .slot')).boxShadow).to.include('3px');
    await emulateMedia();
  });
});

describe('hosts', () => {
  it('restyle through properties set on an ancestor, and through parts', async () => {
    const board = await mount(
      { seed: '1', theme: 'dark' },
      { around: '--solitaire-background:#010203;--solitaire-red:#040506' },
    );
    board.before(Object.assign(document.createElement('style'), { textContent: '::part(card-back){opacity:.5}' }));
    expect(style(find(board, '.table')).backgroundColor).to.equal('rgb(1, 2, 3)');
    expect(style(find(board, '.diamonds .face')).color).to.equal('rgb(4, 5, 6)');
    expect(style(find(board, '.back')).opacity).to.equal('0.5');
  });

  it('find every documented property in the styles, and no other', async () => {
    const { modules } = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();
    const { cssProperties } = modules.flatMap(({ declarations }) => declarations).find(({ tagName }) => tagName);
    const used = customElements
      .get('napoleon-solitaire')
      .styles.join('')
      .match(/--solitaire-[\w-]+/g);
    // The layout reads this one, since the numbers need room.
    const styled = cssProperties.map(({ name }) => name).filter((name) => name !== '--solitaire-pile-numbers');
    expect([...new Set(used)]).to.have.members(styled);
  });
});

it('draws suits as SVG beside the rank, never as characters', async () => {
  const board = await mount();
  const card = cardAt(board, 't1');
  expect(textOf(card)).to.equal('8');
  const [rank, suit] = [rankBox(card), card.querySelector('svg.suit').getBoundingClientRect()];
  expect(rank.left - card.getBoundingClientRect().left).to.be.within(1, card.offsetWidth / 10);
  expect(suit.left).to.be.above(rank.right);
  expect(suit.top + suit.height / 2).to.be.within(rank.top, rank.bottom);
  expect(board.shadowRoot.textContent).to.not.match(/[♠-♧]/);
});

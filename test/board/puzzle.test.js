import { expect } from '@open-wc/testing';
import seedrandom from 'seedrandom';
import { chooseLayout } from '../../src/board/layout/layout.ts';
import { formatMoves, parseLayout, variants } from '../../src/engine/index.ts';
import {
  cardAt,
  changeSetting,
  clickMove,
  clickOn,
  expectShowsState,
  find,
  findAll,
  focused,
  mount,
  mountGame,
  pile,
  rankBox,
  tapPile,
} from '../support/board.js';
import { DRAW, LITTLE, oneOfEach, SHOULDER, upTo, VARIANTS, wonEndgame, wonGame } from '../support/games.js';
import { press, setViewport } from '../support/input.js';
import { LANGUAGES } from '../support/languages.js';
import { sweep } from '../support/sweep.js';

const box = (element) => element.getBoundingClientRect();
const overlaps = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
const places = (board) => JSON.stringify([board.offsetHeight, findAll(board, '[data-pile]').map(box)]);
const WIDTHS = [320, 390, 680, 1280];

/** A layout with the highest ranks out, a third of them in the waste, and the rest dealt round the piles. */
function endgame(variant, seed = 1) {
  const { decks, piles } = variants[variant];
  const random = seedrandom(`${seed}`);
  const ranks = decks === 1 ? '89TJQK' : 'TJQK';
  const cards = [...ranks].flatMap((rank) => [...'CDHS'.repeat(decks)].map((suit) => [random(), rank + suit]));
  const names = cards.sort(([one], [other]) => one - other).map(([, name]) => name);
  const waste = names.splice(0, Math.floor(names.length / 3));
  const lines = Array.from({ length: piles }, (_, index) => names.filter((_, place) => place % piles === index));
  return [`Waste: ${waste.join(' ')}`, ...lines.map((line) => `: ${line.join(' ')}`)].join(';');
}

/** All piles lie on the felt and clear of each other, and each card of the waste's fan shows its rank. */
function expectTidy(board, where) {
  const felt = box(find(board, '.felt'));
  const piles = findAll(board, '[data-pile]:not([data-pile="waste"])').map(box);
  const fan = findAll(board, '[data-pile="waste"] [data-card]');
  for (const one of [...piles, ...fan.map(box), box(find(board, '.waste-count > span'))]) {
    const margins = [one.left - felt.left, one.top - felt.top, felt.right - one.right, felt.bottom - one.bottom];
    expect(Math.min(...margins), where).to.be.at.least(0);
    expect(
      piles.filter((other) => other !== one && overlaps(one, other)),
      where,
    ).to.deep.equal([]);
  }
  fan
    .slice(0, -1)
    .forEach((card, index) => expect(overlaps(rankBox(card), box(fan[index + 1])), where).to.equal(false));
}

async function expectGains(variant) {
  for (const width of WIDTHS) {
    const where = `${variant} at ${width}`;
    const whole = await mount({ variant, seed: '1' }, { width });
    const puzzle = await mount({ variant, layout: endgame(variant) }, { width });
    expect(puzzle.offsetHeight, where).to.be.at.most(whole.offsetHeight - 60);
    const gains = ['t1', 'f1'].map((id) => pile(puzzle, id).offsetWidth - pile(whole, id).offsetWidth);
    expect(gains[0], where).to.be.at.least(0);
    expect(Math.max(...gains), where).to.be.at.least(width === 320 && variants[variant].decks === 1 ? 0 : 1);
    expect(findAll(puzzle, '[data-pile="waste"] [data-card]'), where).to.have.length(puzzle.game.position.waste.length);
    expect(pile(puzzle, 'stock'), where).to.equal(null);
    expectTidy(puzzle, where);
    for (const board of [whole, puzzle]) board.remove();
  }
}

describe('a puzzle’s board', () => {
  before(() => setViewport({ width: 800, height: 820 }));
  after(() => setViewport());

  for (const variant of VARIANTS) {
    const test = [SHOULDER, LITTLE, 'forty-thieves'].includes(variant) ? it : sweep;
    test(`of ${variant} is lower than a whole game’s, with larger cards and the whole waste`, () =>
      expectGains(variant));
  }

  it('frames its foundations, on the felt and clear of all other cards', async () => {
    for (const width of [...WIDTHS, 560]) {
      const board = await mount({ layout: endgame(SHOULDER) }, { width });
      const tray = find(board, '.foundations');
      const { outlineStyle, outlineWidth, outlineOffset } = getComputedStyle(tray);
      expect([outlineStyle, outlineWidth]).to.deep.equal(['solid', '2px']);
      const reach = parseFloat(outlineWidth) + parseFloat(outlineOffset);
      const { x, y, width: trayWidth, height } = box(tray);
      const frame = new DOMRect(x - reach, y - reach, trayWidth + 2 * reach, height + 2 * reach);
      const felt = box(find(board, '.felt'));
      expect(Math.min(frame.left - felt.left, frame.top - felt.top, felt.right - frame.right)).to.be.above(-0.5);
      const framed = findAll(board, '[data-card]').filter((card) => overlaps(frame, box(card)));
      expect(framed).to.deep.equal(findAll(board, '.foundations [data-card]')).and.have.length(8);
      board.remove();
    }
  });

  it('says what to do in one line at 360 px, and in at most two in any language', async () => {
    const board = await mount({ layout: endgame(SHOULDER) }, { width: 360 });
    const task = find(board, '.task');
    const { lineHeight } = getComputedStyle(task);
    for (const [tag, text] of Object.entries(LANGUAGES)) {
      for (const variant of VARIANTS) {
        task.textContent = text.puzzle.task(variants[variant]);
        const lines = Math.floor(task.offsetHeight / parseFloat(lineHeight));
        expect(lines, task.textContent).to.be.within(1, tag === 'en' ? 1 : 2);
      }
    }
  });

  it('is tidy with the stock on the right, and in a low window', async () => {
    for (const [variant, width, height] of [
      [SHOULDER, 320],
      [LITTLE, 320],
      [SHOULDER, 680],
      [LITTLE, 640, 320],
    ]) {
      const board = await mount({ variant, layout: endgame(variant) }, { width, height });
      await changeSetting(board, 'Stock on the right');
      expect(box(pile(board, 'waste')).left).to.be.above(box(pile(board, 't2')).left);
      expectTidy(board, `${variant} at ${width}`);
      board.remove();
    }
  });

  it('moves no pile from the first move to the victory', async () => {
    const { variant, layout, moves } = wonEndgame(SHOULDER, 8);
    const board = await mount({ variant, layout }, { width: 320 });
    const before = places(board);
    for (const move of moves) {
      await clickMove(board, move);
      expectShowsState(board);
      expect(places(board)).to.equal(before);
    }
    expect(board.game.status).to.equal('won');
  });

  it('keeps the stock’s place when the stock runs out', async () => {
    const board = await mount(
      { layout: endgame(SHOULDER).replace(/Waste: (\w+)/, 'Stock: $1; Waste:') },
      { width: 360 },
    );
    const before = places(board);
    await tapPile(board, 'stock');
    expect([board.game.position.stock, places(board)]).to.deep.equal([[], before]);
  });

  it('is played by keys with no stock, and gets its stock back for a whole game', async () => {
    const board = await mountGame(upTo(wonGame(SHOULDER), 2));
    pile(board, 'stock').focus();
    board.load(upTo(wonEndgame(SHOULDER), 0));
    await board.updateComplete;
    expect(findAll(board, '[data-pile][tabindex="0"]')).to.deep.equal([focused(board)]);
    await press('ArrowLeft');
    await press('ArrowRight');
    expect(focused(board).dataset.pile).to.equal('waste');
    board.load({ ...upTo(wonGame(SHOULDER), 0), moves: [DRAW] });
    await board.updateComplete;
    await press('ArrowLeft');
    expect(focused(board).dataset.pile).to.equal('stock');
    expect(box(pile(board, 'stock')).right).to.be.below(box(pile(board, 'waste')).left);
  });

  it('opens a waste that is too long for its fan', async () => {
    const board = await mount({ seed: '1', moves: 'd '.repeat(56) }, { width: 320 });
    await clickOn(find(board, '.waste-count'));
    expect(findAll(board, '.waste-list li')).to.have.length(56);
  });

  it('keeps cards of 34 px or more when nearly all are still out', async () => {
    for (const variant of oneOfEach('piles', 'faceDownRows')) {
      const moves = formatMoves(upTo(wonGame(variant), 6));
      const board = await mount({ variant, seed: wonGame(variant).seed, moves }, { width: 320 });
      expect(pile(board, 't1').offsetWidth, variant).to.be.at.least(34);
      expect(pile(board, 'f1').offsetWidth, variant).to.be.at.least(22);
      board.move(DRAW);
      await board.updateComplete;
      expectTidy(board, variant);
      board.remove();
    }
  });

  for (const index of [0, 11]) {
    it(`keeps every rank of the longest pile in sight, and its top card in reach, as pile ${index + 1}`, async () => {
      const run = [...'456789TJQ'].map((rank) => `${rank}C`);
      const piles = Array(12).fill(':').with(index, ': KD KH KC');
      const board = await mount({ layout: `Waste: ${run.join(' ')};${piles.join(';')}` }, { width: 680 });
      const id = `t${index + 1}`;
      while (board.game.position.waste.length) board.move({ from: 'waste', to: id });
      await board.updateComplete;
      for (const animation of board.shadowRoot.getAnimations()) animation.finish();
      const cards = findAll(board, `[data-pile="${id}"] .card`);
      expect(cards).to.have.length(12);
      cards.slice(0, -1).forEach((card, place) => {
        expect(rankBox(card).top + rankBox(card).height * 0.85).to.be.at.most(box(cards[place + 1]).top);
      });
      const top = box(cardAt(board, id));
      expect(top.top + top.height * 0.4).to.be.at.most(box(pile(board, id)).bottom);
      await tapPile(board, id);
      expect(board.game.position.tableau[index].up).to.have.length(11);
    });
  }

  it('fits any box, and tells nothing of a face-down card', () => {
    const faults = new Set();
    for (const variant of oneOfEach('piles', 'decks')) {
      const puzzle = parseLayout(endgame(variant), variant);
      for (let width = 280; width < 2000; width += 131) {
        for (let height = 180; height < 1200; height += 97) {
          const layout = chooseLayout(variants[variant], width, height, { puzzle });
          const { columns, card, foundation, supply, rowHeight } = layout;
          const checks = {
            'all rows': Math.ceil(puzzle.tableau.length / columns) * rowHeight < height && rowHeight > card * 1.4,
            'the width': columns * card < layout.width && layout.width < width,
            'the small cards': Math.min(foundation, supply) >= card * 0.35 && Math.max(foundation, supply) <= card,
          };
          for (const name in checks) if (!checks[name]) faults.add(`${name}: ${variant}, ${width}×${height}`);
        }
      }
    }
    expect([...faults]).to.deep.equal([]);

    const layoutWith = (hidden, other) => {
      const puzzle = parseLayout(`: <${hidden}> JC; : <${other}> <TC> QC; : 9C 8C; :; :; :; :; :`, LITTLE);
      return chooseLayout(variants[LITTLE], 320, 400, { puzzle });
    };
    expect(layoutWith('KC', '7C')).to.deep.equal(layoutWith('7C', 'KC'));
  });
});

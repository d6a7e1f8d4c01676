// Where links lead, and what they open.
import { expect, fixture } from '@open-wc/testing';
import { formatMoves } from '../../src/engine/index.ts';
import { claimOn } from '../../src/app/links.ts';
import { dealCode } from '../../src/game/deals/deal-code.ts';
import { pickSeed } from '../../src/solver/index.ts';
import {
  chooseSeed,
  clickButton,
  clickOn,
  find,
  findAll,
  mount,
  mountGame,
  openGames,
  openSeed,
  textOf,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame, wonEndgame } from '../support/games.js';
import { LAYOUT } from '../support/layouts.js';
import { fakeClock, waitUntil } from '../support/time.js';

const PAGE = location.href;
const SITE = { links: '', 'storage-key': 'site' };
const setLink = (code) => history.replaceState(null, '', `${PAGE}#solitaire=${code}`);
const seedsOf = (boards) => boards.map(({ game }) => game.seed);

async function linkOf(board) {
  await openSeed(board);
  return find(board, '#copy').value.replace('#solitaire=napoleons-shoulder/1', '');
}

beforeEach(() => localStorage.clear());
afterEach(() => {
  history.replaceState(null, '', PAGE);
  document.querySelector('link[rel="canonical"]')?.remove();
});

describe('a copied link', () => {
  it('leads to the page without its query, to its canonical address, or to the link-address', async () => {
    history.replaceState(null, '', `${PAGE}&token=secret#place`);
    const board = await mount({ seed: '1', links: '' });
    expect(await linkOf(board)).to.equal(`${location.origin}/`);
    document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: '/?p=12' }));
    const linkWith = async (linkAddress) => (await Object.assign(board, { linkAddress }).updateComplete, linkOf(board));
    expect(await linkWith('')).to.equal(`${location.origin}/?p=12`);
    expect(await linkWith(' ”https://me:pw@example.com/play?a=1#top” ')).to.equal('https://example.com/play?a=1');
    expect(await linkWith('/play/')).to.equal(`${location.origin}/play/`);
    expect(board.heardOf('error')).to.deep.equal([]);
    expect(await linkWith('javascript:alert(1)')).to.equal(`${location.origin}/?p=12`);
    expect(board.heardOf('error').map(({ code }) => code)).to.deep.equal(['invalid-attribute']);
  });

  it('from a board without the control new leads only where that board would go', async () => {
    async function copiedFrom(attributes) {
      const board = await mount({
        links: '',
        controls: 'share',
        'link-address': 'https://example.com/',
        ...attributes,
      });
      board.move(DRAW);
      await clickButton(board, 'Copy this game');
      const deal = find(board, '#copy').value;
      await clickOn(findAll(board, '[type="radio"]')[1]);
      const position = find(board, '#copy').value;
      board.remove();
      return [deal, position];
    }
    fakeClock();
    expect(await copiedFrom({ seed: '1', moves: 'd' })).to.deep.equal([
      `https://example.com/#solitaire=${SHOULDER}/1/d`,
      `${SHOULDER}/1/d.d`,
    ]);
    expect(await copiedFrom({ seed: 'daily', deals: 'any' })).to.deep.equal([
      'https://example.com/',
      `${SHOULDER}/2027-01-02/d`,
    ]);
  });
});

describe('a link that is followed', () => {
  for (const mark of ['.', ',', ')', '?', '。']) {
    it(`opens its deal with ${mark} after it`, async () => {
      setLink(`forty-thieves/42${mark}`);
      expect((await mount({ links: '' })).game).to.include({ variant: 'forty-thieves', seed: '42' });
    });
  }

  it('keeps its victory over a reload', async () => {
    const won = wonGame(LITTLE);
    setLink(`${LITTLE}/${won.seed}`);
    const board = await mount({ seed: 'own', ...SITE });
    for (const move of won.moves) board.move(move);
    board.remove();
    expect((await mount({ seed: 'own', ...SITE })).game).to.include({ seed: won.seed, status: 'won' });
  });

  const DAILY = '<napoleon-solitaire links seed="daily" deals="any"></napoleon-solitaire>';
  const PUZZLE = '<napoleon-solitaire links seed="1" moves="d 5-f"></napoleon-solitaire>';
  const CLOSED_PUZZLE = PUZZLE.replace('links', 'links controls="undo"');

  for (const [code, order, seeds] of [
    ['1/d.5-f', [DAILY, CLOSED_PUZZLE], ['2027-01-02', '1']],
    ['1/d', [CLOSED_PUZZLE, DAILY], ['1', '1']],
    ['1/d.5-f)', [DAILY, PUZZLE], ['2027-01-02', '1']],
    ['1/d.5-f.2-7', [DAILY, PUZZLE], ['2027-01-02', '1']],
    ['2027-01-01', [PUZZLE, DAILY], ['1', '2027-01-01']],
  ]) {
    it(`goes to the board that has its deal: ${code}`, async () => {
      fakeClock();
      setLink(`${SHOULDER}/${code}`);
      const boards = [...(await fixture(`<div>${order.join('')}</div>`)).children];
      await Promise.all(boards.map((board) => board.updateComplete));
      expect(seedsOf(boards)).to.deep.equal(seeds);
    });
  }

  it('does so where that board comes into the page later', async () => {
    fakeClock();
    setLink(`${SHOULDER}/1/d.5-f`);
    const boards = [await fixture(DAILY), await fixture(PUZZLE)];
    await boards[0].updateComplete;
    expect([seedsOf(boards), location.hash]).to.deep.equal([['2027-01-02', '1'], `#solitaire=${SHOULDER}/1/d.5-f`]);
  });
});

describe('the link of a layout', () => {
  const DEAL = { variant: LITTLE, seed: '', layout: LAYOUT, given: '' };

  it('opens its position, with a full stop after it', async () => {
    setLink(`${dealCode({ ...DEAL, given: '.' })}.`);
    const board = await mount({ links: '' });
    expect(board.save()).to.include({ format: 2, variant: LITTLE, layout: LAYOUT, start: 1 });
  });

  it('suits the board that has it, or else one that picks its kind', () => {
    const boards = {
      whole: { seed: 'daily' },
      daily: { seed: 'daily', deals: 'endgame' },
      fresh: { deals: 'endgame' },
      other: { layout: 'KS;-;-;-;-;-;-;-' },
      own: { layout: LAYOUT.toLowerCase() },
    };
    function bestFor(deal, names) {
      const claim = (name) => claimOn(dealCode(deal), { links: true, variant: LITTLE, ...boards[name] });
      return names.reduce((best, name) => (claim(name) > claim(best) ? name : best));
    }
    expect(bestFor(DEAL, Object.keys(boards))).to.equal('own');
    expect(bestFor({ ...DEAL, given: '.' }, ['whole', 'other', 'own'])).to.equal('own');
    const endgame = { ...DEAL, layout: wonEndgame(LITTLE).layout };
    expect(bestFor(endgame, ['whole', 'other', 'daily', 'fresh'])).to.equal('fresh');
    expect(bestFor({ ...endgame, day: '2027-03-04' }, ['whole', 'fresh', 'daily'])).to.equal('daily');
    expect(bestFor({ variant: LITTLE, seed: '2027-03-04', given: '' }, ['daily', 'whole'])).to.equal('whole');
  });
});

describe('a seed that is passed on', () => {
  const DAY = '2027-01-04';
  const picked = pickSeed(SHOULDER, DAY);
  beforeEach(() => void fakeClock({ now: new Date(2027, 0, 5), toFake: ['Date'] }));

  it('counts for its day only if it is the board’s own pick', async () => {
    const days = [];
    for (const [seed, deals] of [
      [picked, 'winnable'],
      [DAY, 'winnable'],
      [picked, 'any'],
      [DAY, 'any'],
    ]) {
      setLink(`${SHOULDER}/${seed}`);
      const board = await mount({ links: '', deals });
      days.push([board.game.seed === seed, board.game.daily]);
      board.remove();
    }
    expect(days).to.deep.equal([
      [true, DAY],
      [true, undefined],
      [true, undefined],
      [true, DAY],
    ]);
  });

  it('does so in the seed field too, but not as the host’s seed', async () => {
    const board = await mount({ seed: picked });
    expect(board.game.daily).to.equal(undefined);
    board.move(DRAW);
    await chooseSeed(board, `I won (${SHOULDER}/${picked}).`);
    await waitUntil(() => board.game.daily);
    expect(board.game).to.include({ seed: picked, daily: DAY, moves: 1 });
  });
});

describe('“Choose a game”', () => {
  const given = upTo(wonGame(LITTLE), 40);
  const OWN = 'This page’s own game';

  for (const attributes of [{ seed: '7' }, { variant: LITTLE, seed: given.seed, moves: formatMoves(given) }]) {
    it(`leads back to the post’s own ${attributes.moves ? 'puzzle' : 'deal'}`, async () => {
      const first = await mount({ ...attributes, ...SITE, deals: 'any' });
      const { position } = first.game;
      await clickButton(first, 'New game');
      first.move(DRAW);
      first.remove();
      const board = await mount({ ...attributes, ...SITE });
      await openGames(board);
      await clickButton(board, OWN);
      expect([board.game.position, board.unfinished.length]).to.deep.equal([position, 1]);
      await openGames(board);
      expect(textOf(find(board, 'dialog'))).to.not.include(OWN);
    });
  }

  it('takes our own copied tag', async () => {
    const board = await mountGame(upTo(wonGame(SHOULDER), 3));
    await chooseSeed(board, '<napoleon-solitaire variant="Forty-thieves" seed="42" moves="d"></napoleon-solitaire>');
    expect(board.save()).to.include({ variant: 'forty-thieves', seed: '42', start: 1 });
  });
});

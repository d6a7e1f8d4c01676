import { expect, fixture, nextFrame } from '@open-wc/testing';
import { deal, formatLayout, parseLayout, parseMoves, replay } from '../../src/engine/index.ts';
import {
  button,
  clickButton,
  clickOn,
  find,
  findAll,
  focused,
  mount,
  mountGame,
  notice,
  replace,
  textOf,
} from '../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame } from '../support/games.js';
import { press } from '../support/input.js';
import { LAYOUT, SOLUTION } from '../support/layouts.js';
import { waitUntil } from '../support/time.js';

await import('../../node_modules/axe-core/axe.min.js');

const won = { ...wonGame(LITTLE), elapsedMs: 251_000, hints: 1 };
const RESULT = 'I won Little Napoleon (Deal 1) in 261 moves and 4:11. With 1 hint and 0 undos.';
const PAGE = location.href;
/** The runner's own address has a query, which no link carries. */
const LINKED_PAGE = PAGE.split('?')[0];
const setLink = (code) => history.replaceState(null, '', `${PAGE}#solitaire=${code}`);

function fakeSystem({ share, hasClipboard = true } = {}) {
  const copied = [];
  replace(navigator, 'share', { value: share });
  replace(navigator, 'clipboard', {
    value: hasClipboard ? { writeText: async (text) => copied.push(text) } : undefined,
  });
  return copied;
}

async function paste(board, text) {
  if (!find(board, '#other')) await clickOn(find(board, '.chooser'));
  const field = find(board, '#other');
  field.closest('details').open = true;
  Object.assign(field, { value: text }).focus();
  await press('Enter');
}

beforeEach(() => localStorage.clear());
afterEach(() => history.replaceState(null, '', PAGE));

describe('sharing a win', () => {
  it('goes to the share sheet, with a link under `links`, and closing the sheet copies nothing', async () => {
    const sheets = [];
    const copied = fakeSystem({
      share: async (data) => (sheets.push(data), Promise.reject(new DOMException('', 'AbortError'))),
    });
    await clickButton(await mountGame(won, { links: '' }), 'Share');
    expect([sheets, copied]).to.deep.equal([[{ text: RESULT, url: `${LINKED_PAGE}#solitaire=little-napoleon/1` }], []]);
  });

  it('goes to the clipboard where the sheet is refused, and a friend can paste it whole', async () => {
    const copied = fakeSystem({ share: () => Promise.reject(new DOMException('', 'NotAllowedError')) });
    const board = await mountGame(won);
    await clickButton(board, 'Share');
    expect(copied).to.deep.equal([`${RESULT} little-napoleon/1`]);
    await waitUntil(() => textOf(find(board, '[part="result"]')).includes('Copied.'));
    board.remove();
    const friend = await mount({ seed: 'other' });
    await paste(friend, copied[0]);
    expect(friend.game.position).to.deep.equal(deal(LITTLE, '1'));
  });

  it('shows the text to copy where there is no clipboard either, and names a daily deal by its date', async () => {
    fakeSystem({ hasClipboard: false });
    const board = await mountGame({ ...won, daily: '2027-03-04' });
    await clickButton(board, 'Share');
    await waitUntil(() => find(board, '#copy'));
    expect(find(board, '#copy').value).to.equal(`${RESULT.replace('Deal 1', 'March 4')} little-napoleon/1`);
  });

  it('is left to a host that cancels the event, and needs its control', async () => {
    const copied = fakeSystem();
    const board = await mountGame(won);
    const heard = [];
    board.addEventListener('solitaire-share', (event) => (event.preventDefault(), heard.push(event.detail)));
    await clickButton(board, 'Share');
    expect(heard.map(({ text, url, moves }) => [text, url, moves])).to.deep.equal([
      [`${RESULT} little-napoleon/1`, undefined, 261],
    ]);
    await Object.assign(board, { controls: 'new' }).updateComplete;
    expect([copied, button(board, 'Share')]).to.deep.equal([[], undefined]);
  });

  it('shows a host’s own content on the victory panel only', async () => {
    const board = await mount();
    const own = board.appendChild(Object.assign(document.createElement('p'), { slot: 'result', textContent: 'Next' }));
    expect(own.offsetHeight).to.equal(0);
    board.load(won);
    await board.updateComplete;
    expect([own.offsetHeight > 0, own.assignedSlot.closest('[part="result"]') !== null]).to.deep.equal([true, true]);
  });

  it('leaves the keys in a host’s own content to the host', async () => {
    const board = await mountGame(won);
    const field = board.appendChild(Object.assign(document.createElement('input'), { slot: 'result' }));
    let heard = '';
    board.parentNode.addEventListener('keydown', ({ key }) => (heard += key));
    field.focus();
    for (const key of 'hurd') await press(key);
    expect([field.value, heard]).to.deep.equal(['hurd', 'hurd']);
  });

  it('names the game that was won, though another board has just gone on from it', async () => {
    const copied = fakeSystem();
    const stored = { 'storage-key': 'site' };
    const board = await mountGame(won, stored);
    const before = localStorage.getItem('site');
    // As from a tab of which the browser has yet to tell.
    const save = JSON.parse(before);
    const next = {
      ...save.games.at(-1),
      id: 'next',
      seed: '2',
      moves: '',
      won: undefined,
      replaces: [board.save().id],
    };
    localStorage.setItem('site', JSON.stringify({ ...save, games: [next] }));
    button(board, 'Share').click();
    await waitUntil(() => copied.length);
    expect(copied).to.deep.equal([`${RESULT} little-napoleon/1`]);
  });

  it('is clean for axe, on the panel and in the dialog', async () => {
    fakeSystem({ hasClipboard: false });
    const board = await mountGame(won);
    const faults = async () => {
      for (const motion of board.shadowRoot.getAnimations()) motion.cancel();
      const runOnly = ['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'];
      const { violations } = await window.axe.run({ fromShadowDom: ['napoleon-solitaire', '.panel'] }, { runOnly });
      return violations.map(({ id, nodes }) => `${id} ${nodes[0].target}`);
    };
    expect(await faults()).to.deep.equal([]);
    await clickButton(board, 'Share');
    await waitUntil(() => find(board, '#copy'));
    expect(await faults()).to.deep.equal([]);
  });
});

it('a won game can be watched again, which changes nothing', async () => {
  const board = await mountGame(won);
  await clickButton(board, 'Watch again');
  expect(focused(board).type).to.equal('range');
  await press('Home');
  await clickButton(board, 'Next move');
  const tableau = replay(upTo(won, 1)).tableau.flatMap(({ up }) => up.map(({ id }) => `${id}`));
  expect(findAll(board, '.tableau [data-card]').map(({ dataset }) => dataset.card)).to.deep.equal(tableau);
  await press('Escape');
  expect([board.heard, board.game.status, focused(board).part.value]).to.deep.equal([[], 'won', 'result']);
  expect(findAll(board, '.tableau [data-card]')).to.have.length(0);
});

it('the game in play is copied as a link, a layout, a puzzle or a replay, each of which shows that position', async () => {
  const copied = fakeSystem();
  const record = upTo(won, 30);
  const board = await mountGame(record, { links: '' });
  await clickButton(board, 'Copy this game');
  for (const choice of findAll(board, '[type="radio"]').slice(1, 5)) {
    await clickOn(choice);
    await clickButton(board, 'Copy');
  }
  board.remove();
  const [link, layout, puzzle, walkthrough] = copied;
  expect(layout).to.equal(formatLayout(replay(record)));
  expect((await fixture(puzzle)).game.position).to.deep.equal(replay(record));
  expect(Object.assign(await fixture(walkthrough), { step: 'end' }).step).to.equal(30);
  history.replaceState(null, '', link);
  expect((await mount({ links: '' })).game.position).to.deep.equal(replay(record));
});

describe('a layout', () => {
  const solved = { ...parseMoves(SOLUTION, { variant: LITTLE, layout: LAYOUT }), elapsedMs: 62_000 };
  const CODE = 'MMZXmjzv0l0zx0Z1Y0mk0wy000000';
  const statusOf = (board) => textOf(find(board, 'dialog [role="status"]'));

  it('is not given away by a daily deal that has hidden cards', async () => {
    const board = await mountGame({ ...upTo(won, 30), daily: '2027-03-04' });
    await clickButton(board, 'Copy this game');
    await clickOn(findAll(board, '[type="radio"]')[2]);
    expect(find(board, '#copy')).to.equal(null);
    expect(statusOf(board)).to.include('would show the hidden cards');
  });

  it('is shared with the moves against par, and with its day if it has one', async () => {
    const copied = fakeSystem();
    for (const record of [solved, { ...solved, daily: '2027-03-04' }]) {
      const board = await mountGame(record);
      await waitUntil(() => textOf(find(board, '[part="result"]')).includes('par of 11'));
      await clickButton(board, 'Share');
      board.remove();
    }
    const rest = 'in 11 moves and 1:02. Par is 11 moves. With no hint and no undo.';
    expect(copied).to.deep.equal([
      `I solved a puzzle in Little Napoleon ${rest} little-napoleon=${CODE}`,
      `I solved the daily endgame of Little Napoleon (March 4) ${rest} little-napoleon=2027-03-04=${CODE}`,
    ]);
  });

  it('has no result to copy once its solution was shown', async () => {
    const board = await mountGame({ ...solved, sawSolution: true });
    await clickButton(board, 'Copy this game');
    expect(textOf(find(board, '[role="radiogroup"]'))).to.match(/^This deal /);
  });

  it('that is pasted is dealt, with its lines as they were', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    await paste(board, LAYOUT.replace(/^: /gm, '').replace(/^:$/gm, '-'));
    expect(board.game.position).to.deep.equal(parseLayout(LAYOUT, LITTLE));
  });

  it('that is wrong is refused with its line and card, and so is other text of several lines', async () => {
    const board = await mount({ variant: LITTLE, seed: '1' });
    await paste(board, LAYOUT.replace('JH', 'JH QD'));
    expect(statusOf(board)).to.match(/^That layout cannot be played.* line 5, "QD": one too many/);
    expect(find(board, '#other').value).to.include('JH QD\n');
    await nextFrame();
    const bottomOf = (selector) => find(board, selector).getBoundingClientRect().bottom;
    expect(bottomOf('dialog [role="status"]')).to.be.below(bottomOf('dialog'));
    await paste(board, 'Dear Ann,\nhere it is');
    expect(statusOf(board)).to.equal('That text is no seed, code, link or layout. A seed is plain text on one line.');
    expect(board.game.seed).to.equal('1');
  });
});

describe('a link', () => {
  const post = (attributes) => mount({ seed: '42', links: '', 'storage-key': 'site', ...attributes });

  it('opens its deal and goes on after a reload, and the friend’s own game is kept', async () => {
    const own = await post();
    own.move(DRAW);
    own.remove();
    setLink('little-napoleon/a%20b');
    const linked = await post();
    expect(linked.heardOf('start').map(({ variant, seed }) => [variant, seed])).to.deep.equal([[LITTLE, 'a b']]);
    linked.move(DRAW);
    linked.move(DRAW);
    linked.remove();
    const reloaded = await post();
    expect(reloaded.game).to.include({ seed: 'a b', moves: 2 });
    reloaded.remove();
    history.replaceState(null, '', PAGE);
    expect((await post()).game).to.include({ variant: SHOULDER, seed: '42', moves: 1 });
  });

  it('is opened by the first board that takes links, also when the address changes later', async () => {
    setLink('little-napoleon/7');
    const boards = [];
    for (const attributes of [{ links: 'false' }, { controls: 'undo' }, {}, {}]) boards.push(await post(attributes));
    const seeds = () => boards.map(({ game }) => game.seed);
    expect(seeds()).to.deep.equal(['42', '42', '7', '42']);
    location.hash = 'solitaire=little/8';
    await waitUntil(() => boards[2].game.seed === '8');
    expect(seeds()).to.deep.equal(['42', '42', '8', '42']);
  });

  it('stays in the address whatever a second board deals', async () => {
    setLink('little-napoleon/7');
    await post();
    await (await post()).newGame({ seed: 'next' });
    expect(location.hash).to.equal('#solitaire=little-napoleon/7');
  });

  it('that is bad gets its notice on a victory panel too', async () => {
    const board = await mountGame(won, { links: '', controls: 'new' });
    location.hash = 'solitaire=chess/1';
    await waitUntil(() => textOf(find(board, '[part="result"]')).includes('That link names no deal'));
  });

  it('leaves the address once the player goes on to another deal', async () => {
    setLink('little-napoleon/7');
    const board = await post();
    board.restart();
    expect(location.hash).to.equal('#solitaire=little-napoleon/7');
    await board.newGame({ seed: 'next' });
    expect(location.href).to.equal(PAGE);
  });

  for (const code of [
    'chess/1',
    'little-napoleon',
    'little/daily',
    'little/%E3',
    'little/1/d.9-9',
    'little=MMZXmjzv0l0zx0Z1Y0mk0wy00',
    `little/${'x'.repeat(300)}`,
  ]) {
    it(`gets a notice and the usual deal: ${code.slice(0, 20)}`, async () => {
      setLink(code);
      const board = await post();
      await waitUntil(() => notice(board));
      expect([board.game.seed, notice(board)]).to.deep.equal([
        '42',
        'That link names no deal that can be played here. It may be cut off.',
      ]);
    });
  }

  it('that is pasted is refused with a reason, and a seed may have a # in front', async () => {
    const board = await mount();
    await paste(board, 'https://example.com/#solitaire=chess/1');
    expect(textOf(find(board, 'dialog [role="status"]'))).to.include('names no deal');
    await paste(board, '# 42');
    expect(board.game.seed).to.equal('42');
  });
});

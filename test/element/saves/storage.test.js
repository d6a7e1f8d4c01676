import { expect, fixture } from '@open-wc/testing';
import { NapoleonSolitaire } from '../../../src/index.ts';
import {
  choose,
  clickButton,
  clickOn,
  expectShowsState,
  find,
  findAll,
  listenTo,
  mount,
  notice,
  replace,
  restoreReplaced,
} from '../../support/board.js';
import { DRAW, SHOULDER, upTo, wonGame } from '../../support/games.js';
import { errorCodes, open, playOn, reopen, stored } from '../../support/saves.js';
import { Disk, flush, FORMAT_1, FORMAT_2, KEY, SPARE } from '../../support/storage.js';
import { fakeClock, waitUntil } from '../../support/time.js';

const theme = (board) => find(board, '.frame').className.match(/theme-(\w+)/)[1];
const fail = (name) => () => {
  throw new DOMException('No.', name);
};

describe('localStorage', () => {
  for (const [how, sabotage] of Object.entries({
    forbidden: () => replace(window, 'localStorage', { get: fail('SecurityError') }),
    null: () => replace(window, 'localStorage', { value: null }),
    full: () => replace(Storage.prototype, 'setItem', { value: fail('QuotaExceededError') }),
  })) {
    it(`that is ${how} is told of once, and stops no play`, async () => {
      sabotage();
      const board = await playOn(await open(), [DRAW]);
      await waitUntil(() => notice(board) === 'This game cannot be saved just now. It lasts until you leave the page.');
      await clickButton(board, 'Settings');
      await choose(board, find(board, 'dialog select'), 'dark');
      await clickButton(board, 'Close');
      await playOn(board, [DRAW]);
      expectShowsState(board);
      expect([errorCodes(board), notice(board), theme(board)]).to.deep.equal([['storage-failed'], undefined, 'dark']);
      restoreReplaced();
      board.move(DRAW);
      const { games, statistics, settings } = stored();
      expect([games[0].moves, statistics[SHOULDER].played, settings]).to.deep.equal(['...', 1, { theme: 'dark' }]);
    });
  }

  it('that holds a damaged save is reported, and keeps a copy', async () => {
    const text = JSON.stringify({ ...JSON.parse(FORMAT_1), settings: { theme: '"><b>' } });
    localStorage.setItem(KEY, text);
    const board = await open();
    expect([errorCodes(board), board.game.moves, theme(board)]).to.deep.equal([['unreadable-save'], 4, 'auto']);
    expect(localStorage.getItem(SPARE)).to.equal(text);
  });
});

describe('the storage property', () => {
  /** The properties are set before the element is put in the page. */
  async function mountWith(properties, tag = 'napoleon-solitaire') {
    const board = Object.assign(listenTo(document.createElement(tag)), { seed: '1', storageKey: KEY, ...properties });
    (await fixture('<div></div>')).append(board);
    await board.updateComplete;
    return board;
  }

  afterEach(() => expect(localStorage.length, 'localStorage is left alone').to.equal(0));

  it('that answers at once has the game there by the first update', async () => {
    const disk = new Disk(FORMAT_2);
    const board = await mountWith({ storage: disk.forTab() });
    expect([board.game.moves, theme(board), board.undo()]).to.deep.equal([4, 'dark', true]);
    expect(disk.save.games.at(-1).moves).to.equal('.eA!bg');
  });

  it('holds from the start if it was set before the element was defined', async () => {
    const board = await mountWith({ storage: new Disk(FORMAT_2).forTab() }, 'late-solitaire');
    for (const [name, value] of Object.entries({ seed: '1', 'storage-key': KEY })) board.setAttribute(name, value);
    customElements.define('late-solitaire', class extends NapoleonSolitaire {});
    await board.updateComplete;
    expect(board.heardOf('start').map(({ moves }) => moves)).to.deep.equal([4]);
  });

  it('that is slow is waited for, and the board says so', async () => {
    fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    const disk = Object.assign(new Disk(FORMAT_2), { isSlow: true });
    const board = await mountWith({ storage: disk.forTab() });
    expect(find(board, '[part="notice"]').textContent).to.equal('Fetching your games…');
    expect([board.game, board.move(DRAW)]).to.deep.equal([null, false]);
    await disk.answerAll();
    await board.ready;
    expect(board.heard.map(({ name, detail }) => [name, detail.moves])).to.deep.equal([['start', 4]]);
  });

  it('that hangs stops no play, and is not written to', async () => {
    const clock = fakeClock({ toFake: ['setTimeout', 'clearTimeout'] });
    const disk = Object.assign(new Disk(FORMAT_2), { isSlow: true });
    const board = await mountWith({ storage: disk.forTab() });
    clock.tick(3000);
    await board.ready;
    expectShowsState(await playOn(board, [DRAW]));
    expect([errorCodes(board), disk.waiting.map(({ kind }) => kind)]).to.deep.equal([['storage-failed'], ['read']]);
    await disk.answerAll();
    expect(board.unfinished.map(({ moves }) => moves.length)).to.deep.equal([1, 4, 3]);
  });

  it('that is offline for the winning move warns on the victory panel, and stores it once online', async () => {
    const disk = new Disk();
    const board = await mountWith({ storage: disk.forTab() });
    const won = wonGame(SHOULDER);
    board.load(upTo(won, -1));
    disk.isDown = true;
    const isWarned = async () => (
      await flush(),
      await board.updateComplete,
      /cannot be saved/.test(find(board, '[part="result"]').textContent)
    );
    board.move(won.moves.at(-1));
    expect(await isWarned()).to.equal(true);
    disk.isDown = false;
    dispatchEvent(new Event('online'));
    expect([await isWarned(), disk.save.statistics[SHOULDER].won]).to.deep.equal([false, 1]);
  });

  it('may be set late, with its key', async () => {
    const board = await mount();
    await Object.assign(board, { storage: new Disk(FORMAT_2).forTab(), storageKey: KEY }).updateComplete;
    expect([board.game.moves, board.statistics[SHOULDER].won, theme(board)]).to.deep.equal([4, 3, 'dark']);
  });

  it('is not used without a key', async () => {
    const disk = new Disk();
    (await mountWith({ storage: disk.forTab(), storageKey: null })).move(DRAW);
    expect(disk.writes).to.equal(0);
  });

  for (const storage of ['parent', {}, { getItem: () => null }, 0]) {
    it(`with a bad value is reported, and nothing is stored: ${JSON.stringify(storage)}`, async () => {
      const board = await mountWith({ storage });
      expect([board.move(DRAW), errorCodes(board)]).to.deep.equal([true, ['storage-failed']]);
      expect(board.heardOf('error')[0].message).to.contain('"storage" must have the methods getItem and setItem');
    });
  }
});

describe('settings', () => {
  it('start from the attribute, then follow the player, then a changed attribute', async () => {
    const first = await open({ theme: 'light' });
    await clickButton(first, 'Settings');
    expect(find(first, 'dialog select').value).to.equal('light');
    await choose(first, find(first, 'dialog select'), 'dark');
    const second = await reopen(first, { theme: 'light' });
    expect(theme(second)).to.equal('dark');
    await Object.assign(second, { theme: 'felt' }).updateComplete;
    expect([theme(second), stored().settings]).to.deep.equal(['felt', {}]);
  });

  it('survive a framework that writes undefined for an absent attribute', async () => {
    localStorage.setItem(KEY, FORMAT_1);
    const board = await open();
    await Object.assign(board, { autoFoundation: undefined, theme: null }).updateComplete;
    expect(stored().settings).to.deep.equal(JSON.parse(FORMAT_1).settings);
  });

  it('switch four colours, sound and auto-foundation, on every board of the key', async () => {
    const [board, other] = [await open({ sound: '' }), await open({ seed: '2' })];
    await clickButton(board, 'Settings');
    for (const box of findAll(board, '[type="checkbox"]').slice(0, 3)) await clickOn(box);
    expect(stored().settings).to.deep.equal({ fourColours: true, sound: false, autoFoundation: true });
    expect(new Set(findAll(other, '[data-card] .face').map((face) => getComputedStyle(face).color)).size).to.equal(4);
    board.move(DRAW);
    expect(board.game.foundationCards).to.equal(1);
  });
});

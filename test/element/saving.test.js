import { expect } from '@open-wc/testing';
import { deal, legalMoves, play, replay } from '../../src/engine/index.ts';
import {
  choose,
  clickButton,
  clickOn,
  expectShowsState,
  find,
  findAll,
  heardNames,
  mount,
  replace,
  restoreReplaced,
  setPageHidden,
  textOf,
} from '../support/board.js';
import { DRAW, games, LITTLE, momentWith, ONE_DECK, SHOULDER, upTo, wonGame } from '../support/games.js';
import { fakeClock } from '../support/time.js';

// Players have this in their browsers: it must open in every release, and must never be edited.
const pinnedText = await (await fetch(new URL('../fixtures/save-format-1.json', import.meta.url))).text();
const pinned = JSON.parse(pinnedText);

const KEY = 'game';
const SPARE = 'game:unreadable';
const open = (attributes) => mount({ seed: '1', 'storage-key': KEY, ...attributes });
const stored = () => JSON.parse(localStorage.getItem(KEY));
const errorCodes = (board) => board.heardOf('error').map(({ code }) => code);
const fail = (name) => () => {
  throw new DOMException('No.', name);
};

function reopen(board, attributes) {
  board.remove();
  return open(attributes);
}

async function statisticsTable(board) {
  await clickButton(board, 'Settings');
  return findAll(board, 'tr')
    .slice(1)
    .map((row) => [...row.cells].map(textOf));
}

beforeEach(() => localStorage.clear());

describe('a stored game', () => {
  it('does not exist without a storage-key', async () => {
    (await mount()).move(DRAW);
    expect(localStorage.length).to.equal(0);
  });

  it('is there after every move, and resumes with its history, clock and counts', async () => {
    const clock = fakeClock();
    const first = await open();
    for (const act of [() => first.move(DRAW), () => first.move(DRAW), () => first.undo(), () => first.hint()]) {
      clock.tick(1000);
      await act();
      expect(stored().game.record).to.deep.equal(first.save());
    }
    clock.tick(500);
    const second = await reopen(first);
    expect(second.heard).to.have.length(1);
    expect(second.heardOf('start')[0]).to.include({ resumed: true, moves: 1, undos: 1, hints: 1, elapsedMs: 3500 });
    second.undo();
    expect(second.game.position).to.deep.equal(deal(SHOULDER, '1'));
  });

  it('resumes a deal that the player chose, while the host’s attributes stay the same', async () => {
    const first = await open();
    await first.newGame({ variant: LITTLE, seed: 'mine' });
    const second = await reopen(first, { seed: '”1”', variant: 'Shoulder' });
    expect(second.game).to.include({ variant: LITTLE, seed: 'mine' });
  });

  for (const change of [{ seed: '2' }, { variant: LITTLE }, { seed: '', deals: 'any' }]) {
    it(`gives way to the host’s new deal: ${JSON.stringify(change)}`, async () => {
      const first = await open();
      first.move(DRAW);
      expect((await reopen(first, change)).heardOf('start')[0]).to.include({ resumed: false, moves: 0 });
    });
  }

  it('resumes the daily deal on the date on which it was dealt only', async () => {
    const daily = { seed: 'daily', deals: 'any' };
    const clock = fakeClock({ now: new Date(2027, 4, 5, 0, 1) });
    const first = await open(daily);
    first.move(DRAW);
    clock.setSystemTime(new Date(2027, 4, 5, 23, 59));
    const second = await reopen(first, daily);
    expect(second.game).to.include({ seed: '2027-05-05', moves: 1 });
    clock.setSystemTime(new Date(2027, 4, 6, 0, 1));
    second.move(DRAW);
    expect((await reopen(second, daily)).game).to.include({ seed: '2027-05-06', moves: 0 });
  });

  it('follows a change of key and seed together, and overwrites neither game', async () => {
    const board = await open();
    board.move(DRAW);
    await Object.assign(board, { storageKey: 'other', seed: '2' }).updateComplete;
    board.move(DRAW);
    board.move(DRAW);
    await Object.assign(board, { storageKey: KEY, seed: '1' }).updateComplete;
    expect(board.game).to.include({ seed: '1', moves: 1 });
    await Object.assign(board, { storageKey: 'other', seed: '2' }).updateComplete;
    expect(board.game).to.include({ seed: '2', moves: 2 });
  });

  it('keeps its clock when the page is left during a pause', async () => {
    const clock = fakeClock();
    const board = await open();
    board.move(DRAW);
    clock.tick(2500);
    await Object.assign(board, { paused: true }).updateComplete;
    expect(stored().game.record.elapsedMs).to.equal(2500);
  });

  it('that another tab has moved on survives a hint here, and is taken up on coming back', async () => {
    const stale = await open();
    stale.move(DRAW);
    const active = await open();
    for (let draws = 0; draws < 5; draws++) active.move(DRAW);
    active.remove();
    await stale.hint();
    expect(stored().game.record.moves).to.have.length(6);
    for (const isHidden of [true, false, true, false]) setPageHidden(isHidden);
    expect(stale.heardOf('start').map(({ moves }) => moves)).to.deep.equal([0, 6]);
  });

  it('of another tab replaces no other game in progress', async () => {
    const [one, other] = [await open(), await open()];
    one.move(DRAW);
    await other.newGame({ seed: 'elsewhere' });
    setPageHidden(false);
    expect(one.game).to.include({ seed: '1', moves: 1 });
  });

  it('of format 1 opens whole, and is written back unchanged', async () => {
    localStorage.setItem(KEY, pinnedText);
    const board = await open();
    expect(heardNames(board)).to.deep.equal(['start']);
    expect(board.save()).to.deep.equal(pinned.game.record);
    expect(stored()).to.deep.equal(pinned);
    expect(find(board, '.theme-dark.four-colours')).to.not.equal(null);
    expect(await statisticsTable(board)).to.deep.equal([
      ['Played', '5', '1', '0'],
      ['Won', '3', '0', '0'],
      ['Streak', '2', '0', '0'],
      ['Best streak', '2', '0', '0'],
      ['Best time', '12:34', '–', '–'],
      ['Fewest moves', '211', '–', '–'],
    ]);
  });

  it('of 2,500 moves resumes with all of its history', async () => {
    const isReversible = ({ from, to }, now) =>
      legalMoves(play(now, { from, to })).some((back) => back.from === to && back.to === from);
    const { record, move } = momentWith(wonGame(SHOULDER), isReversible);
    const hops = [move, { ...move, from: move.to, to: move.from }];
    const moves = Array.from({ length: 2500 }, (_, i) => record.moves[i] ?? hops[(i - record.moves.length) % 2]);
    const first = await open();
    first.load({ ...record, moves });
    const second = await reopen(first);
    expect([second.game.moves, second.undo()]).to.deep.equal([2500, true]);
    expect(second.game.position).to.deep.equal(replay({ ...record, moves: moves.slice(0, -1) }));
  });
});

describe('a save that cannot be read', () => {
  const damaged = (parts) => JSON.stringify({ ...pinned, ...parts });
  const badRecord = damaged({ game: { ...pinned.game, record: { ...pinned.game.record, seed: '2' } } });
  const saves = [
    ...['', '{"format":1', 'null', '[]', '<img src=x>', badRecord].map((text) => [text, 'unreadable-save']),
    [damaged({ settings: { theme: '"><b>' } }), 'unreadable-save'],
    [damaged({ counted: [null] }), 'unreadable-save'],
    [damaged({ statistics: { [LITTLE]: { ...pinned.statistics[LITTLE], won: 2 } } }), 'unreadable-save'],
    [damaged({ format: 2 }), 'newer-save'],
    [damaged({ game: { ...pinned.game, record: { format: 2 } } }), 'newer-save'],
  ];

  saves.forEach(([text, code], index) => {
    it(`is reported and set aside, and play goes on (${index + 1})`, async () => {
      localStorage.setItem(KEY, text);
      const board = await open();
      board.move(DRAW);
      expect(errorCodes(board)).to.deep.equal([code]);
      expect(Object.keys(localStorage)).to.have.members([KEY, SPARE]);
      expect(localStorage.getItem(SPARE)).to.equal(text);
      expect(stored().game.record.moves[0]).to.deep.equal(DRAW);
    });
  });

  it('keeps its settings and statistics where only the game is damaged', async () => {
    localStorage.setItem(KEY, badRecord);
    await open();
    expect(stored()).to.deep.include({ settings: pinned.settings, statistics: pinned.statistics });
  });

  it('is set aside when a newer release writes it in mid-game', async () => {
    const board = await open();
    localStorage.setItem(KEY, '{"format":7}');
    board.move(DRAW);
    expect([errorCodes(board), localStorage.getItem(SPARE)]).to.deep.equal([['newer-save'], '{"format":7}']);
  });

  it('is not overwritten while there is no room to set it aside', async () => {
    localStorage.setItem(KEY, 'precious');
    const { setItem } = Storage.prototype;
    const value = (key, text) => (key === SPARE ? fail('QuotaExceededError')() : setItem.call(localStorage, key, text));
    replace(Storage.prototype, 'setItem', { value });
    const board = await open();
    board.move(DRAW);
    expect([errorCodes(board), localStorage.getItem(KEY)]).to.deep.equal([
      ['unreadable-save', 'storage-failed'],
      'precious',
    ]);
  });
});

describe('storage that fails', () => {
  for (const [how, sabotage] of Object.entries({
    forbidden: () => replace(window, 'localStorage', { get: fail('SecurityError') }),
    null: () => replace(window, 'localStorage', { value: null }),
    full: () => replace(Storage.prototype, 'setItem', { value: fail('QuotaExceededError') }),
  })) {
    it(`is reported once and stops no play: ${how}`, async () => {
      sabotage();
      const board = await open();
      board.move(DRAW);
      board.move(DRAW);
      await board.updateComplete;
      expectShowsState(board);
      expect(errorCodes(board)).to.deep.equal(['storage-failed']);
      restoreReplaced();
      board.move(DRAW);
      expect([stored().game.record.moves.length, stored().statistics[SHOULDER].played]).to.deep.equal([3, 1]);
    });
  }
});

describe('settings', () => {
  const theme = (board) => find(board, '.frame').className.match(/theme-(\w+)/)[1];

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
    localStorage.setItem(KEY, pinnedText);
    const board = await open();
    await Object.assign(board, { autoFoundation: undefined, theme: null }).updateComplete;
    expect(stored().settings).to.deep.equal(pinned.settings);
  });

  it('switch four colours, sound and auto-foundation', async () => {
    const board = await open({ sound: '' });
    await clickButton(board, 'Settings');
    for (const box of findAll(board, '[type="checkbox"]')) await clickOn(box);
    expect(stored().settings).to.deep.equal({ fourColours: true, sound: false, autoFoundation: true });
    expect(new Set(findAll(board, '[data-card] .face').map((face) => getComputedStyle(face).color)).size).to.equal(4);
    board.move(DRAW);
    expect(board.game.foundationCards).to.equal(1);
  });
});

describe('statistics', () => {
  const won = wonGame(ONE_DECK);
  const openWon = () => open({ variant: ONE_DECK, seed: won.seed });
  const win = (board) => won.moves.slice(board.game.moves).forEach((move) => board.move(move));
  const figures = () => stored().statistics[ONE_DECK];

  it('count games from their first move, with streaks and bests', async () => {
    const clock = fakeClock();
    const board = await openWon();
    board.restart();
    expect(figures()).to.equal(undefined);
    for (const time of [9000, 7000, 8000]) {
      board.move(won.moves[0]);
      clock.tick(time);
      win(board);
      board.restart();
    }
    board.move(DRAW);
    expect(figures()).to.deep.equal({ played: 4, won: 3, streak: 3, bestStreak: 3, bestTimeMs: 7000, fewestMoves: 99 });
    board.restart();
    expect(figures()).to.include({ played: 4, streak: 0, bestStreak: 3 });
  });

  it('end a streak with a loss, and with a game that was left in a closed tab', async () => {
    const board = await open();
    const finish = (record) => {
      board.load(upTo(record, -1));
      board.move(record.moves.at(-1));
      return stored().statistics[SHOULDER].streak;
    };
    const victory = wonGame(SHOULDER);
    expect([victory, victory, games.lost[0], victory, upTo(victory, 5), victory].map(finish)).to.deep.equal([
      1, 2, 0, 1, 1, 1,
    ]);
  });

  it('count a game once across reloads, tabs and loads', async () => {
    const first = await openWon();
    first.move(won.moves[0]);
    const record = first.save();
    const [one, other] = [await reopen(first, { variant: ONE_DECK, seed: won.seed }), await openWon()];
    win(one);
    win(other);
    one.load(record);
    win(one);
    expect(figures()).to.include({ played: 1, won: 1, streak: 1 });
  });

  it('add up the games of two tabs', async () => {
    const [one, other] = [await openWon(), await openWon()];
    other.restart();
    won.moves.forEach((move) => [one, other].forEach((board) => board.move(move)));
    expect(figures()).to.include({ played: 2, won: 2 });
  });

  it('are not rolled back, nor is the game, by a stale tab that closes', async () => {
    const stale = await open();
    stale.move(DRAW);
    const active = await open();
    active.move(DRAW);
    setPageHidden(true);
    stale.remove();
    expect(stored().game.record).to.deep.equal(active.save());
  });

  it('are reset only once confirmed, and the game in hand still counts as played when won', async () => {
    const board = await openWon();
    board.move(won.moves[0]);
    await clickButton(board, 'Settings');
    for (const label of ['Reset statistics', 'Keep them', 'Reset statistics']) await clickButton(board, label);
    expect(figures().played).to.equal(1);
    await clickButton(board, 'Yes, erase them');
    expect(stored().statistics).to.deep.equal({});
    win(board);
    expect(figures()).to.include({ played: 1, won: 1 });
  });
});

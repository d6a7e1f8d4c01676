// Storage is not trusted: it may answer badly, hold another player's save, or be emptied.
import { expect } from '@open-wc/testing';
import { ONE_DECK, SHOULDER, wonGame } from '../../support/games.js';
import { Disk, flush, FORMAT_2, KEY, SPARE } from '../../support/storage.js';
import { logicSweep } from '../../support/sweep.js';
import { openTab, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const WINNABLE = { variant: ONE_DECK, seed: wonGame(ONE_DECK).seed };

let disk, clock;
beforeEach(() => {
  disk = new Disk(FORMAT_2);
  clock = fakeClock({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
});

describe('an answer that is no save', () => {
  for (const [name, garble] of Object.entries({
    'a login page': () => '<!doctype html><title>Sign in</title>',
    'an empty body': () => '',
    'a cut-off text': (text) => text.slice(0, 300),
    'an error as JSON': () => '{"error":"try later"}',
  })) {
    it(`overwrites nothing, however often it comes: ${name}`, async () => {
      disk.garble = garble;
      const table = (await openTab(disk, { seed: 'new' })).draw(3);
      await clock.tickAsync(300_000);
      expect([disk.text, disk.texts.has(SPARE), table.codes]).to.deep.equal([FORMAT_2, false, ['storage-failed']]);
      disk.garble = undefined;
      await clock.tickAsync(60_000);
      expect([(await openTab(disk)).unfinished, table.figures().won]).to.deep.equal([
        ['new:3', '1:4', '2027-03-03:3'],
        3,
      ]);
    });

    it(`is not even noticed if it comes once: ${name}`, async () => {
      disk.garble = (text) => ((disk.garble = undefined), garble(text));
      const table = await openTab(disk);
      expect([table.game.moves, table.codes, disk.text]).to.deep.equal([4, [], FORMAT_2]);
    });
  }

  it('that has no save for any key for a while erases nothing', async () => {
    const table = await openTab(disk);
    disk.garble = () => null;
    expect([table.draw(2).game.moves, table.codes, disk.text]).to.deep.equal([6, ['storage-failed'], FORMAT_2]);
    disk.garble = undefined;
    expect([table.draw().game.moves, disk.save.statistics[SHOULDER].won]).to.deep.equal([7, 3]);
  });

  it('from a storage that keeps nothing stops no play', () => {
    const table = new Table({ getItem: () => null, setItem() {} }).draw(4);
    expect([table.game.moves, table.codes]).to.deep.equal([4, ['storage-failed']]);
  });

  it('that says once that there is none costs nothing', async () => {
    const table = await openTab(disk);
    disk.isSlow = true;
    table.draw();
    disk.garble = () => ((disk.garble = undefined), null);
    await disk.answerAll();
    expect([table.game.moves, table.figures().won, disk.save.statistics[SHOULDER].won]).to.deep.equal([5, 3, 3]);
  });
});

describe('a save that is not the one that the board knew', () => {
  async function playedBoard() {
    const table = (await openTab(disk, WINNABLE)).win();
    await table.choose({ seed: 'first player' });
    table.draw(2).profile.choose('theme', 'light');
    return table;
  }

  for (const isSlow of [false, true]) {
    it(`is taken as it is, and gets nothing of the old one (${isSlow ? 'slow' : 'quick'})`, async () => {
      const other = new Disk();
      (await openTab(other, WINNABLE)).draw(3);
      const table = await playedBoard();
      disk.texts.set(KEY, other.text);
      disk.isSlow = isSlow;
      // A slow storage tells only after this move, which must not go into the new save either.
      if (isSlow) table.draw();
      else table.catchUp();
      await disk.answerAll();
      expect([table.unfinished, table.game.moves]).to.deep.equal([[`${WINNABLE.seed}:3`], 3]);
      expect([table.figures().won, table.profile.settings.theme, disk.text]).to.deep.equal([0, 'auto', other.text]);
    });
  }

  it('gets no win that a new player could not store', async () => {
    const fresh = new Disk();
    const table = await openTab(fresh, WINNABLE);
    fresh.isDown = true;
    table.win();
    const own = fresh.text;
    Object.assign(fresh, { isDown: false }).texts.set(KEY, FORMAT_2);
    expect([table.catchUp().figures().won, fresh.save.statistics[ONE_DECK].won]).to.deep.equal([1, 1]);
    expect(table.figures().bestTimeMs).to.equal(301_000);
    fresh.texts.set(KEY, own);
    expect(table.catchUp().figures(), 'back in the own save').to.include({ won: 1, bestTimeMs: 0 });
  });

  it('gets no won game from a board whose key changes to it', async () => {
    const table = (await openTab(disk, WINNABLE)).win();
    table.useStorage(disk.forTab(), 'next player');
    await flush();
    expect([table.game.moves, JSON.parse(disk.texts.get('next player')).games.filter(({ won }) => won)]).to.deep.equal([
      0,
      [],
    ]);
  });

  it('may be none: what was deleted stays deleted, in every tab', async () => {
    const tables = [await playedBoard(), await openTab(disk)];
    disk.texts.clear();
    for (const table of [...tables, ...tables]) table.catchUp();
    await clock.tickAsync(120_000);
    expect(disk.save).to.deep.include({ statistics: {}, settings: {}, results: [] });
    expect(tables.flatMap(({ unfinished }) => unfinished)).to.deep.equal([]);
  });
});

describe('a write that fails', () => {
  it('is tried again by itself, less and less often', async () => {
    const table = await openTab(disk, { variant: ONE_DECK, seed: 'next' });
    await table.choose(WINNABLE);
    disk.isDown = true;
    table.win();
    const waits = [];
    for (let tries = 0; tries < 7; tries++) waits.push(-clock.now + (await clock.nextAsync()));
    expect(waits).to.deep.equal([2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);
    disk.isDown = false;
    await clock.nextAsync();
    expect([disk.save.statistics[ONE_DECK].won, clock.countTimers()]).to.deep.equal([2, 0]);
  });

  it('leaves no timer once the board is gone', async () => {
    disk.isDown = true;
    (await openTab(disk)).draw().close();
    expect(clock.countTimers()).to.equal(0);
  });
});

describe('devices that part and meet again', () => {
  /** A board whose storage can be cut off by itself. */
  async function openDevice(attributes) {
    const storage = disk.forTab();
    const device = { isOffline: false };
    const unlessOffline =
      (call) =>
      (...all) =>
        device.isOffline ? Promise.reject(new Error('Offline.')) : call(...all);
    device.table = new Table(
      { getItem: unlessOffline(storage.getItem), setItem: unlessOffline(storage.setItem) },
      attributes,
    );
    device.reconnect = async () => {
      await flush();
      device.isOffline = false;
      device.table.catchUp();
      await flush();
    };
    await flush();
    return device;
  }

  const { moves } = wonGame(ONE_DECK);
  const play = (table, first, last) => moves.slice(first, last).forEach((move) => table.move(move));
  beforeEach(() => (disk = new Disk()));

  it('lose no moves to a copy that was only busy', async () => {
    const device = await openDevice(WINNABLE);
    play(device.table, 0, 10);
    const other = await openTab(disk, WINNABLE);
    device.isOffline = true;
    for (let count = 0; count < 26; count++) device.table.draw().session.undo();
    play(other, 10, 60);
    await device.reconnect();
    expect([device.table.game.moves, other.catchUp().game.moves, other.summary.undos]).to.deep.equal([60, 60, 26]);
    device.table.session.undo();
    expect(other.catchUp().game.moves, 'an undo after that holds').to.equal(59);
  });

  it('keep both copies of a game that was played on in two ways, and count it once', async () => {
    const device = await openDevice(WINNABLE);
    play(device.table, 0, 10);
    const other = await openTab(disk, WINNABLE);
    device.isOffline = true;
    device.table.draw(2);
    play(other, 10, 60);
    await device.reconnect();
    device.table.draw();
    other.win();
    expect([device.table.catchUp().game.moves, other.unfinished]).to.deep.equal([13, [`${WINNABLE.seed}:13`]]);
    expect(other.figures()).to.include({ played: 1, won: 1 });
  });

  it('erase with a reset only what it saw', async () => {
    const other = (await openTab(disk, WINNABLE)).win();
    const device = await openDevice({ seed: '1' });
    device.isOffline = true;
    device.table.profile.resetStatistics();
    for (let count = 0; count < 2; count++) (other.dealer.restart(), other.win());
    await device.reconnect();
    expect(other.catchUp().figures()).to.include({ played: 2, won: 2, streak: 2, fewestMoves: 99 });
  });

  it('count what was won offline, however much was played elsewhere meanwhile', async () => {
    const device = await openDevice(WINNABLE);
    device.isOffline = true;
    device.table.win();
    const other = await openTab(disk, { variant: ONE_DECK, seed: 'other' });
    for (let count = 0; count < 70; count++) other.draw().dealer.restart();
    await device.reconnect();
    expect(other.catchUp().figures()).to.include({ played: 71, won: 1 });
  });
});

logicSweep('a board that plays on and on holds no more in memory, whether or not its storage works', async () => {
  for (const isDown of [false, true]) {
    const table = await openTab(Object.assign(new Disk(), { isDown }));
    const sizeAfter = (games) => {
      for (let count = 0; count < games; count++) table.draw().dealer.restart();
      return JSON.stringify([table.profile.save, table.profile.store.replica.changes]).length;
    };
    const early = sizeAfter(260);
    expect(sizeAfter(100)).to.be.below(early * 1.01);
    expect(table.figures().played).to.equal(360);
  }
});

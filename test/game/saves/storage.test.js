import { expect } from '@open-wc/testing';
import { LITTLE } from '../../support/games.js';
import { Disk, flush, FORMAT_2 } from '../../support/storage.js';
import { openTab, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

let disk, clock;
beforeEach(() => {
  disk = new Disk(FORMAT_2);
  clock = fakeClock({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
});

function wait(ms) {
  clock.tick(ms);
  return flush();
}

describe('a slow storage', () => {
  beforeEach(() => (disk.isSlow = true));

  it('is waited for, and brings games, settings and statistics', async () => {
    const table = await openTab(disk);
    expect([table.dealer.wait, table.game]).to.deep.equal(['save', undefined]);
    await disk.answerAll();
    await wait(60_000);
    expect([table.game.moves, table.profile.settings.theme, table.figures().played]).to.deep.equal([4, 'dark', 6]);
    expect([table.codes, disk.writes]).to.deep.equal([[], 0]);
  });

  it('gets one call at a time, and many moves in one write', async () => {
    const table = await openTab(disk);
    await disk.answerAll();
    table.draw();
    await disk.answer();
    table.draw(20);
    expect(disk.waiting.map(({ kind }) => kind)).to.deep.equal(['write']);
    await disk.answerAll();
    expect(disk.writes).to.equal(2);
    expect(disk.save.games.at(-1).version).to.equal(table.game.history.version);
  });

  it('gets one call at a time from all the boards of a page', async () => {
    const storage = disk.forTab();
    const tables = ['a', 'b'].map((seed) => new Table(storage, { seed }));
    await disk.answerAll();
    for (const table of tables) table.draw();
    for (; disk.waiting.length; await disk.answer()) expect(disk.waiting).to.have.length(1);
    expect(tables[0].unfinished.slice(0, 2)).to.have.members(['a:1', 'b:1']);
  });

  it('is not waited for beyond 3 seconds, and its game takes the place of an untouched deal', async () => {
    const table = await openTab(disk);
    await wait(3000);
    expect([table.game.moves, table.codes]).to.deep.equal([0, ['storage-failed']]);
    await disk.answerAll();
    expect([table.game.moves, table.profile.store.isFailing]).to.deep.equal([4, false]);
  });

  it('is not written to while its read hangs, and is read again later', async () => {
    const table = await openTab(disk, { seed: 'new' });
    await wait(3000);
    table.draw(2);
    await wait(20_000);
    expect([disk.waiting.map(({ kind }) => kind), table.codes]).to.deep.equal([['read'], ['storage-failed']]);
    disk.isSlow = false;
    table.draw();
    expect((await openTab(disk)).unfinished).to.deep.equal(['new:3', '1:4', '2027-03-03:3']);
  });

  it('is reported when a write hangs, and no later write overtakes that', async () => {
    const table = await openTab(disk);
    await disk.answerAll();
    table.draw();
    await disk.answer();
    await wait(20_000);
    expect([table.codes, table.reminder()]).to.deep.equal([['storage-failed'], { kind: 'not-saved' }]);
    table.draw();
    expect(disk.waiting).to.have.length(1);
    await disk.answerAll();
    expect([table.profile.store.isFailing, disk.save.games.at(-1).version]).to.deep.equal([false, 10]);
  });
});

for (const isSlow of [false, true]) {
  describe(`a storage that fails ${isSlow ? 'by promise' : 'at once'}`, () => {
    for (const fault of ['isDown', 'isFull']) {
      it(`is told of once, stops no play, loses nothing, and gets it all later (${fault})`, async () => {
        Object.assign(disk, { isSlow, [fault]: true });
        const table = await openTab(disk, { seed: 'new' });
        await disk.answerAll();
        expect(table.reminder(), 'a reader who does not play is left alone').to.equal(undefined);
        table.profile.choose('theme', 'light');
        const reminders = [];
        for (let count = 0; count < 3; count++) {
          table.draw();
          await disk.answerAll();
          reminders.push(table.reminder()?.kind);
        }
        expect([table.codes, reminders]).to.deep.equal([['storage-failed'], ['not-saved', undefined, undefined]]);
        expect(table.problems[0].message).to.match(/"game"\. The disk is (down|full)\./);
        expect([table.profile.settings.theme, disk.text]).to.deep.equal(['light', FORMAT_2]);

        disk[fault] = false;
        table.draw();
        await disk.answerAll();
        disk.isSlow = false;
        const later = await openTab(disk);
        expect(later.unfinished).to.deep.equal(['new:4', '1:4', '2027-03-03:3']);
        expect(later.profile.settings).to.include({ theme: 'light', fourColours: true });
        expect(later.figures().played).to.equal(7);
      });
    }
  });
}

describe('a storage', () => {
  it('that answers with no text is reported, and not written to', () => {
    const written = [];
    const table = new Table({ getItem: () => JSON.parse(FORMAT_2), setItem: (key) => written.push(key) }).draw();
    expect([table.codes, written]).to.deep.equal([['storage-failed'], []]);
    expect(table.problems[0].message).to.contain('getItem must give text or null, not an object.');
  });

  it('may answer undefined for a key that it lacks', () => {
    const texts = new Map();
    const table = new Table({ getItem: (key) => texts.get(key), setItem: (key, text) => texts.set(key, text) });
    expect([table.draw().codes, [...texts.keys()]]).to.deep.equal([[], ['game']]);
  });

  for (const isSlow of [false, true]) {
    it(`that is set late brings its games, and the game in play goes on (${isSlow ? 'slow' : 'quick'})`, async () => {
      const table = new Table(undefined).draw(2);
      await table.choose({ variant: LITTLE, seed: 'mine' });
      table.draw();
      disk.isSlow = isSlow;
      table.useStorage(disk.forTab());
      await disk.answerAll();
      disk.isSlow = false;
      expect([table.game.seed, table.figures(LITTLE).played]).to.deep.equal(['mine', 1]);
      expect((await openTab(disk)).unfinished).to.deep.equal(['mine:1', '1:2', '1:4', '2027-03-03:3']);
    });
  }

  it('that takes the place of another gets only the game in play', async () => {
    const table = await openTab(disk);
    const next = new Disk();
    table.useStorage(next.forTab());
    expect([table.unfinished, table.figures().played]).to.deep.equal([['1:4'], 0]);
    expect([next.save.games.length, disk.text]).to.deep.equal([1, FORMAT_2]);
  });
});

import { expect } from '@open-wc/testing';
import { LITTLE, ONE_DECK, SHOULDER, upTo, wonGame } from '../../support/games.js';
import { Disk, flush } from '../../support/storage.js';
import { openTab, reload, Table } from '../../support/tables.js';

let disk;
beforeEach(() => (disk = new Disk()));

describe('a kept game', () => {
  it('outlasts a look at another post, and at a hundred more', async () => {
    (await openTab(disk, { seed: '42' })).draw(30).close();
    for (let seed = 100; seed < 210; seed++) (await openTab(disk, { seed })).close();
    expect((await openTab(disk, { seed: '42' })).summary).to.include({ seed: '42', moves: 30 });
    expect(disk.save.games).to.have.length(31);
  });

  it('stays with its own board, of two on a page', async () => {
    const openPage = (storage = disk.forTab()) => ['42', '7'].map((seed) => new Table(storage, { seed }));
    const [one, other] = openPage();
    one.draw(30);
    other.draw(2);
    await flush();
    expect([one, other, ...openPage()].map(({ game }) => game.moves)).to.deep.equal([30, 2, 30, 2]);
  });

  it('is the deal that the player chose, while the host’s attributes stay the same', async () => {
    const first = await openTab(disk);
    await first.choose({ variant: LITTLE, seed: 'mine' });
    const second = await reload(disk, first, { seed: '”1”', variant: 'Shoulder' });
    expect(second.summary).to.include({ variant: LITTLE, seed: 'mine' });
  });

  for (const seed of ['', '1']) {
    for (const by of ['choose', 'set']) {
      it(`is where it was left after a change of variant and back (${by}, seed "${seed}")`, async () => {
        const table = (await openTab(disk, { seed })).draw(5);
        await table[by]({ variant: LITTLE });
        expect(table.summary).to.include({ variant: LITTLE, moves: 0 });
        await table.draw(2)[by]({ variant: SHOULDER });
        expect(table.summary).to.include({ variant: SHOULDER, moves: 5 });
        await table[by]({ variant: LITTLE });
        expect(table.summary).to.include({ variant: LITTLE, moves: 2 });
      });
    }
  }

  it('is found by a seed that is set late', async () => {
    const first = (await openTab(disk, { seed: '42' })).draw(5);
    const second = await reload(disk, first, {});
    await second.set({ seed: '42' });
    expect(second.summary).to.include({ seed: '42', moves: 5 });
  });

  it('is found by a typed seed, which keeps the game in play', async () => {
    const table = (await openTab(disk)).draw(5);
    await table.choose({ seed: 'other' });
    await table.draw().choose({ seed: '1' });
    expect([table.game.moves, table.unfinished]).to.deep.equal([5, ['other:1', '1:5']]);
  });

  it('is not resumed by a changed attribute where nothing is stored, though the player can go back', async () => {
    const table = new Table(undefined).draw(5);
    await table.choose({ variant: LITTLE });
    await table.choose({ variant: SHOULDER });
    expect(table.game.moves).to.equal(5);
    await table.set({ seed: '2' });
    await table.set({ seed: '1' });
    expect(table.summary).to.include({ seed: '1', moves: 0 });
  });
});

describe('a begun game is dropped', () => {
  const elsewhere = { ...upTo(wonGame(SHOULDER), 3), id: 'elsewhere' };
  for (const [how, drop] of Object.entries({
    'by the player': (table) => table.giveUp(),
    'by a restart': ({ dealer }) => dealer.restart(),
    'by newGame': ({ dealer }) => dealer.newGame({ seed: 'next' }),
    'by load': ({ dealer }) => dealer.load(elsewhere),
  })) {
    it(`${how}, and no other with it`, async () => {
      (await openTab(disk, { seed: '7' })).draw(7);
      const table = (await openTab(disk, { seed: '42' })).draw(5);
      await drop(table);
      expect(table.unfinished.filter((game) => game !== `${elsewhere.seed}:3`)).to.deep.equal(['7:7']);
      expect((await reload(disk, table)).game.id).to.equal(table.game.id);
    });
  }

  it('by no method that brings another variant', async () => {
    const table = (await openTab(disk)).draw(5);
    await table.dealer.newGame({ variant: LITTLE, seed: '2' });
    table.draw().dealer.load(upTo(wonGame(ONE_DECK), 0));
    expect(table.unfinished).to.deep.equal(['2:1', '1:5']);
  });

  it('by no request of the player’s that the host has held back', async () => {
    const table = (await openTab(disk)).draw(5);
    table.dealer.choose({ variant: SHOULDER, seed: 'typed' });
    await table.dealer.newGame({ variant: SHOULDER, seed: 'typed' });
    expect([table.game.seed, table.unfinished]).to.deep.equal(['typed', ['1:5']]);
  });

  it('when it is the longest untouched of more than 30', async () => {
    const table = await openTab(disk);
    for (const seed of [...Array(30).keys(), 0, 30]) {
      await table.set({ seed });
      table.draw();
    }
    const others = Array.from({ length: 28 }, (_, index) => `${29 - index}:1`);
    expect(table.unfinished).to.deep.equal(['30:1', '0:2', ...others]);
    table.dealer.load(elsewhere);
    expect(table.unfinished, 'one that is replaced makes room').to.deep.equal(['1:3', '0:2', ...others]);
  });
});

it('a save with 30 long games, 30 won ones and 200 that were counted is under 100 KB', async () => {
  const record = wonGame(SHOULDER);
  const table = await openTab(disk);
  for (let count = 0; count < 200; count++) table.draw().dealer.restart();
  for (let seed = 0; seed < 60; seed++) {
    await table.set({ seed: `a post with a long name, number ${seed}` });
    table.dealer.load(upTo(record, -2));
    record.moves.slice(-2, seed < 30 ? undefined : -1).forEach((move) => table.move(move));
  }
  expect([table.unfinished.length, disk.save.games.filter(({ won }) => won).length]).to.deep.equal([30, 30]);
  expect(disk.save.counted.length).to.be.at.least(200);
  expect(disk.text.length).to.be.below(100_000);
});

it('a host that loads one unfinished game loses no other', async () => {
  const first = (await openTab(disk, { seed: '7' })).draw();
  const second = (await openTab(disk, { seed: '42' })).draw();
  second.dealer.load(first.game.record());
  expect(second.profile.unfinished.map(({ seed }) => seed)).to.have.members(['7', '42']);
});

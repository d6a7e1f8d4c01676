import { expect } from '@open-wc/testing';
import { Game } from '../../../src/game/play/game.ts';
import { LITTLE, ONE_DECK } from '../../support/games.js';
import { Disk, flush } from '../../support/storage.js';
import { Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

let disk;

const pickByName = async ({ variant, seed, grade }) => Game.dealt(variant, `${seed}-${grade}`);

async function open(attributes, pick = pickByName) {
  const table = new Table(disk.forTab(), { variant: ONE_DECK, ...attributes }, pick);
  await flush();
  return table;
}

beforeEach(() => {
  disk = new Disk();
  fakeClock({ now: new Date(2027, 4, 5) });
});

describe('a grade', () => {
  it('starts as the host’s, and is the player’s where they may choose', async () => {
    const table = await open({ deals: 'hard' });
    const nextGrade = async () => (await table.giveUp(), table.summary.grade);
    expect(table.summary.grade).to.equal('hard');
    table.profile.choose('deals', 'easy');
    expect([table.summary.grade, await nextGrade()]).to.deep.equal(['hard', 'easy']);
    table.dealer.finder.offersNewGames = false;
    expect(await nextGrade()).to.equal('hard');
  });

  it('stays through a reload, a restart and the loading of a kept game', async () => {
    (await open({ deals: 'easy' })).draw().close();
    const table = await open({ deals: 'easy' });
    table.dealer.finder.deals = 'hard';
    expect(table.summary).to.include({ grade: 'easy', moves: 1 });
    table.dealer.load(table.profile.unfinishedRecords[0]);
    expect(table.summary.grade).to.equal('easy');
    table.dealer.restart();
    expect(table.summary).to.include({ grade: 'easy', moves: 0 });
  });

  it('keeps the games of boards on one key apart', async () => {
    const visit = async (deals) => {
      const table = (await open({ deals })).draw();
      table.close();
      return `${table.summary.grade}:${table.summary.moves}`;
    };
    for (const moves of [1, 2]) {
      expect([await visit('easy'), await visit('hard'), await visit('winnable')]).to.deep.equal(
        ['easy', 'hard', 'undefined'].map((grade) => `${grade}:${moves}`),
      );
    }
  });

  for (const [game, attributes, draws, grade] of [
    ['a deal that was only looked at', {}, 0, 'easy'],
    ['no begun game', {}, 1, undefined],
    ['not the host’s named deal', { seed: '1' }, 0, undefined],
    ['not the daily deal', { seed: 'daily' }, 0, undefined],
  ]) {
    it(`that is chosen before a variant replaces ${game}`, async () => {
      const table = (await open(attributes)).draw(draws);
      await table.choose({ variant: LITTLE });
      table.profile.choose('deals', 'easy');
      await table.choose({ variant: ONE_DECK });
      expect([table.summary.grade, table.summary.moves]).to.deep.equal([grade, draws]);
    });
  }

  it('is not claimed for a named seed, a record, an unpicked deal or a word that is none', async () => {
    const table = (await open({ deals: 'easy' })).draw();
    table.dealer.load({ ...table.game.record(), seed: 'other', grade: 'easy' });
    expect(table.summary).to.not.have.property('grade');
    expect((await open({ deals: 'easy', seed: '1' })).summary).to.not.have.property('grade');
    expect((await open({ deals: 'easy', seed: 'daily' }, async () => undefined)).summary).to.not.have.property('grade');

    await table.giveUp();
    table.draw().close();
    disk = new Disk(
      JSON.stringify({ ...disk.save, games: disk.save.games.map((game) => ({ ...game, grade: 'brutal' })) }),
    );
    const later = await open({ deals: 'easy' });
    expect(later.summary).to.include({ moves: 1 }).and.not.have.property('grade');
  });
});

describe('the daily deal', () => {
  it('follows the attribute alone', async () => {
    const table = await open({ deals: 'medium' });
    table.profile.choose('deals', 'easy');
    await table.choose({ seed: 'daily' });
    expect(table.summary).to.include({ seed: '2027-05-05-medium', grade: 'medium', daily: '2027-05-05' });
  });

  it('is kept apart for pages of different grades', async () => {
    const days = async () => {
      const tables = [];
      for (const deals of ['easy', 'hard', 'winnable']) tables.push((await open({ seed: 'daily', deals })).draw());
      return tables.map((table) => (table.close(), `${table.summary.grade}:${table.summary.moves}`));
    };
    expect(await days()).to.deep.equal(['easy:1', 'hard:1', 'undefined:1']);
    expect(await days()).to.deep.equal(['easy:2', 'hard:2', 'undefined:2']);
  });

  it('is kept apart even where two grades have picked one seed', async () => {
    const samePick = async ({ variant, seed }) => Game.dealt(variant, seed);
    const visit = async (deals) => (await open({ seed: 'daily', deals }, samePick)).draw().summary.moves;
    expect([await visit('winnable'), await visit('easy'), await visit('winnable')]).to.deep.equal([1, 1, 2]);
  });

  it('of another grade is not offered as the game left here', async () => {
    (await open({ seed: 'daily', deals: 'easy' })).draw().close();
    expect((await open({ seed: 'daily', deals: 'hard' })).reminder()?.kind).to.not.equal('left-over');
  });

  it('goes on with a loaded record of it, which has no grade', async () => {
    const attributes = { seed: 'daily', deals: 'hard' };
    const record = (await open(attributes)).draw(2).game.record();
    const table = new Table(undefined, { variant: ONE_DECK, ...attributes }, pickByName);
    table.dealer.load(record);
    await table.dealer.newGame({ seed: 'daily' });
    expect(table.summary).to.include({ moves: 2, grade: 'hard' });
  });
});

import { expect } from '@open-wc/testing';
import { streakOf } from '../../../src/game/deals/days.ts';
import { DRAW, ONE_DECK, wonGame } from '../../support/games.js';
import { Disk, KEY } from '../../support/storage.js';
import { openTab, reload, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const WON = wonGame(ONE_DECK);
const DAILY = { variant: ONE_DECK, seed: 'daily' };

let disk, clock, table;
const goToDay = (day, hour = 12, minute = 0) => clock.setSystemTime(new Date(2027, 4, day, hour, minute));

beforeEach(async () => {
  disk = new Disk();
  clock = fakeClock({ now: new Date(2027, 4, 5, 0, 1), toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  table = await openTab(disk, DAILY);
});

describe('a daily page', () => {
  it('resumes all day, and after midnight opens the new deal with an offer of the old one', async () => {
    const { id } = table.draw().game;
    goToDay(5, 23, 59);
    const evening = await reload(disk, table);
    expect([evening.game.id, evening.reminder()]).to.deep.equal([id, undefined]);
    goToDay(6, 0, 1);
    const morning = await reload(disk, evening.draw());
    expect(morning.summary).to.include({ daily: '2027-05-06', moves: 0 });
    expect([morning.reminder(), morning.reminder()]).to.deep.equal([{ kind: 'left-over', id }, undefined]);
    morning.dealer.takeUp(morning.profile.unfinished[0]);
    expect(morning.summary).to.include({ daily: '2027-05-05', moves: 2 });
  });

  it('leads back to today’s deal after yesterday’s victory and a new game', async () => {
    table.win();
    goToDay(6);
    await table.dealer.newGame({ seed: 'next' });
    expect(table.draw().summary).to.not.have.property('daily');
    const again = await reload(disk, table);
    expect([again.summary.daily, again.reminder().id]).to.deep.equal(['2027-05-06', table.game.id]);
  });

  it('shows today’s victory, until another game is begun', async () => {
    await table.win().giveUp();
    const second = await reload(disk, table);
    expect(second.summary).to.include({ daily: '2027-05-05', status: 'won' });
    await second.giveUp();
    expect((await reload(disk, second.draw())).game.id).to.equal(second.game.id);
  });
});

describe('a daily deal', () => {
  it('keeps its own date in another tab, through a load and through a restart', async () => {
    const other = await openTab(disk, DAILY);
    table.draw();
    goToDay(6);
    other.draw().dealer.load(other.game.record());
    expect(other.draw().game.record().daily).to.equal('2027-05-05');
    other.dealer.restart();
    expect(other.win().figures().dailyWins).to.deep.equal(['2027-05-05']);
    expect((await reload(disk, other)).summary).to.include({ daily: '2027-05-06', moves: 0 });
  });

  it('goes on with its hints when it is chosen again, from any board', async () => {
    const { id } = table.game;
    table.hint();
    await table.choose({ seed: 'daily' });
    expect(table.game).to.include({ id, hints: 1 });
    await table.giveUp();
    await table.dealer.newGame({ seed: 'daily' });
    expect(table.game).to.include({ id, hints: 1 });
    const post = await openTab(disk, { variant: ONE_DECK, seed: '42' });
    await post.draw().choose({ seed: 'daily' });
    expect([post.game.id, post.game.hints, post.unfinished]).to.deep.equal([id, 1, ['42:1']]);
  });

  it('is one game for two boards that deal it at the same moment', async () => {
    goToDay(6);
    const [one, other] = await Promise.all([openTab(disk, DAILY), openTab(disk, DAILY)]);
    one.draw(2);
    expect(other.draw().game).to.include({ id: one.game.id, moves: 3 });
  });

  it('keeps its hints when it is given up and chosen again', async () => {
    table.draw().hint();
    await table.dealer.newGame({ seed: 'other' });
    await table.choose({ seed: 'daily' });
    expect(table.summary).to.include({ daily: '2027-05-05', moves: 0, hints: 1 });
  });

  for (const [copy, moves] of [
    ['begins alike', WON.moves.slice(0, 1)],
    ['begins otherwise', [DRAW]],
  ]) {
    it(`is the real one again after a slow first read, and counts once (the copy ${copy})`, async () => {
      WON.moves.slice(0, 20).forEach((move) => table.move(move));
      table.hint();
      table.close();
      disk.isSlow = true;
      const hasty = await openTab(disk, DAILY);
      await clock.tickAsync(3000);
      moves.forEach((move) => hasty.move(move));
      expect(hasty.summary).to.include({ moves: 1, hints: 0 });
      await disk.answerAll();
      disk.isSlow = false;
      const again = await reload(disk, hasty);
      expect([again.game.moves, again.game.hints, again.figures().played]).to.deep.equal([20, 1, 1]);
    });
  }

  for (const [how, prepare, played] of [
    ['was restarted', () => table.draw().dealer.restart(), 2],
    ['is an earlier release’s', () => undefined, 1],
  ]) {
    it(`is the real one again where that ${how}`, async () => {
      prepare();
      WON.moves.slice(0, 9).forEach((move) => table.move(move));
      table.hint();
      table.close();
      const added = ['origin', 'sittings', 'picked', 'results', 'tallies', 'tally', 'at'];
      if (played === 1)
        disk.texts.set(
          KEY,
          JSON.stringify(disk.save, (key, value) => (added.includes(key) ? undefined : value)),
        );
      disk.isDown = true;
      const hasty = (await openTab(disk, DAILY)).draw();
      disk.isDown = false;
      const again = await reload(disk, hasty.catchUp());
      expect([again.game.moves, again.game.hints, again.figures().played]).to.deep.equal([9, 1, played]);
    });
  }

  it('that is won outlasts a page of 30 boards, and is not counted again', async () => {
    table.hint();
    table.win().close();
    const storage = disk.forTab();
    for (let seed = 100; seed < 170; seed++) new Table(storage, { seed }).close();
    const again = await openTab(disk, DAILY);
    expect([again.summary.status, again.summary.hints, again.figures().played]).to.deep.equal(['won', 1, 1]);
  });

  it('of a missed day mends the streak', async () => {
    table.win();
    goToDay(7);
    expect(table.figures().dailyStreak).to.equal(0);
    await table.choose({ seed: 'daily' });
    expect(table.win().figures().dailyStreak).to.equal(1);
    await table.choose({ seed: 'daily', daily: '2027-05-06' });
    const dailyWins = ['2027-05-05', '2027-05-06', '2027-05-07'];
    expect(table.win().figures()).to.deep.include({ dailyWins, dailyStreak: 3 });
    table.dealer.restart();
    expect(table.win().figures()).to.deep.include({ dailyWins, won: 4 });
  });

  it('needs a day of the calendar', async () => {
    const error = await table.dealer.newGame({ seed: 'daily', daily: '2027-02-30' }).catch((thrown) => thrown);
    expect(error).to.include({ code: 'invalid-seed', message: '"daily" is a date as YYYY-MM-DD, not "2027-02-30".' });
  });
});

describe('the daily streak', () => {
  const wins = ['2028-02-26', '2028-02-28', '2028-02-29', '2028-03-01'];

  it('holds until a whole day is missed', () => {
    expect(['2028-03-01', '2028-03-02', '2028-03-03'].map((day) => streakOf(wins, day))).to.deep.equal([3, 3, 0]);
  });

  it('is not cut short by a day that was won under a fast clock', () => {
    expect(streakOf(['2027-05-01', '2027-05-02', '2027-05-03', '2027-05-04', '2027-05-06'], '2027-05-04')).to.equal(4);
  });

  it('is as long after a journey west, where the date may be two days earlier', () => {
    expect(['2028-02-29', '2028-02-28'].map((day) => streakOf(wins, day))).to.deep.equal([3, 3]);
  });
});

import { expect } from '@open-wc/testing';
import { deal } from '../../../src/engine/index.ts';
import { solve } from '../../../src/solver/index.ts';
import { button, clickButton, clickOn, find, findAll, nameOf, notice, textOf } from '../../support/board.js';
import { DRAW, LITTLE, SHOULDER, upTo, wonGame } from '../../support/games.js';
import { open, playOn, reopen } from '../../support/saves.js';
import { flush, FORMAT_2, KEY } from '../../support/storage.js';
import { fakeClock, waitUntil } from '../../support/time.js';

const DAILY = { seed: 'daily', deals: 'any' };
const WON = wonGame(SHOULDER);
const at = (day, hour = 12, minute = 0) => new Date(2027, 2, day, hour, minute);

function winDay(board, daily) {
  board.load({ ...upTo(WON, -1), daily });
  return playOn(board, WON.moves.slice(-1));
}

describe('today’s deal', () => {
  it('is one tap away, keeps the game in play, and carries its date', async () => {
    fakeClock({ now: at(4) });
    const board = await playOn(await open({ deals: 'any' }), [DRAW]);
    for (const data of [board.game, board.save(), board.heardOf('move')[0]]) expect(data).to.not.have.property('daily');
    await clickOn(find(board, '.tool.today'));
    expect(board.heardOf('before-new')[0].request).to.deep.equal({ variant: SHOULDER, seed: 'daily' });
    await playOn(board, [DRAW]);
    for (const data of [board.game, board.save(), board.heardOf('start')[1], board.heardOf('move').at(-1)]) {
      expect(data).to.include({ seed: '2027-03-04', daily: '2027-03-04' });
    }
    expect(board.unfinished.map(({ daily }) => daily)).to.deep.equal(['2027-03-04', undefined]);
  });

  it('shows that it is done, on every board of the key, until the next day', async () => {
    const clock = fakeClock({ now: at(4, 23, 59), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const [board, other] = [await open(), await open({ seed: '2' })];
    const isDone = async () => (await flush(), await other.updateComplete, !!find(other, '.tool.won'));
    expect(await isDone()).to.equal(false);
    await winDay(board, '2027-03-04');
    expect(await isDone()).to.equal(true);
    clock.tick(62_000);
    expect(await isDone()).to.equal(false);
  });

  it('is offered at midnight in a page that is left open, and the old game is kept', async () => {
    const { setTimeout: realTimeout } = window;
    const clock = fakeClock({ now: at(4, 23, 59), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const board = await open(DAILY);
    // The introduction shows once the browser has seen the board.
    while (!find(board, '[part="intro"]')) await new Promise((resolve) => realTimeout(resolve, 10));
    await playOn(board, [DRAW]);
    await clock.tickAsync(59_000);
    expect(notice(board)).to.equal(undefined);
    await clock.tickAsync(3000);
    expect([notice(board), board.game.daily]).to.deep.equal(['A new day has a new deal.', '2027-03-04']);
    await clickButton(board, 'Today’s deal');
    expect([board.game.daily, board.unfinished[0].daily]).to.deep.equal(['2027-03-05', '2027-03-04']);
  });

  it('opens after midnight with an offer to go on with yesterday’s, and a way back', async () => {
    const clock = fakeClock({ now: at(4, 23, 59) });
    const attributes = { ...DAILY, controls: 'undo' };
    const evening = await playOn(await open(attributes), [DRAW]);
    clock.setSystemTime(at(5, 0, 1));
    const board = await reopen(evening, attributes);
    expect(board.game).to.include({ daily: '2027-03-05', moves: 0 });
    await waitUntil(() => button(board, 'Go on with it'));
    await clickButton(board, 'Go on with it');
    expect(board.game).to.include({ daily: '2027-03-04', moves: 1 });
    await clickButton(board, 'Today’s deal');
    expect(board.game.daily).to.equal('2027-03-05');
  });

  it('is offered on yesterday’s victory when the player comes back', async () => {
    const clock = fakeClock({ now: at(4) });
    const board = await winDay(await open(DAILY), '2027-03-04');
    expect(button(board, 'Today’s deal')).to.equal(undefined);
    clock.setSystemTime(at(5, 8));
    document.dispatchEvent(new Event('visibilitychange'));
    await board.updateComplete;
    button(board, 'Today’s deal').click();
    expect(board.game).to.include({ daily: '2027-03-05', moves: 0 });
  });
});

describe('the day’s deal of a board that checks its deals', () => {
  it('is not the unchecked one that another board has dealt on the same key', async () => {
    fakeClock({ now: new Date(2027, 0, 4), toFake: ['Date'] });
    const unchecked = await open({ deals: 'any' });
    await clickOn(find(unchecked, '.tool.today'));
    await playOn(unchecked, [DRAW]);
    const board = await open({ seed: 'daily' });
    expect([unchecked.game.seed, board.game.seed]).to.deep.equal(['2027-01-04', '2027-01-04-2']);
    expect(textOf(find(board, '[part="seed"]'))).to.equal('Deal January 4');
  });
});

describe('a won day', () => {
  it('can be played again once the statistics are reset', async () => {
    fakeClock({ now: at(4) });
    const { moves } = solve(deal(LITTLE, '2027-03-04'), { maxNodes: 1e6 });
    const board = await playOn(await open({ ...DAILY, variant: LITTLE }), moves);
    for (const entrance of find(board, '[part="result"]').getAnimations()) entrance.finish();
    for (const label of ['Statistics', 'Reset statistics', 'Yes, erase them', 'Close', 'Today’s deal']) {
      await clickButton(board, label);
    }
    expect(board.game).to.include({ daily: '2027-03-04', moves: 0 });
    expect((await playOn(board, moves)).statistics[LITTLE]).to.include({ played: 1, won: 1, dailyStreak: 1 });
  });

  it('tells of the streak and of a new best, from the second win on', async () => {
    fakeClock({ now: at(4) });
    const board = await open(DAILY);
    async function newsOf(daily, elapsedMs) {
      board.load({ ...upTo(WON, -1), daily, elapsedMs });
      await playOn(board, WON.moves.slice(-1));
      return [findAll(board, '.news span').map(textOf), textOf(find(board, '.tool .streak'))];
    }
    expect(await newsOf('2027-03-02', 9000)).to.deep.equal([[], undefined]);
    expect(await newsOf('2027-03-03', 8000)).to.deep.equal([['2 days in a row', 'Your best time yet.'], '2']);
    expect(await newsOf(undefined, 8000)).to.deep.equal([[], '2']);
    expect(find(board, '.tool.today').title).to.equal('Today’s deal · 2 days in a row');
  });
});

describe('the calendar', () => {
  it('shows four weeks with the won days and their streak, and plays a missed day', async () => {
    fakeClock({ now: at(3) });
    localStorage.setItem(KEY, FORMAT_2);
    const board = await open(DAILY, { width: 320 });
    await clickOn(find(board, '.tool.today'));
    const days = findAll(board, 'details[open] .calendar button').map(nameOf);
    expect([days.length, days[0]]).to.deep.equal([28, 'February 4']);
    expect(textOf(find(board, '.months')).replace(/\s/g, '')).to.equal('February–March2027');
    expect(days.slice(-4)).to.deep.equal(['February 28', 'March 1: won', 'March 2: won', 'March 3']);
    expect(textOf(find(board, 'details[open] summary'))).to.equal('Earlier days 2 days in a row');
    expect(textOf(find(board, '.calendar span'))).to.equal('Mon');

    await clickButton(board, 'February 28');
    const request = { variant: SHOULDER, seed: 'daily', daily: '2027-02-28' };
    expect(board.heardOf('before-new').map((detail) => detail.request)).to.deep.equal([request]);
    expect(board.game).to.include({ seed: '2027-02-28', daily: '2027-02-28' });
    expect(board.unfinished.map(({ seed }) => seed)).to.include('2027-03-03');
    await winDay(board, '2027-02-28');
    expect(board.statistics[SHOULDER].dailyStreak).to.equal(3);
  });
});

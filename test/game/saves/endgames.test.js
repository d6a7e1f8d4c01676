import { expect } from '@open-wc/testing';
import { deal, formatLayout } from '../../../src/engine/index.ts';
import { readWish } from '../../../src/game/deals/wish.ts';
import { LITTLE, NO_ENDGAMES, ONE_DECK, upTo, wonEndgame, wonGame } from '../../support/games.js';
import { Disk, flush } from '../../support/storage.js';
import { openTab, reload, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const variant = ONE_DECK;
const ENDGAME = wonEndgame(variant);
const { layout } = ENDGAME;
const DAILY = { variant, seed: 'daily', deals: 'endgame' };
const TODAY = '2027-05-05';
const NO_WHOLE_GAMES = { played: 0, won: 0, streak: 0, bestTimeMs: null, fewestMoves: null, dailyStreak: 0 };

let disk, clock;
const goToDay = (day) => clock.setSystemTime(new Date(2027, 4, day, 12));
const begin = (table) => table.win(upTo(ENDGAME, 1));

async function follow(table, request) {
  table.dealer.noteLink(readWish(request, variant));
  table.dealer.openIfDue();
  await flush();
  return table;
}

beforeEach(() => {
  disk = new Disk();
  clock = fakeClock({ now: new Date(2027, 4, 5, 12), toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
});

describe('a game from a layout', () => {
  it('is resumed after a reload, however the layout is typed, and not on another layout’s board', async () => {
    const table = begin(await openTab(disk, { variant, layout }));
    const retyped = layout.toLowerCase().replaceAll('\n', ' ;\r\n');
    const again = await reload(disk, table, { variant, layout: retyped });
    expect(again.game.record()).to.deep.equal(table.game.record());
    expect(again.game.record()).to.include({ format: 2, layout }).and.not.have.property('seed');
    const other = await reload(disk, again, { variant, layout: wonEndgame(variant, 13).layout });
    expect(other.summary).to.include({ seed: '', moves: 0 });
  });

  it('is stored under a variant that an earlier release does not know, and so leaves alone', async () => {
    const table = begin(await openTab(disk, { variant, layout }));
    const [stored] = JSON.parse(table.profile.exportSave()).games;
    expect(stored).to.include({ variant: `${variant}/layout`, layout });
  });

  it('is not resumed by a board that asks for a fresh deal', async () => {
    const fresh = await reload(disk, begin(await openTab(disk, { variant, layout })), { variant });
    expect(fresh.summary).to.include({ seed: wonGame(variant).seed, moves: 0 });
  });

  it('starts after given moves, and then counts for nothing', async () => {
    const table = await openTab(disk, { variant, layout: formatLayout(deal(variant, '1')), moves: 'd d' });
    expect([table.draw().game.ownMoves, (await reload(disk, table)).game.start]).to.deep.equal([1, 2]);
    expect(table.figures()).to.deep.include({ ...NO_WHOLE_GAMES, endgames: NO_ENDGAMES });
  });

  it('is no endgame while it has a stock, and no whole game either', async () => {
    const whole = wonGame(variant);
    const table = await openTab(disk, { variant, layout: formatLayout(deal(variant, whole.seed)) });
    expect(table.win(whole).summary.status).to.equal('won');
    expect(table.figures()).to.deep.include({ ...NO_WHOLE_GAMES, endgames: NO_ENDGAMES });
  });

  it('with a stock is resumed by its board after a change of variant', async () => {
    const table = await openTab(disk, { variant, layout: formatLayout(deal(variant, '1')) });
    const { id } = table.draw(2).game;
    await table.choose({ variant: LITTLE });
    await table.choose({ variant });
    expect([table.game.id, table.game.moves]).to.eql([id, 2]);
  });

  it('is a fault with a seed beside it, or with no card to play', () => {
    const faultOf = (attributes) => new Table(undefined, { variant, ...attributes }).dealer.fault;
    expect(faultOf({ layout, seed: 'daily' })).to.have.property('code', 'invalid-layout');
    expect(faultOf({ layout: layout.replace(/^(\w+:.*\n)+/, '').replace(/ .*/g, '') }).message).to.contain('no card');
  });

  it('is asked for by its key, and an unknown key is refused by name', async () => {
    const table = await openTab(disk, { variant, seed: '1' });
    const error = await table.dealer.newGame({ position: layout }).catch((thrown) => thrown);
    expect([error.message, table.summary.seed]).to.satisfy(([text, seed]) => /"position"/.test(text) && seed === '1');
    await table.dealer.newGame({ layout });
    expect(table.summary).to.include({ layout, seed: '' });
  });
});

describe('the daily endgame', () => {
  it('has its own streak, and leaves the figures of whole games alone', async () => {
    let table = (await openTab(disk, DAILY)).win();
    goToDay(6);
    table = (await reload(disk, table)).win();
    const endgames = { played: 2, won: 2, dailyWins: [TODAY, '2027-05-06'], dailyStreak: 2 };
    expect((await reload(disk, table)).figures()).to.deep.include({ ...NO_WHOLE_GAMES, dailyWins: [], endgames });
  });

  it('and the daily deal are two games of one day', async () => {
    const table = begin(await openTab(disk, DAILY));
    await table.choose({ seed: 'daily', endgame: false });
    expect(table.win().figures()).to.deep.include({ won: 1, dailyWins: [TODAY] });
    expect(table.figures().endgames).to.deep.equal({ ...NO_ENDGAMES, played: 1 });
    await table.choose({ seed: 'daily' });
    expect(table.summary).to.include({ layout, daily: TODAY, moves: 1 });
    const whole = await reload(disk, table.win(), { variant, seed: 'daily' });
    expect(whole.summary).to.include({ seed: wonGame(variant).seed, status: 'won' });
  });

  it('opens on its win again after a look at the solution', async () => {
    const table = (await openTab(disk, DAILY)).win();
    const { id } = table.game;
    table.dealer.restart();
    table.session.noteSolution();
    const { game, summary } = await reload(disk, table);
    expect([game.id, summary.status, summary.hints, summary.sawSolution]).to.deep.equal([id, 'won', 0, undefined]);
  });

  it('ends no streak of whole games when it is given up', async () => {
    const table = (await openTab(disk, { variant, seed: 'daily' })).win();
    await table.choose({ seed: 'daily', endgame: true });
    await begin(table).giveUp();
    expect(table.figures()).to.include({ played: 1, streak: 1 });
  });

  it('and a whole game do not replace each other, when the host asks for them', async () => {
    const table = (await openTab(disk, { variant, seed: 'daily' })).win();
    await table.dealer.newGame({ seed: 'whole' });
    await table.draw().dealer.newGame({ seed: 'daily', endgame: true });
    await begin(table).dealer.newGame();
    expect([table.unfinished, table.figures().streak]).to.deep.equal([['layout:1', 'whole:1'], 1]);
  });

  it('counts for its day when it is won from a link, on any board', async () => {
    const table = await follow(await openTab(disk, { variant: LITTLE }), { variant, layout, daily: TODAY });
    expect(table.win().figures().endgames.dailyWins).to.deep.equal([TODAY]);
  });

  it('is not what a link with another layout claims to be', async () => {
    const forged = wonEndgame(variant, 1);
    const table = await follow(await openTab(disk, DAILY), { layout: forged.layout, daily: TODAY });
    expect(table.win(forged).summary).to.include({ status: 'won' }).and.not.have.property('daily');
    expect(table.figures().endgames.dailyWins).to.deep.equal([]);
  });

  it('counts once where two devices win it and meet, and is erased by a reset', async () => {
    const [table, other] = [(await openTab(disk, DAILY)).win(), (await openTab(new Disk(), DAILY)).win()];
    table.profile.importSave(other.profile.exportSave());
    expect(table.figures().endgames).to.deep.equal({ played: 1, won: 1, dailyWins: [TODAY], dailyStreak: 1 });
    const again = await reload(disk, table);
    again.profile.resetStatistics();
    expect(again.figures().endgames).to.deep.equal(NO_ENDGAMES);
    expect(JSON.parse(again.profile.exportSave()).statistics).to.deep.equal({});
  });

  it('gives way to a whole game that is no day’s, where the solver fails', async () => {
    const table = new Table(undefined, DAILY, async () => undefined);
    await flush();
    expect(table.summary).to.not.have.any.keys('daily', 'layout');
  });
});

describe('a fresh endgame', () => {
  it('is dealt anew when it is chosen, and the game that is left stays', async () => {
    const table = (await openTab(disk, { variant })).draw();
    await table.choose({ endgame: true });
    const first = begin(table).game;
    await table.choose({ endgame: true });
    expect([table.game.isEndgame, table.game.moves, table.game === first]).to.deep.equal([true, 0, false]);
    expect(table.profile.unfinished).to.have.length(2);
    await table.choose({ endgame: false });
    expect([table.game.isEndgame, table.game.moves]).to.deep.equal([false, 0]);
  });

  it('is resumed by its board after a change of variant, and by no board for whole games', async () => {
    const table = begin(await openTab(disk, { variant, deals: 'endgame' }));
    await table.choose({ variant: LITTLE });
    expect(table.summary.layout).to.equal(wonEndgame(LITTLE).layout);
    await table.choose({ variant });
    expect(table.summary).to.include({ layout, moves: 1 });
    expect((await reload(disk, table, { variant })).summary).to.not.have.property('layout');
  });
});

describe('an endgame whose solution was shown', () => {
  const ways = {
    'a restart': async (table) => (table.dealer.restart(), table),
    'a reload': (table) => reload(disk, table),
    'another endgame and the way back': async (table) => {
      await table.dealer.newGame({ layout: wonEndgame(variant, 13).layout });
      await table.choose({ seed: 'daily' });
      return table;
    },
    'a restart and the loading of an earlier record': async (table, record) => {
      table.dealer.restart();
      table.dealer.load(record);
      return table;
    },
    'the loading of an earlier record': async (table, record) => (table.dealer.load(record), table),
  };
  for (const [name, goOn] of Object.entries(ways)) {
    it(`is no win after ${name}`, async () => {
      const first = begin(await openTab(disk, DAILY));
      const record = first.game.record();
      first.session.noteSolution();
      const table = (await goOn(first, record)).win();
      expect(table.summary).to.include({ status: 'won', sawSolution: true, daily: TODAY });
      expect(table.figures().endgames).to.include({ won: 0, dailyStreak: 0 });
    });
  }

  it('is no win where a layout is given up, and then chosen again', async () => {
    const table = begin(await openTab(disk, { variant, layout }));
    table.session.noteSolution();
    await table.dealer.newGame({ layout: wonEndgame(variant, 13).layout });
    await table.choose({ layout });
    expect([table.win().summary.sawSolution, table.figures().endgames.won]).to.deep.equal([true, 0]);
  });

  it('is no win in a tab that has another try', async () => {
    const [table, other] = [await openTab(disk, DAILY), await openTab(disk, DAILY)];
    table.dealer.restart();
    table.session.noteSolution();
    await flush();
    expect(other.win().summary).to.include({ sawSolution: true, hints: 1 });
    expect(other.figures().endgames.won).to.equal(0);
  });

  it('is no win once the backup of such a try is restored', async () => {
    const [table, other] = [begin(await openTab(disk, DAILY)), await openTab(new Disk(), DAILY)];
    other.dealer.restart();
    other.session.noteSolution();
    table.profile.importSave(other.profile.exportSave());
    expect(table.win().figures().endgames.won).to.equal(0);
  });

  it('is no win in another tab', async () => {
    const [table, other] = [begin(await openTab(disk, DAILY)), await openTab(disk, DAILY)];
    table.session.noteSolution();
    await flush();
    expect(other.win().figures().endgames.won).to.equal(0);
    expect(other.game.record()).to.include({ sawSolution: true, hints: 1 });
  });
});

import { expect } from '@open-wc/testing';
import { ONE_DECK, upTo, wonGame } from '../../support/games.js';
import { Disk, flush } from '../../support/storage.js';
import { openTab, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const WINNABLE = { variant: ONE_DECK, seed: wonGame(ONE_DECK).seed };

let disk;
beforeEach(() => (disk = new Disk()));

describe('boards on one key', () => {
  it('follow each other at once within a page', async () => {
    const storage = disk.forTab();
    const [one, other] = [new Table(storage), new Table(storage)];
    one.draw(3).profile.choose('theme', 'dark');
    await flush();
    expect([other.game.moves, other.profile.settings.theme, other.figures().played]).to.deep.equal([3, 'dark', 1]);
  });

  it('follow an undo, a restart and a load of an earlier record', async () => {
    const [one, other] = [(await openTab(disk)).draw(5), await openTab(disk)];
    const record = one.game.record();
    for (const act of [() => one.session.undo(), () => one.dealer.load(upTo(record, 2)), () => one.dealer.restart()]) {
      act();
      const { id, moves } = one.game;
      expect(other.catchUp().game).to.include({ id, moves });
      expect(one.catchUp().game).to.include({ id, moves });
    }
  });

  it('play only the moves that are new to them', async () => {
    const [one, other] = [(await openTab(disk)).draw(30), await openTab(disk)];
    const before = other.game.played.slice();
    one.session.undo();
    one.draw(3);
    const after = other.catchUp().game.played;
    expect([after.length, after.filter((turn) => before.includes(turn)).length]).to.deep.equal([32, 30]);
    expect(other.game.record().moves).to.deep.equal(one.game.record().moves);
  });

  it('count help in a position once, also after a reload', async () => {
    (await openTab(disk)).session.countHelp('here');
    const again = await openTab(disk);
    again.session.countHelp('here');
    expect(again.game.hints).to.equal(1);
  });

  it('lower no count', async () => {
    const clock = fakeClock();
    const [one, other] = [(await openTab(disk)).draw(), await openTab(disk)];
    clock.tick(9000);
    one.hint();
    one.hint();
    other.draw();
    expect(other.summary).to.include({ moves: 2, hints: 2, elapsedMs: 9000 });
    expect(one.catchUp().summary).to.include({ moves: 2, hints: 2, elapsedMs: 9000 });
  });

  it('go from an old victory to the game that has followed it', async () => {
    const old = (await openTab(disk, WINNABLE)).win();
    const fresh = await openTab(disk, WINNABLE);
    await fresh.giveUp();
    fresh.draw(4);
    expect(old.catchUp().game).to.include({ id: fresh.game.id, moves: 4 });
  });

  it('give up no game but the one that the player saw, as far as the player saw it', async () => {
    const [slow, quick] = [(await openTab(disk, { seed: '42' })).draw(2), await openTab(disk, { seed: '42' })];
    const dealing = slow.giveUp();
    quick.draw(40);
    await dealing;
    expect(slow.unfinished).to.deep.equal(['42:42']);
  });
});

describe('a write that another tab has written over', () => {
  /** Lets through the call of one tab that waits longest. */
  const answer = (table) =>
    disk.answer(disk.waiting.findIndex(({ storage }) => storage === table.profile.store.slot.storage));

  /** Leaves a tab with a write on its way that knows nothing of what others do from now on. */
  async function drawAndStall(table) {
    disk.isSlow = true;
    table.draw();
    while (disk.waiting.at(-1).kind === 'read') await answer(table);
    disk.isSlow = false;
  }

  const openTabs = (...seeds) => Promise.all(seeds.map((seed) => openTab(disk, { seed })));
  const stored = async () => (await openTab(disk)).unfinished.sort();

  it('is made again, with its statistics and settings', async () => {
    const [slow, quick] = await openTabs('slow', 'quick');
    await drawAndStall(slow);
    quick.draw(3).profile.choose('theme', 'dark');
    await answer(slow);
    expect(disk.save.settings).to.deep.equal({});
    quick.catchUp();
    expect([await stored(), disk.save.settings]).to.deep.equal([['quick:3', 'slow:1'], { theme: 'dark' }]);
    expect(quick.figures().played).to.equal(2);
  });

  it('is made again when that happens twice, the second time by a tab that saw the first write', async () => {
    const [first, second, quick] = await openTabs('first', 'second', 'quick');
    await drawAndStall(first);
    quick.draw(5);
    await drawAndStall(second);
    await answer(first);
    quick.catchUp().profile.choose('theme', 'dark');
    await answer(second);
    for (const table of [quick, first]) table.catchUp();
    expect([await stored(), disk.save.settings]).to.deep.equal([['first:1', 'quick:5', 'second:1'], { theme: 'dark' }]);
  });

  it('is made again by a board that hears of it from its neighbour', async () => {
    const slow = await openTab(disk);
    const storage = disk.forTab();
    const [left, right] = ['left', 'right'].map((seed) => new Table(storage, { seed }));
    await drawAndStall(slow);
    left.draw(3);
    await answer(slow);
    right.draw();
    expect(await stored()).to.deep.equal(['1:1', 'left:3', 'right:1']);
  });

  it('still tells other boards which game has taken the place of theirs', async () => {
    const [slow, quick, watching] = await openTabs('slow', '1', '1');
    await drawAndStall(slow);
    quick.dealer.restart();
    quick.draw(2);
    await answer(slow);
    quick.catchUp();
    expect(watching.catchUp().game).to.include({ id: quick.game.id, moves: 2 });
  });

  it('is not made again once it stands, so that a later choice elsewhere holds', async () => {
    const [one, other] = await openTabs('1', '2');
    one.profile.choose('theme', 'dark');
    other.profile.choose('theme', 'light');
    for (let visit = 0; visit < 25; visit++) (await openTab(disk, { seed: '3' })).draw().close();
    expect(one.draw().profile.settings.theme).to.equal('light');
  });
});

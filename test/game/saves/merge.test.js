// The one merge, on saves that real play has made: devices start from one save, part, play, and meet in any order.
import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves } from '../../../src/engine/index.ts';
import { isUnfinished, originOf } from '../../../src/game/saves/kept-games.ts';
import { mergeSaves } from '../../../src/game/saves/merge/merge.ts';
import { readSave } from '../../../src/game/saves/read-save.ts';
import { figuresOf } from '../../../src/game/saves/statistics.ts';
import { ONE_DECK, wonGame } from '../../support/games.js';
import { Disk, flush, FORMAT_2 } from '../../support/storage.js';
import { logicSweep } from '../../support/sweep.js';
import { openTab, Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const WON = wonGame(ONE_DECK);
const DAYS = ['2027-01-01', '2027-01-02', '2027-01-03'];

/** Plays at random, and notes in `facts` the games that were played and won. */
async function playAtRandom(table, random, facts) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const note = () => facts.played.add(originOf(table.game));
  const move = () => table.move(pick(legalMoves(table.game.position))) && note();
  const win = () => {
    if (table.game.seed !== WON.seed || table.game.status === 'won') return;
    table.session.undo(Infinity);
    table.win();
    note();
    facts.won.add(originOf(table.game));
    if (table.summary.daily) facts.days.add(table.summary.daily);
  };
  const acts = [
    ...Array(6).fill(move),
    () => table.session.undo(),
    () => table.hint(),
    win,
    () => (facts.givenUp.add(originOf(table.game)), table.giveUp()),
    () => table.choose({ seed: pick(['a', 'b', WON.seed]) }),
    () => table.choose({ seed: 'daily', daily: pick(DAYS) }),
    () => table.profile.choose('theme', pick(['dark', 'light', undefined])),
  ];
  for (let step = 0; step < 16; step++) {
    await pick(acts)();
    await flush();
  }
}

/** The texts of three devices. The first two have a common past. */
async function partedSaves(seed) {
  const random = alea(seed);
  crypto.getRandomValues = (bytes) => bytes.map(() => random() * 256);
  const facts = { played: new Set(), won: new Set(), days: new Set(), givenUp: new Set() };
  async function playOn(text) {
    const disk = new Disk(text);
    const table = await openTab(disk, { variant: ONE_DECK, seed: WON.seed });
    await playAtRandom(table, random, facts);
    table.close();
    return disk.text;
  }
  const past = await playOn(undefined);
  return { texts: [await playOn(past), await playOn(past), await playOn(undefined)], facts };
}

function expectAllIn(merged, saves, facts) {
  const { played, won, dailyWins = [] } = figuresOf(merged)[ONE_DECK];
  expect([played, won, dailyWins]).to.deep.equal([facts.played.size, facts.won.size, [...facts.days].sort()]);
  for (const game of saves.flatMap(({ games }) => games).filter(isUnfinished)) {
    const copies = merged.games.filter((kept) => originOf(kept) === originOf(game));
    const [sitting, version] = game.sittings.at(-1);
    const goesOn = ({ moves, sittings }) =>
      moves.startsWith(game.moves) || sittings.some(([id, upTo]) => id === sitting && upTo >= version);
    expect(facts.givenUp.has(originOf(game)) || copies.some(goesOn), `${game.id} is lost`).to.equal(true);
  }
  expect(new Set(merged.games.map(({ id }) => id)).size, 'ids').to.equal(merged.games.length);
}

async function check(seed) {
  const { texts, facts } = await partedSaves(seed);
  const saves = texts.map((text) => readSave(text).save);
  const [one, two, three] = saves;
  for (const [left, right] of [
    [one, two],
    [two, three],
    [mergeSaves(one, three), two],
  ]) {
    const merged = mergeSaves(left, right);
    expect(mergeSaves(right, left), 'the order').to.deep.equal(merged);
    for (const again of [left, right, merged]) expect(mergeSaves(merged, again), 'twice').to.deep.equal(merged);
  }
  for (const order of [saves, [three, one, two], [two, three, one]])
    expectAllIn(order.reduce(mergeSaves), saves, facts);

  const table = new Table(undefined, { seed: 'a new phone' });
  for (const text of texts) table.profile.importSave(text);
  const restored = table.profile.exportSave();
  expectAllIn(readSave(restored).save, saves, facts);
  for (const text of [...texts, restored]) table.profile.importSave(text);
  expect(JSON.parse(table.profile.exportSave()), 'restored twice').to.deep.equal(JSON.parse(restored));
  return facts.won.size;
}

async function checkSeeds(first, count) {
  let wins = 0;
  for (let seed = first; seed < first + count; seed++) {
    wins += await check(seed).catch((error) =>
      Promise.reject(Object.assign(error, { message: `Seed ${seed}: ${error.message}` })),
    );
  }
  expect(wins).to.be.above(count);
}

beforeEach(() => void fakeClock());
afterEach(() => delete crypto.getRandomValues);

describe('the merge of two saves', () => {
  it('has no order, changes nothing the second time, loses nothing and counts nothing twice', () => checkSeeds(0, 10));

  logicSweep('does so for 100 more seeds', () => checkSeeds(100, 100));
});

describe('a backup', () => {
  const WINNABLE = { variant: ONE_DECK, seed: WON.seed };
  const playMany = (table, count) => {
    for (let game = 0; game < count; game++) table.draw().dealer.restart();
  };

  it('counts nothing twice where it is old, and its results have been summed up since', async () => {
    const [phone, laptop] = [await openTab(new Disk(), WINNABLE), await openTab(new Disk(), WINNABLE)];
    phone.win().dealer.restart();
    const early = phone.profile.exportSave();
    playMany(phone, 70);
    playMany(laptop, 10);
    const late = phone.profile.exportSave();
    for (const text of [early, late, early]) laptop.profile.importSave(text);
    playMany(laptop, 60);
    for (const text of [late, early]) laptop.profile.importSave(text);
    for (const text of [early, laptop.profile.exportSave()]) phone.profile.importSave(text);
    for (const table of [phone, laptop]) expect(table.figures()).to.include({ played: 141, won: 1 });
  });

  it('brings back what a reset has erased and what was given up, and erases nothing by its own', async () => {
    const table = await openTab(new Disk(FORMAT_2));
    const before = [table.profile.statistics, table.unfinished];
    const backup = table.profile.exportSave();
    await table.giveUp();
    table.profile.resetStatistics();
    const emptied = table.profile.exportSave();
    for (const text of [backup, emptied, backup]) table.profile.importSave(text);
    expect([table.profile.statistics, table.unfinished]).to.deep.equal(before);
  });

  it('counts nothing twice after a round trip over a reset', async () => {
    const [laptop, phone] = [await openTab(new Disk(FORMAT_2)), await openTab(new Disk())];
    const backup = laptop.profile.exportSave();
    phone.profile.importSave(backup);
    phone.profile.resetStatistics();
    phone.profile.importSave(backup);
    laptop.profile.importSave(phone.profile.exportSave());
    for (const table of [phone, laptop]) expect(table.figures()).to.include({ played: 6, won: 3 });
  });

  it('keeps every unfinished game of both, beyond the usual limit', async () => {
    const [phone, laptop] = [await openTab(new Disk()), await openTab(new Disk())];
    for (let seed = 0; seed < 40; seed++) {
      const table = seed % 2 ? phone : laptop;
      await table.choose({ seed: `game ${seed}` });
      table.draw();
    }
    laptop.profile.importSave(phone.profile.exportSave());
    expect(laptop.draw().unfinished).to.have.length(40);
  });

  it('of an earlier release adds to another save, and only what is new to its own', async () => {
    const other = (await openTab(new Disk(), WINNABLE)).win();
    const own = (await openTab(new Disk(FORMAT_2), { ...WINNABLE, seed: 'x' })).draw();
    for (const table of [other, other, own, own]) table.profile.importSave(FORMAT_2);
    expect([other.figures(), own.figures()].map(({ played, won }) => [played, won])).to.deep.equal([
      [2, 2],
      [2, 1],
    ]);
  });

  for (const [name, text, message] of [
    ['no text', { format: 2 }, /A save is text, not an object/],
    ['a page', '<html>', /no save/],
    ['other JSON', '{"name":"x"}', /"format" must be 2/],
    ['JSON with a format', '{"format":2,"name":"x"}', /no games and no statistics/],
    ['a record', JSON.stringify(WON), /record of a game/],
    ['a cut-off save', FORMAT_2.slice(0, 500), /no save/],
    ['a damaged save', FORMAT_2.replace('"hints": 1', '"hints": -1'), /"games" is damaged/],
    ['a save with an illegal move', FORMAT_2.replace('"eAbg", "start"', '"aaaa", "start"'), /Illegal move/],
    ['a newer save', '{"format":3}', /newer release/],
    ['over 1 MB', FORMAT_2 + ' '.repeat(1e6), /over 1 MB/],
  ]) {
    it(`that is ${name} is refused, and changes nothing`, async () => {
      const disk = new Disk();
      const table = (await openTab(disk)).draw();
      const before = [disk.text, table.profile.exportSave()];
      expect(() => table.profile.importSave(text)).to.throw(message);
      expect([disk.text, table.profile.exportSave()]).to.deep.equal(before);
    });
  }
});

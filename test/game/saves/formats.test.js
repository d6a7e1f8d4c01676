import { expect } from '@open-wc/testing';
import { deal } from '../../../src/engine/index.ts';
import { packMoves, unpackMoves } from '../../../src/game/play/packed-moves.ts';
import { pickSeed, solve } from '../../../src/solver/index.ts';
import { DRAW, games, LITTLE, NO_ENDGAMES, ONE_DECK, SHOULDER, wonGame } from '../../support/games.js';
import { Disk, FORMAT_1, FORMAT_2, KEY, SPARE } from '../../support/storage.js';
import { openTab, reload } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const [one, two] = [FORMAT_1, FORMAT_2].map((text) => JSON.parse(text));
const diskWith = (save) => new Disk(JSON.stringify(save));

/** A value with only the keys that `sample` has, at every depth. */
function keysLike(sample, value) {
  if (Array.isArray(sample)) return value.map((item, index) => keysLike(sample[index], item));
  if (Object(sample) !== sample) return value;
  return Object.fromEntries(Object.keys(sample).map((key) => [key, keysLike(sample[key], value[key])]));
}

beforeEach(() => void fakeClock({ now: new Date(2027, 2, 3, 12) }));

describe('the pinned save of format 2', () => {
  it('opens each of its games', async () => {
    const disk = new Disk(FORMAT_2);
    const table = await openTab(disk);
    expect(table.game.record()).to.deep.equal(one.game.record);
    expect(table.profile.settings).to.include(two.settings);
    expect(table.figures()).to.deep.equal({ ...two.statistics[SHOULDER], dailyStreak: 2, endgames: NO_ENDGAMES });
    table.dealer.finder.deals = 'any';
    await table.set({ seed: 'daily' });
    expect([table.summary.daily, table.game.moves, table.game.isTimed]).to.deep.equal(['2027-03-03', 3, false]);
    await table.set({ seed: '1', moves: '5-f 2-7' });
    expect(table.game).to.include({ id: 'z4e8a3v6nb', start: 2, canUndo: false });
    await table.set({ variant: LITTLE, seed: '42', moves: '' });
    expect(table.summary).to.include({ moves: 0, hints: 1 });
    await table.set({ variant: ONE_DECK, seed: '' });
    expect(table.summary).to.include({ status: 'won', moves: 99, elapsedMs: 301_000 });
    expect([table.codes, disk.text]).to.deep.equal([[], FORMAT_2]);
  });

  it('is written with all that it had, so that an earlier release still reads it', async () => {
    const disk = new Disk(FORMAT_2);
    const table = await openTab(disk);
    table.profile.keepCounts(table.game);
    expect(disk.writes).to.equal(1);
    expect(keysLike(two, disk.save)).to.deep.equal(two);
  });

  it('packs moves in a way that loses nothing', () => {
    const odd = [
      DRAW,
      { from: 't12', to: 't1', count: 12, joined: true },
      { from: 'waste', to: 'f8', count: 1, auto: true },
    ];
    expect(packMoves(odd)).to.equal('.la12+~H!');
    for (const { moves } of [...games.won, ...games.lost, { moves: odd }]) {
      expect(unpackMoves(packMoves(moves))).to.deep.equal(moves);
    }
  });
});

describe('a save of format 1', () => {
  const withGame = (host, record) => diskWith({ ...one, game: { host: { variant: record.variant, ...host }, record } });

  it('migrates whole', async () => {
    const disk = new Disk(FORMAT_1);
    const first = await openTab(disk);
    expect([first.codes, first.game.record()]).to.deep.equal([[], one.game.record]);
    first.session.undo();
    const { settings, statistics, counted } = one;
    const whole = { format: 2, settings, statistics, counted };
    expect(keysLike(whole, disk.save)).to.deep.equal(whole);
    expect([Object.keys(disk.save).includes('game'), [...disk.texts.keys()]]).to.deep.equal([false, [KEY]]);
    const second = (await reload(disk, first)).draw();
    expect([second.game.id, second.figures().played]).to.deep.equal([one.game.record.id, 5]);
  });

  it('keeps its game when another post is the first to open it', async () => {
    const disk = new Disk(FORMAT_1);
    (await openTab(disk, { seed: '7' })).draw();
    expect((await openTab(disk)).game.record()).to.deep.equal(one.game.record);
  });

  it('may have no game', async () => {
    const table = await openTab(diskWith({ ...one, game: null }));
    expect([table.codes, table.figures().played]).to.deep.equal([[], 5]);
  });

  it('gives a daily deal the date of its seed, on any page but one that names that seed', async () => {
    const record = { ...one.game.record, seed: '2027-03-02-2', moves: [DRAW] };
    const days = [];
    for (const seed of ['daily', '', '42', record.seed]) {
      const table = await openTab(withGame({ seed, date: '2027-03-03' }, record), { seed: 'other' });
      days.push(table.profile.unfinishedRecords[0].daily);
    }
    expect(days).to.deep.equal(['2027-03-02', '2027-03-02', '2027-03-02', undefined]);
  });

  it('brings a daily deal that was won into the streak', async () => {
    const seed = pickSeed(ONE_DECK, '2027-03-02');
    const { moves } = solve(deal(ONE_DECK, seed), { maxNodes: 1e6 });
    const game = { host: { variant: ONE_DECK, seed: 'daily' }, record: { format: 1, variant: ONE_DECK, seed, moves } };
    const table = await openTab(diskWith({ ...one, game, statistics: { [ONE_DECK]: one.statistics[SHOULDER] } }));
    expect(table.figures(ONE_DECK)).to.deep.include({ won: 3, dailyWins: ['2027-03-02'], dailyStreak: 1 });
  });

  it('that an old tab writes over a save of format 2 costs no game', async () => {
    const disk = new Disk(FORMAT_2);
    disk.texts.set(SPARE, FORMAT_2).set(KEY, withGame({ seed: 'old' }, { ...wonGame(LITTLE), moves: [DRAW] }).text);
    const table = (await openTab(disk)).draw();
    expect(table.unfinished).to.deep.equal(['1:5', `${wonGame(LITTLE).seed}:1`, '2027-03-03:3']);
    expect(disk.save.statistics).to.deep.include(two.statistics);
  });
});

describe('a tab with an earlier release on the same key', () => {
  const WINNABLE = { variant: ONE_DECK, seed: wonGame(ONE_DECK).seed };

  for (const knewThePast of [false, true]) {
    it(`of format 1 adds its win, its day and its settings once (${knewThePast ? 'open all along' : 'opened later'})`, async () => {
      const disk = new Disk(FORMAT_1);
      const table = (await openTab(disk, WINNABLE)).win();
      const seed = pickSeed(ONE_DECK, '2027-03-02');
      const { moves } = solve(deal(ONE_DECK, seed), { maxNodes: 1e6 });
      const figures = { played: 1, won: 1, streak: 1, bestStreak: 1, bestTimeMs: 5000, fewestMoves: moves.length };
      const written = JSON.stringify({
        format: 1,
        game: {
          host: { variant: ONE_DECK, seed: 'daily' },
          record: { format: 1, variant: ONE_DECK, seed, moves, id: 'old' },
        },
        settings: { theme: 'light' },
        statistics: { ...(knewThePast && one.statistics), [ONE_DECK]: figures },
        counted: [...(knewThePast ? one.counted : []), { id: 'old', variant: ONE_DECK, won: true }],
      });
      for (let time = 0; time < 2; time++) {
        disk.texts.set(SPARE, disk.text).set(KEY, written);
        table.catchUp().profile.choose('hideClock', true);
        expect(table.figures()).to.deep.include({ played: 2, won: 2, dailyWins: ['2027-03-02'] });
        expect(table.figures(SHOULDER)).to.include({ played: 5, won: 3, streak: 2 });
        expect(disk.save.settings).to.include({ theme: 'light', fourColours: true });
      }
    });
  }

  it('of format 2 adds what it counts, and its reset holds', async () => {
    const disk = new Disk(FORMAT_2);
    const table = (await openTab(disk, { ...WINNABLE, seed: 'x' })).draw();
    const rewrite = (changes) => disk.texts.set(KEY, JSON.stringify({ ...disk.save, ...changes }));
    const figures = { ...table.figures(), played: 3, won: 2, streak: 2, bestStreak: 2, dailyWins: ['2027-03-03'] };
    rewrite({
      statistics: { ...disk.save.statistics, [ONE_DECK]: figures },
      counted: [...disk.save.counted, { id: 'old', variant: ONE_DECK, won: true }],
    });
    expect(table.draw().draw().figures()).to.deep.equal({ ...figures, dailyStreak: 1 });
    rewrite({ statistics: {}, counted: [] });
    expect([table.catchUp().figures().played, table.figures(SHOULDER).played]).to.deep.equal([0, 0]);
  });

  it('has ended a streak that a later win of that game gives back', async () => {
    const table = await openTab(new Disk(FORMAT_2));
    table.session.undo(Infinity);
    expect(table.win().figures()).to.include({ played: 6, won: 4, streak: 3 });
  });
});

describe('what this release does not know', () => {
  it('is carried along, and never shown', async () => {
    const later = { id: 'later', variant: 'later-game', seed: '1', moves: ['?'], start: 1, replaces: ['mine'] };
    const additions = {
      trophies: [{ name: 'first' }],
      settings: { ...two.settings, cardSize: 'huge' },
      statistics: { ...two.statistics, 'later-game': { points: 7 } },
    };
    const disk = diskWith({ ...two, ...additions, games: [later, ...two.games.map((game) => ({ ...game, star: 1 }))] });
    const table = await openTab(disk);
    table.session.undo();
    expect(table.profile.revive(later)).to.equal(undefined);
    expect([table.codes, table.unfinished]).to.deep.equal([[], ['1:3', '2027-03-03:3']]);
    expect(table.profile.statistics).to.not.have.property('later-game');
    expect(disk.save).to.deep.include(additions);
    expect([keysLike(later, disk.save.games[0]), disk.save.games.at(-1).star]).to.deep.equal([later, 1]);
  });
});

describe('a damaged part', () => {
  const whole = { theme: 'dark', fourColours: true, moves: 4, won: 3 };
  const [daily, , , begun] = two.games;
  const cases = [
    [{ ...one, settings: { ...one.settings, theme: 'blue' } }, { theme: 'auto' }],
    [{ ...one, game: 'x' }, { moves: 0 }],
    [{ ...one, game: { ...one.game, record: { ...one.game.record, seed: '2' } } }, { moves: 0 }],
    [{ ...one, game: { ...one.game, record: { format: 3 } } }, { moves: 0 }, 'newer-save'],
    [{ ...one, counted: [null] }, {}],
    [{ ...one, statistics: { ...one.statistics, [LITTLE]: { ...one.statistics[LITTLE], won: 2 } } }, {}],
    [
      { ...two, settings: [] },
      { theme: 'auto', fourColours: false },
    ],
    [{ ...two, statistics: 7 }, { won: 0 }],
    [{ ...two, statistics: { [SHOULDER]: { ...two.statistics[SHOULDER], dailyWins: ['2027-02-30', 7] } } }, {}],
    [{ ...two, games: 'x' }, { moves: 0 }],
    [{ ...two, games: [null, { ...daily, moves: '<b>' }, { ...daily, hints: -1 }, begun] }, {}],
    [{ ...two, games: [{ ...begun, moves: 'aa' }] }, { moves: 0 }],
    [{ ...two, shown: [1], writers: {} }, {}],
  ];

  cases.forEach(([save, loss, code = 'unreadable-save'], index) => {
    it(`costs only itself, and is reported and set aside (${index + 1})`, async () => {
      const disk = diskWith(save);
      const table = await openTab(disk);
      const { theme, fourColours } = table.profile.settings;
      const found = { theme, fourColours, moves: table.game.moves, won: table.figures().won };
      expect(found).to.deep.equal({ ...whole, ...loss });
      expect([table.draw().codes, disk.texts.get(SPARE)]).to.deep.equal([[code], JSON.stringify(save)]);
      expect((await reload(disk, table)).codes).to.deep.equal([]);
    });
  });
});

describe('a save that cannot be read at all', () => {
  for (const [text, code] of [
    ...['', '{"format":1', 'null', '[]', '{}', '<img src=x>'].map((text) => [text, 'unreadable-save']),
    ['{"format":3}', 'newer-save'],
  ]) {
    it(`is reported and set aside, and play goes on: ${text}`, async () => {
      const disk = new Disk(text);
      const table = (await openTab(disk)).draw();
      expect([table.codes, disk.texts.get(SPARE), disk.save.games[0].moves]).to.deep.equal([[code], text, '.']);
    });
  }

  it('takes nothing from a board in mid-game', async () => {
    const disk = new Disk(FORMAT_2);
    const table = await openTab(disk);
    disk.texts.set(KEY, '{"format":7}');
    expect([table.draw().codes, disk.texts.get(SPARE)]).to.deep.equal([['newer-save'], '{"format":7}']);
    expect((await openTab(disk)).unfinished).to.deep.equal(['1:5', '2027-03-03:3']);
  });

  it('is not overwritten while there is no room to set it aside', async () => {
    const disk = new Disk('precious');
    const { set } = Map.prototype;
    disk.texts.set = (key, text) => (key === SPARE ? expect.fail('No room.') : set.call(disk.texts, key, text));
    const table = (await openTab(disk)).draw();
    expect([table.codes, disk.text]).to.deep.equal([['unreadable-save', 'storage-failed'], 'precious']);
  });
});

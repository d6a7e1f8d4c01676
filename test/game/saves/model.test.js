// Boards in several tabs act at random on one save, and a model notes what they did.
import { expect } from '@open-wc/testing';
import alea from 'seedrandom/lib/alea.js';
import { legalMoves } from '../../../src/engine/index.ts';
import { comesFrom } from '../../../src/game/saves/kept-games.ts';
import { LITTLE, ONE_DECK, wonGame } from '../../support/games.js';
import { Disk, flush } from '../../support/storage.js';
import { logicSweep } from '../../support/sweep.js';
import { Table } from '../../support/tables.js';
import { fakeClock } from '../../support/time.js';

const STEPS = 200;
const VARIANTS = [ONE_DECK, LITTLE];
const SEEDS = ['', 'daily', '42', wonGame(ONE_DECK).seed];
const COUNTS = ['undos', 'hints', 'elapsedMs'];
const HOUR_MS = 3_600_000;

const originOf = ({ variant, origin, id }) => `${variant} ${origin ?? id}`;

/** What must be in the save, whatever else has happened. */
class Model {
  /** How a game stood after an act. Until `isStored`, it may go with a tab that closes while storage is in trouble. */
  facts = [];
  givenUp = new Set();
  /** Also those whose facts went with their tab. */
  everPlayed = new Set();
  everWon = new Set();
  /** The ids of the games that were in a save before it was deleted or swapped. */
  ofOtherSaves = new Set();

  note(tab, game, isPlayed) {
    const id = originOf(game);
    const { sittings } = game.history;
    this.facts.push({ tab, id, sittings, line: game.packedMoves, isPlayed, isBegun: game.isBegun, ...game.summary() });
    if (isPlayed) this.everPlayed.add(id);
    if (game.status === 'won') this.everWon.add(id);
  }

  /** The save is gone, and nothing of it may come back. */
  startAfresh({ games }) {
    this.facts = [];
    this.givenUp.clear();
    for (const { id } of games) this.ofOtherSaves.add(id);
  }

  excuse(tab) {
    this.facts = this.facts.filter((fact) => fact.isStored || fact.tab !== tab);
  }

  check({ games, statistics, counted }) {
    for (const fact of this.facts) {
      fact.isStored = true;
      const { id } = fact;
      const counts = counted.filter((game) => originOf(game) === id);
      if (fact.isPlayed && !counts.length) expect.fail(`${id} is not counted as played`);
      const isWin = fact.isPlayed && fact.status === 'won';
      if (isWin && !counts.some(({ won }) => won)) expect.fail(`${id} is not counted as won`);
      if (isWin && fact.daily) expect(statistics[fact.variant].dailyWins).to.include(fact.daily);
      if (this.givenUp.has(id) || !fact.isBegun) continue;
      const copies = games.filter((game) => originOf(game) === id);
      if (!copies.length && this.everWon.has(id)) continue;
      if (!copies.length) expect.fail(`${id} has vanished`);
      const fallen = COUNTS.find((name) => copies.every((kept) => kept[name] < fact[name]));
      if (fallen) expect.fail(`${fallen} of ${id} went down from ${fact[fallen]}`);
      // Moves are gone only where the player has taken them back.
      const hasMoves = (kept) => kept.moves.startsWith(fact.line) || kept.undos > fact.undos || comesFrom(kept, fact);
      if (!copies.some(hasMoves)) expect.fail(`The moves ${fact.line} of ${id} are lost`);
    }
    const total = (figure) => Object.values(statistics).reduce((sum, figures) => sum + figures[figure], 0);
    const among = (ids, list) => [...ids].filter((id) => list.some((game) => originOf(game) === id)).length;
    const wins = counted.filter(({ won }) => won);
    expect([total('played'), total('won')], 'each game counts once').to.deep.equal([
      among(this.everPlayed, counted),
      among(this.everWon, wins),
    ]);
    expect(new Set(games.map(({ id }) => id)).size, 'each game is kept once').to.equal(games.length);
    const strangers = games.filter((game) => this.ofOtherSaves.has(game.id));
    expect(strangers, 'games of a save that is gone').to.deep.equal([]);
  }
}

class World {
  disk = new Disk();
  model = new Model();
  log = [];
  swaps = 0;
  /** Storage has been slow, full or down since the last check. */
  wasInTrouble = false;

  constructor(random, clock) {
    this.random = random;
    this.clock = clock;
    this.disk.hasLocks = random() < 0.5;
    this.tabs = [2, 1, 1].map((boards) => this.open(Array.from({ length: boards }, () => this.anyAttributes())));
  }

  pick = (list) => list[Math.floor(this.random() * list.length)];

  anyAttributes = () => ({ variant: this.pick([ONE_DECK, ...VARIANTS]), seed: this.pick(SEEDS) });

  open(attributes) {
    const storage = this.disk.forTab();
    storage.lock = () => (storage.isClosed ? new Promise(() => undefined) : this.disk.lockFor(storage));
    return { storage, tables: attributes.map((each) => new Table(storage, each)) };
  }

  /** What a player can do on a board that has a game. */
  playerActs(tab, table) {
    const { model, pick } = this;
    const { session, dealer, profile } = table;
    const move = (move) => move && session.move(move) && model.note(tab, table.game, true);
    const anyMove = () => move(pick(legalMoves(table.game.position)));
    const giveUp = (act) => () => {
      model.givenUp.add(originOf(table.game));
      act();
    };
    return [
      [24, 'move', anyMove],
      [4, 'undo', () => session.undo() && model.note(tab, table.game)],
      [4, 'hint', () => (table.hint(), model.note(tab, table.game))],
      [3, 'new game', giveUp(() => (dealer.forgetChoice(), dealer.newGame()))],
      [1, 'restart', giveUp(() => dealer.restart())],
      [3, 'variant', () => table.choose({ variant: pick(VARIANTS) })],
      [3, 'seed', () => table.choose({ seed: pick(SEEDS.slice(1)) })],
      [3, 'take up', () => dealer.takeUp(pick(profile.unfinished))],
      [
        2,
        'win',
        () => {
          const { seed, moves } = wonGame(table.game.variant);
          if (table.game.seed !== seed || table.game.status === 'won') return;
          session.undo(Infinity);
          moves.slice(0, -1).forEach((each) => session.move(each));
          move(moves.at(-1));
        },
      ],
    ].map(([weight, name, act]) => [weight, name, () => table.catchUp().dealer.isReady && act()]);
  }

  otherActs(tab, table) {
    const { disk, pick } = this;
    const toggle = (flag) => () => {
      disk[flag] = !disk[flag];
      this.wasInTrouble = true;
    };
    return [
      [4, 'attributes', () => table.set(this.anyAttributes())],
      [4, 'reload', () => this.reload(tab)],
      [4, 'focus', () => table.catchUp()],
      [4, 'think', () => this.clock.tick(pick([500, 4000, 25_000]))],
      [1, 'date', () => this.clock.setSystemTime(Date.now() + pick([24, 24, 9, -9]) * HOUR_MS)],
      [5, 'slow', toggle('isSlow')],
      [disk.isFull ? 6 : 1, 'full', toggle('isFull')],
      [disk.isDown ? 6 : 1, 'down', toggle('isDown')],
      [disk.waiting.length * 20, 'answer', () => disk.answer(Math.floor(this.random() * disk.waiting.length))],
      [disk.garble ? 6 : 1, 'garble', () => this.garble()],
      [2, 'part or meet', () => this.part(tab)],
      [1, 'delete or swap', () => this.random() < 0.3 && this.replaceSave()],
      [2, 'check', () => this.check()],
    ];
  }

  garble() {
    const { disk } = this;
    disk.garble = disk.garble ? undefined : this.pick([() => '<html>', () => '', (text) => text?.slice(0, 50) ?? '']);
    this.wasInTrouble = true;
  }

  /** One tab loses its connection or gets it back, while the others play on. */
  part({ storage }) {
    storage.isOffline = !storage.isOffline;
    this.wasInTrouble = true;
  }

  /** Once all is stored, the save is deleted, or another player's takes its place. */
  async replaceSave() {
    const { disk, model } = this;
    await this.check();
    if (!disk.save.counted.length) return;
    model.startAfresh(disk.save);
    disk.texts.clear();
    if (this.random() < 0.5) {
      const other = new Table(disk.forTab(), { variant: LITTLE, seed: 'other player' }).draw();
      model.note(undefined, other.game, true);
      other.close();
    }
    this.swaps++;
    await this.check();
  }

  reload(tab) {
    for (const table of tab.tables) table.close();
    // What a closed page has not sent yet is never sent.
    this.disk.waiting = this.disk.waiting.filter(({ storage }) => storage !== tab.storage);
    tab.storage.setItem = () => new Promise(() => undefined);
    tab.storage.isClosed = true;
    this.disk.unlockFor(tab.storage);
    if (this.wasInTrouble) this.model.excuse(tab);
    this.tabs[this.tabs.indexOf(tab)] = this.open(tab.tables.map(({ attributes }) => attributes));
  }

  async step() {
    const tab = this.pick(this.tabs);
    const table = this.pick(tab.tables);
    const acts = [...this.playerActs(tab, table), ...this.otherActs(tab, table)];
    const [, name, act] = this.pick(acts.flatMap((each) => Array(each[0]).fill(each)));
    this.log.push(`${this.tabs.indexOf(tab)}.${tab.tables.indexOf(table)} ${name} ${table.game?.id}`);
    await act();
    await flush();
  }

  /** Storage recovers, and every board gets to look at it. */
  async check() {
    const { disk } = this;
    const tables = this.tabs.flatMap((tab) => tab.tables);
    disk.isSlow = disk.isFull = disk.isDown = false;
    disk.garble = undefined;
    for (const { storage } of this.tabs) storage.isOffline = false;
    await disk.answerAll();
    for (const table of [...tables, ...tables]) {
      table.catchUp();
      await flush();
    }
    this.wasInTrouble = false;
    this.model.check(disk.save);
    for (const { game, codes } of tables) {
      expect(codes.filter((code) => code !== 'storage-failed')).to.deep.equal([]);
      const twin = tables.find((other) => other.game.id === game.id).game;
      const isKept = disk.save.games.some(({ id }) => id === game.id);
      if (isKept) expect(game.record().moves, 'boards with one game agree').to.deep.equal(twin.record().moves);
    }
  }
}

async function run(seed, clock) {
  const random = alea(seed);
  // Ids and fresh seeds come from here.
  crypto.getRandomValues = (bytes) => bytes.map(() => random() * 256);
  clock.reset();
  const world = new World(random, clock);
  try {
    await flush();
    for (let step = 0; step < STEPS; step++) await world.step();
    await world.check();
  } catch (error) {
    error.message += `\nSeed ${seed}, after: ${world.log.slice(-40).join(', ')}`;
    throw error;
  } finally {
    delete crypto.getRandomValues;
  }
  return { played: world.model.everPlayed.size, won: world.model.everWon.size, swaps: world.swaps };
}

async function runSeeds(first, count) {
  const clock = fakeClock({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  const models = [];
  for (let seed = first; seed < first + count; seed++) models.push(await run(seed, clock));
  const total = (name) => models.reduce((sum, model) => sum + model[name], 0);
  expect(total('played'), 'games played').to.be.above(5 * count);
  expect(total('won'), 'games won').to.be.above(count / 3);
  expect(total('swaps'), 'saves deleted or swapped').to.be.above(count / 10);
}

describe('boards that share a save, acting at random', () => {
  it('lose no begun game, lower no count, count no game twice, and bring back no save that is gone', () =>
    runSeeds(0, 15));

  for (const first of [100, 200]) logicSweep(`do so for 100 seeds from ${first}`, () => runSeeds(first, 100));
});

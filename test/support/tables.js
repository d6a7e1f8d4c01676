// Boards with no DOM: the dealer, the profile and the session, joined as src/app/app.ts joins them.
import { Dealer } from '../../src/game/deals/dealer.ts';
import { Picker } from '../../src/game/deals/picker.ts';
import { Game } from '../../src/game/play/game.ts';
import { Reminders } from '../../src/game/reminders.ts';
import { Profile } from '../../src/game/saves/profile.ts';
import { Slot } from '../../src/game/saves/storage/slot.ts';
import { Session } from '../../src/game/play/session.ts';
import { DRAW, SHOULDER, wonEndgame, wonGame } from './games.js';
import { flush, KEY } from './storage.js';

/** Stands in for the solver: every deal that it picks is the one that `win` knows how to win. */
const pickKnownDeal = async ({ variant, isEndgame }) =>
  Game.loaded({ ...(isEndgame ? wonEndgame : wonGame)(variant), moves: [] });

/** The part of the attributes that names the deal, as the reader hands it to the dealer. */
const dealNamedBy = ({ deals, ...request }) => ({ ...request, endgame: deals === 'endgame' });

const noLock = () => () => undefined;

export class Table {
  /** What `solitaire-error` would tell. */
  problems = [];
  isClosed = false;

  /** `storage` may be left out, for a board that stores nothing. Boards that share one object share a page. */
  constructor(storage, attributes = { seed: '1' }, pick = pickKnownDeal) {
    const update = () => queueMicrotask(() => this.isClosed || this.dealer.openIfDue());
    this.session = new Session((changes) => this.profile.note(this.game, this.dealer.finder.boardKey, changes));
    this.profile = new Profile(
      (problem) => this.problems.push(problem),
      () => {
        if (this.isClosed) return;
        this.dealer.catchUp();
        update();
      },
    );
    this.dealer = new Dealer(this.session, this.profile, new Picker(pick, pick), update);
    this.reminders = new Reminders(this.profile);
    this.profile.watch(true);
    this.attributes = attributes;
    this.dealer.finder.deals = attributes.deals?.replace('endgame', 'winnable') ?? 'winnable';
    this.dealer.noteAttributes(dealNamedBy(attributes));
    this.useStorage(storage);
    this.dealer.openIfDue();
  }

  get game() {
    return this.session.game;
  }

  get summary() {
    return this.game.summary();
  }

  get codes() {
    return this.problems.map(({ code }) => code);
  }

  /** Each unfinished game as "seed:moves", the latest first. */
  get unfinished() {
    return this.profile.unfinishedRecords.map(({ seed = 'layout', moves }) => `${seed}:${moves.length}`);
  }

  figures(variant = this.game?.variant ?? SHOULDER) {
    return this.profile.statistics[variant];
  }

  reminder() {
    return this.reminders.next(this.game, this.dealer.finder.boardKey, this.dealer);
  }

  useStorage(storage, key = KEY) {
    const isSamePlayer = !this.profile.store.slot;
    this.profile.open(storage && Slot.of(storage, key, storage.lock ?? noLock), { bringsPlay: isSamePlayer });
    this.dealer.noteNewSlot({ isSamePlayer });
    this.dealer.catchUp();
  }

  /** Changes the host's attributes. */
  set(attributes) {
    this.attributes = { ...this.attributes, ...attributes };
    this.dealer.noteAttributes(dealNamedBy(this.attributes));
    this.dealer.openIfDue();
    return flush();
  }

  /** What a board does before each act, and when the browser tells of a change in storage. */
  catchUp() {
    this.profile.store.sync();
    this.dealer.catchUp();
    return this;
  }

  move(move) {
    return this.catchUp().session.move(move);
  }

  draw(times = 1) {
    for (let count = 0; count < times; count++) this.move(DRAW);
    return this;
  }

  /** Plays the rest of the reference game, whose moves so far must be its first ones. */
  win(record = (this.game.deal.layout ? wonEndgame : wonGame)(this.game.variant)) {
    for (const move of record.moves.slice(this.catchUp().game.moves)) this.session.move(move);
    return this;
  }

  hint() {
    this.catchUp().session.countHelp(`${this.game.hints}`);
  }

  /** The player chooses a variant, a seed or a day. */
  async choose(request) {
    if (this.catchUp().dealer.choose(request)) return this.dealer.takeUpChoice();
    await this.dealer.newGame(request);
  }

  /** The player gives the game up for a fresh one. */
  giveUp() {
    this.catchUp().dealer.forgetChoice();
    return this.dealer.newGame();
  }

  close() {
    if (this.game?.clock.isRunning) this.profile.keepCounts(this.game);
    this.dealer.postpone();
    this.profile.watch(false);
    this.isClosed = true;
  }
}

/** A board in a tab of its own, once it has done all that it can without the disk answering. */
export async function openTab(disk, attributes) {
  const table = new Table(disk.forTab(), attributes);
  await flush();
  return table;
}

export function reload(disk, table, attributes = table.attributes) {
  table.close();
  return openTab(disk, attributes);
}

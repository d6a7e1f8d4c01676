import { DEFAULT_VARIANT, type VariantId } from '../../engine/variants.js';
import { problemOf, type Problem } from '../events.js';
import { Game } from '../play/game.js';
import type { Session } from '../play/session.js';
import type { BoardKey, KeptGame } from '../saves/format.js';
import { keptById } from '../saves/kept-games.js';
import type { Profile } from '../saves/profile.js';
import { gradeOf, type Deals } from '../settings.js';
import { isSameDeal, isSameWish, type Deal, type DealRequest, type Wish } from './deal.js';
import { hintsOfDay, newGameOf } from './new-game.js';
import type { Order, Picker } from './picker.js';
import { boardKeyOf, gameToResume, gameOfVariant, gameToOpen, knownDailyDeal } from './which-game.js';
import { asPassedOn, dayWanted, dealAnswering, readWish } from './wish.js';

type State =
  /** The page's game has yet to be opened. */
  | { kind: 'due'; isNewVariant: boolean }
  | { kind: 'picking'; variant: VariantId; isForPage: boolean; cancel: AbortController }
  /** A game that `mayGiveWay` was not asked for by name, so one in a save that comes late may take its place. */
  | { kind: 'playing'; mayGiveWay: boolean }
  /** The attributes are wrong. `before` returns if they are mended to what they were. */
  | { kind: 'faulty'; fault: Problem; before: State };

/** A wish, with what is to be done about the kept games and the game in play. */
interface DealingJob {
  wish: Wish;
  isForPage: boolean;
  /** The kept game to resume, for the deal that the wish comes to. A fresh wish comes to none. */
  find(deal: Deal | undefined): KeptGame | undefined;
  /** Is dropped if a new game is dealt. */
  givenUp?: Game | undefined;
}

const DUE: State = { kind: 'due', isNewVariant: false };

/** Decides which game is played. The latest request wins, whether it is the page's, the host's or the player's. */
export class Dealer {
  /** What the host asks for. The daily deal follows this alone, so that all on a page get the same one. */
  deals: Deals = 'winnable';
  /** Whether the player is offered new games, and so may choose their grade. */
  offersNewGames = true;
  /** Settles once the page's named or daily deal is on the board. */
  pagesDeal: Promise<void> | undefined;
  readonly #session: Session;
  readonly #profile: Profile;
  readonly #picker: Picker;
  readonly #onChange: () => void;
  #state = DUE;
  /** What the attributes last asked for without a fault. */
  #hostsWish: Wish | undefined;
  /** What a link in the page's address asks for. It stands in for the host's wish until another deal is played. */
  #link: Wish | undefined;
  /** The player's last `choose`. It is remembered because a host may cancel the deal and call `newGame` later. */
  #choice: Wish | undefined;

  constructor(session: Session, profile: Profile, picker: Picker, onChange: () => void) {
    this.#session = session;
    this.#profile = profile;
    this.#picker = picker;
    this.#onChange = onChange;
  }

  get hostsWish(): Wish | undefined {
    return this.#hostsWish;
  }

  get pagesWish(): Wish | undefined {
    return this.#link ?? this.#hostsWish;
  }

  get hasLink(): boolean {
    return !!this.#link;
  }

  /** What the save knows this board by. */
  get boardKey(): BoardKey | undefined {
    return this.pagesWish && boardKeyOf(this.pagesWish, this.deals);
  }

  get fault(): Problem | undefined {
    return this.#state.kind === 'faulty' ? this.#state.fault : undefined;
  }

  /** What the next game is waiting for. */
  get wait(): 'save' | 'solver' | undefined {
    if (this.#state.kind === 'picking') return 'solver';
    return this.#state.kind === 'due' && this.#profile.store.isReading ? 'save' : undefined;
  }

  /** Whether there is a game to play just now. */
  get isReady(): boolean {
    return !!this.#session.game && !this.wait && !this.fault;
  }

  /** Takes note of what the attributes ask for. `openIfDue` acts on it, unless a method gets in first. */
  noteAttributes(attributes: DealRequest): void {
    const state = this.#state.kind === 'faulty' ? this.#state.before : this.#state;
    try {
      const wish = readWish(attributes, DEFAULT_VARIANT);
      if (isSameWish(wish, this.#hostsWish)) return this.#enter(state);
      const isNewVariant = !!this.#session.game && wish.variant !== this.pagesWish?.variant;
      this.#hostsWish = wish;
      this.#link = undefined;
      this.#enter({ kind: 'due', isNewVariant });
    } catch (error) {
      const fault = problemOf(error);
      const isCutShort = state.kind === 'picking' && (state.isForPage || !this.#session.game);
      const before: State = state.kind === 'picking' ? { kind: 'playing', mayGiveWay: false } : state;
      this.#enter({ kind: 'faulty', fault, before: isCutShort ? DUE : before });
    }
  }

  /** The same for a link's deal, or for no link where another board has taken it. */
  noteLink(wish: Wish | undefined): void {
    this.#link = wish && asPassedOn(wish);
    this.#enter(this.#state.kind === 'faulty' ? { ...this.#state, before: DUE } : DUE);
  }

  /** The board has another storage or key. Its game gives way to one that is kept there, and a won one to any. */
  noteNewSlot({ isSamePlayer }: { isSamePlayer: boolean }): void {
    this.postpone();
    if (this.#state.kind !== 'playing') return;
    const staysBehind = !isSamePlayer && this.#session.game?.status === 'won';
    this.#enter(staysBehind ? DUE : { kind: 'playing', mayGiveWay: true });
  }

  /** Stops the work for a board that nobody sees. A deal that a caller waits for goes on. */
  postpone(): void {
    this.#picker.stopPickingAhead();
    if (this.#state.kind === 'picking' && this.#state.isForPage) this.#enter(DUE);
  }

  openIfDue(): void {
    const [state, wish] = [this.#state, this.pagesWish];
    if (state.kind !== 'due' || !wish || this.wait) return;
    const opened = this.#run({ wish, isForPage: true, find: (deal) => this.#pagesGame(deal, state.isNewVariant) });
    if (wish.kind !== 'fresh') this.pagesDeal = opened;
  }

  /** Brings the board in line with the save: with what other boards have played, or with another save altogether. */
  catchUp(): void {
    const [state, { game }] = [this.#state, this.#session];
    if (state.kind !== 'playing' || !game) return;
    const arrival = this.#profile.store.takeArrival();
    if (arrival === 'other') {
      this.#enter(DUE);
      return this.openIfDue();
    }
    if (arrival === 'first' && this.#meetSave(game, state)) return;
    const later = this.#profile.laterCopyOf(game);
    if (later) this.#session.start(later, { resumed: true });
  }

  /** Has the next fresh deal picked while the player is busy with a game. */
  thinkAhead(): void {
    const { game, isTouched } = this.#session;
    if (game && isTouched && this.offersNewGames) this.#picker.pickAhead(this.#order(game.variant));
  }

  /**
   * Notes the player's choice of a variant, a seed or a day, and returns whether a kept game answers it. If so, call
   * `takeUpChoice`, and if not, `newGame`. Either way, the game that the player leaves stays in the save.
   */
  choose(request: DealRequest): boolean {
    this.#choice = asPassedOn(this.#read(request));
    return !!this.#answerTo(this.#choice).kept;
  }

  takeUpChoice(): void {
    const { kept, deal } = this.#choice ? this.#answerTo(this.#choice) : {};
    this.#choice = undefined;
    const gainsDay = !!deal?.day && !kept?.daily;
    if (gainsDay || kept?.id !== this.#session.game?.id) this.#resume(kept, deal, { mayGiveWay: false });
  }

  /** The player gives the game in play up, so the next `newGame` drops it. */
  forgetChoice(): void {
    this.#choice = undefined;
  }

  /** Resumes a kept game. The game in play is kept too. */
  takeUp(kept: KeptGame | undefined): void {
    if (kept?.id !== this.#session.game?.id) this.#resume(kept, undefined, { mayGiveWay: false });
  }

  async newGame(request: unknown): Promise<void> {
    const wish = this.#read(request);
    const choice = this.#choice;
    if (choice && isSameWish(wish, choice)) {
      return this.#run({ wish: choice, isForPage: false, find: (deal) => deal && this.#chosenGame(choice, deal) });
    }
    const find = (deal: Deal | undefined): KeptGame | undefined => {
      const kept = deal?.day ? gameToResume(this.#profile.save, deal) : undefined;
      return kept?.won ? undefined : kept;
    };
    return this.#run({ wish, isForPage: false, find, givenUp: this.#inPlayOf(wish.variant) });
  }

  restart(): void {
    const { game } = this.#session;
    if (game) this.#start(game.restarted(), { resumed: false, givenUp: game });
  }

  load(record: unknown): void {
    const game = Game.loaded(record);
    // A host's own list of unfinished games must not lose one by going to another.
    const givenUp = keptById(this.#profile.save, game.id) ? undefined : this.#inPlayOf(game.variant);
    this.#profile.replaceKept(game);
    this.#start(game, { resumed: true, givenUp });
  }

  #enter(state: State): void {
    if (this.#state.kind === 'picking' && state !== this.#state) this.#state.cancel.abort();
    this.#state = state;
  }

  #read(request: unknown): Wish {
    const state = this.#state;
    const latest = state.kind === 'picking' ? state : state.kind === 'due' ? this.pagesWish : this.#session.game;
    return readWish(request, latest?.variant ?? DEFAULT_VARIANT);
  }

  /** Each variant keeps its own game, so a game replaces only one of its own variant. */
  #inPlayOf(variant: VariantId): Game | undefined {
    const { game } = this.#session;
    return game?.variant === variant && this.#state.kind !== 'due' ? game : undefined;
  }

  #order(variant: VariantId, day?: string): Order {
    const playersChoice = this.offersNewGames && !day ? this.#profile.save.settings.deals : undefined;
    return { variant, day, deals: playersChoice ?? this.deals };
  }

  /** The deal that a wish comes to, unless that is up to the solver. */
  #knownDeal(wish: Wish): Deal | undefined {
    const day = dayWanted(wish);
    if (!day) return dealAnswering(wish, undefined);
    const daily = knownDailyDeal(this.#profile.save, wish.variant, day, this.deals);
    return daily && dealAnswering(wish, daily);
  }

  #pagesGame(deal: Deal | undefined, isNewVariant: boolean): KeptGame | undefined {
    const { save, store } = this.#profile;
    if (this.#link) return deal && gameToResume(save, deal);
    // Where nothing is stored, a changed attribute always starts a new game.
    return store.slot && this.boardKey && gameToOpen(save, { board: this.boardKey, deal, isNewVariant });
  }

  #answerTo(choice: Wish): { kept?: KeptGame | undefined; deal?: Deal | undefined } {
    const deal = this.#knownDeal(choice);
    return choice.kind === 'fresh' || deal ? { kept: this.#chosenGame(choice, deal), deal } : {};
  }

  /** A won game is not chosen again, but for a day's that still counts as won. */
  #chosenGame({ variant }: Wish, deal: Deal | undefined): KeptGame | undefined {
    const profile = this.#profile;
    if (!deal)
      return this.boardKey && gameOfVariant(profile.save, this.boardKey, variant, gradeOf(this.#order(variant).deals));
    const kept = gameToResume(profile.save, deal);
    return !kept?.won || (deal.day && profile.hasWon(variant, deal.day)) ? kept : undefined;
  }

  /** The save has come after the game was chosen. Returns whether one of its games has taken this one's place. */
  #meetSave(game: Game, { mayGiveWay }: { mayGiveWay: boolean }): boolean {
    const wish = this.pagesWish;
    const isInPlay = this.#session.isTouched && !!keptById(this.#profile.save, game.id);
    if (wish && mayGiveWay && !isInPlay) {
      const deal =
        this.#knownDeal(wish) ?? (game.deal.day && game.deal.day === dayWanted(wish) ? game.deal : undefined);
      const kept = wish.kind === 'fresh' || deal ? this.#pagesGame(deal, false) : undefined;
      if (kept?.id !== game.id && this.#resume(kept, deal, { mayGiveWay })) return true;
    }
    this.#profile.show(game, this.boardKey);
    return false;
  }

  /** Does all at once unless the solver is needed. */
  async #run({ wish, isForPage, find, givenUp }: DealingJob): Promise<void> {
    const how = { mayGiveWay: isForPage };
    let deal = this.#knownDeal(wish);
    if ((deal || wish.kind === 'fresh') && this.#resume(find(deal), deal, how)) return;
    const order = this.#order(wish.variant, dayWanted(wish));
    let picked = deal ? undefined : this.#picker.takeReady(order);
    if (!deal && !picked) {
      const cancel = new AbortController();
      this.#enter({ kind: 'picking', variant: wish.variant, isForPage, cancel });
      const picking = this.#picker.pick(order, cancel.signal);
      this.#onChange();
      picked = await picking;
      if (cancel.signal.aborted) return;
      // The save may have come meanwhile, or another board may have dealt the same day's game.
      this.#profile.store.sync();
      deal = dealAnswering(wish, picked.deal);
      if (this.#resume(find(deal), deal, how)) return;
    }
    const game = deal ? newGameOf(deal, this.#profile.save, picked) : picked;
    if (game) this.#start(game, { ...how, resumed: false, givenUp });
  }

  #resume(kept: KeptGame | undefined, deal: Deal | undefined, how: { mayGiveWay: boolean }): boolean {
    const game = this.#profile.revive(kept);
    if (!game) return false;
    if (deal?.day && isSameDeal(game.deal, deal)) {
      // The game may have been begun by its seed alone, or loaded from a record.
      game.deal = { ...deal, isPicked: deal.isPicked ?? game.deal.isPicked };
      if (game.status !== 'won') game.hints = Math.max(game.hints, hintsOfDay(this.#profile.save, deal));
    }
    this.#start(game, { ...how, resumed: true });
    return true;
  }

  #start(
    game: Game,
    { resumed, mayGiveWay = false, givenUp }: { resumed: boolean; mayGiveWay?: boolean; givenUp?: Game | undefined },
  ): void {
    const profile = this.#profile;
    const left = this.#session.game;
    this.#enter({ kind: 'playing', mayGiveWay });
    this.#choice = undefined;
    if (this.#link?.kind === 'named' && !isSameDeal(game.deal, this.#link)) this.#link = undefined;
    // This game was chosen with the present save in view.
    profile.store.takeArrival();
    if (left?.clock.isRunning && left !== givenUp) profile.keepCounts(left);
    profile.show(game, this.boardKey, givenUp);
    this.#session.start(game, { resumed });
  }
}

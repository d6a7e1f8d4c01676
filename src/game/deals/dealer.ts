import { DEFAULT_VARIANT, type VariantId } from '../../engine/variants.js';
import { problemOf, type Problem } from '../events.js';
import { Game } from '../play/game.js';
import type { Session, StartCause } from '../play/session.js';
import type { KeptGame } from '../saves/format.js';
import { keptById } from '../saves/kept-games.js';
import type { Profile } from '../saves/profile.js';
import { isSameDeal, isSameWish, wantsEndgame, type Deal, type DealRequest, type Wish } from './deal.js';
import { Finder } from './finder.js';
import { newGameOf, recallHelp } from './new-game.js';
import type { Order, Picker } from './picker.js';
import { asPassedOn, dayWanted, dealAnswering, readWish } from './wish.js';

type State =
  /** The page's game has yet to be opened. */
  | { kind: 'due'; isNewVariant: boolean }
  | { kind: 'picking'; order: Order; isForPage: boolean; cancel: AbortController }
  /** A game that `mayGiveWay` was not asked for by name, so one in a save that comes late may take its place. */
  | { kind: 'playing'; mayGiveWay: boolean }
  /** The attributes are wrong. `before` returns if they are mended to what they were. */
  | { kind: 'faulty'; fault: Problem; before: State };

/** A wish, with what is to be done about the kept games and the game in play. */
interface DealingJob {
  wish: Wish;
  isForPage: boolean;
  /** The kept game to resume, for the deal that the wish comes to. That is undefined until it is known. */
  find(deal: Deal | undefined): KeptGame | undefined;
  /** Is dropped if a new game is dealt. */
  givenUp?: Game | undefined;
}

const DUE: State = { kind: 'due', isNewVariant: false };

/** Decides which game is played. The latest request wins, whether it is the page's, the host's or the player's. */
export class Dealer {
  readonly finder: Finder;
  /** Settles once the page's named or daily deal is on the board. */
  pagesDeal: Promise<void> | undefined;
  readonly #session: Session;
  readonly #profile: Profile;
  readonly #picker: Picker;
  readonly #onChange: () => void;
  #state = DUE;
  /** The player's last `choose`. It is remembered because a host may cancel the deal and call `newGame` later. */
  #choice: Wish | undefined;

  constructor(session: Session, profile: Profile, picker: Picker, onChange: () => void) {
    this.finder = new Finder(profile);
    this.#session = session;
    this.#profile = profile;
    this.#picker = picker;
    this.#onChange = onChange;
  }

  get fault(): Problem | undefined {
    return this.#state.kind === 'faulty' ? this.#state.fault : undefined;
  }

  /** What the next game is waiting for. */
  get wait(): 'save' | 'solver' | 'endgame' | undefined {
    if (this.#state.kind === 'picking') return this.#state.order.deals === 'endgame' ? 'endgame' : 'solver';
    return this.#state.kind === 'due' && this.#profile.store.isReading ? 'save' : undefined;
  }

  /** Whether there is a game to play just now. */
  get isReady(): boolean {
    return !!this.#session.game && !this.wait && !this.fault;
  }

  /** Whether "New game" and "Today" lead to endgames: the player is in one, or the host asks for them. */
  get playsEndgames(): boolean {
    return this.finder.picksEndgames || !!this.#session.game?.isEndgame;
  }

  /** Takes note of what the attributes ask for. `openIfDue` acts on it, unless a method gets in first. */
  noteAttributes(attributes: DealRequest): void {
    const state = this.#state.kind === 'faulty' ? this.#state.before : this.#state;
    this.finder.picksEndgames = !!attributes.endgame;
    try {
      const wish = readWish(attributes, DEFAULT_VARIANT);
      if (isSameWish(wish, this.finder.hostsWish)) return this.#enter(state);
      const isNewVariant = !!this.#session.game && wish.variant !== this.finder.pagesWish?.variant;
      this.finder.hostsWish = wish;
      this.finder.link = undefined;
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
    this.finder.link = wish && asPassedOn(wish);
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
    const [state, wish] = [this.#state, this.finder.pagesWish];
    if (state.kind !== 'due' || !wish || this.wait) return;
    const opened = this.#run({ wish, isForPage: true, find: (deal) => this.finder.gameForPage(deal, state) });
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
    recallHelp(later ?? game, this.#profile.save);
    if (later) this.#session.start(later, 'resume');
  }

  /** Has the next fresh deal picked while the player is busy with a game. */
  thinkAhead(): void {
    const { game, isTouched } = this.#session;
    if (!game || !isTouched || !this.finder.offersNewGames) return;
    this.#picker.pickAhead(this.finder.order({ kind: 'fresh', variant: game.variant, isEndgame: this.playsEndgames }));
  }

  /**
   * Notes the player's choice of a variant, a seed or a day, and returns whether a kept game answers it. If so, call
   * `takeUpChoice`, and if not, `newGame`. Either way, the game that the player leaves stays in the save.
   */
  choose(request: DealRequest): boolean {
    const choice = asPassedOn(this.#read(request));
    this.#choice = choice;
    // "New game" and "New endgame" name their kind, and always deal. A variant leads back to its game.
    if (choice.kind === 'fresh' && request.endgame !== undefined) return false;
    return !!this.finder.gameForChoice(choice, this.finder.knownDeal(choice));
  }

  takeUpChoice(): void {
    const choice = this.#choice;
    this.#choice = undefined;
    const deal = choice && this.finder.knownDeal(choice);
    const kept = choice && this.finder.gameForChoice(choice, deal);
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
    const [choice, finder] = [this.#choice, this.finder];
    if (choice && isSameWish(wish, choice)) {
      return this.#run({ wish: choice, isForPage: false, find: (deal) => deal && finder.gameForChoice(choice, deal) });
    }
    const givenUp = this.#replacedBy(wish.variant, wantsEndgame(wish));
    return this.#run({ wish, isForPage: false, find: (deal) => finder.gameForHost(deal), givenUp });
  }

  restart(): void {
    const { game } = this.#session;
    if (game) this.#start(game.restarted(), { cause: 'restart', givenUp: game });
  }

  load(record: unknown): void {
    const game = Game.loaded(record);
    // A host's own list of unfinished games must not lose one by going to another.
    const givenUp = keptById(this.#profile.save, game.id) ? undefined : this.#replacedBy(game.variant, game.isEndgame);
    this.#profile.replaceKept(game);
    this.#start(game, { cause: 'resume', givenUp });
  }

  #enter(state: State): void {
    if (this.#state.kind === 'picking' && state !== this.#state) this.#state.cancel.abort();
    this.#state = state;
  }

  /** A request without a variant means that of the latest game that was asked for. */
  #read(request: unknown): Wish {
    const state = this.#state;
    const settled = state.kind === 'due' ? this.finder.pagesWish : this.#session.game;
    const latest = state.kind === 'picking' ? state.order : settled;
    return readWish(request, latest?.variant ?? DEFAULT_VARIANT, this.finder);
  }

  /** The game in play, if a new one takes its place. Each variant keeps its own game, and its own endgame. */
  #replacedBy(variant: VariantId, isNewEndgame: boolean): Game | undefined {
    const { game } = this.#session;
    const isAlike = game?.variant === variant && game.isEndgame === isNewEndgame;
    return isAlike && this.#state.kind !== 'due' ? game : undefined;
  }

  /** The save has come after the game was chosen. Returns whether one of its games has taken this one's place. */
  #meetSave(game: Game, { mayGiveWay }: { mayGiveWay: boolean }): boolean {
    const wish = this.finder.pagesWish;
    const isInPlay = this.#session.isTouched && !!keptById(this.#profile.save, game.id);
    if (wish && mayGiveWay && !isInPlay) {
      const { day } = game.deal;
      const isOfWantedDay = !!day && day === dayWanted(wish) && game.isEndgame === wantsEndgame(wish);
      const deal = isOfWantedDay ? game.deal : this.finder.knownDeal(wish);
      const kept = this.finder.gameForPage(deal);
      if (kept?.id !== game.id && this.#resume(kept, deal, { mayGiveWay })) return true;
    }
    this.#profile.show(game, this.finder.boardKey);
    return false;
  }

  /** Does all at once unless the solver is needed. */
  async #run({ wish, isForPage, find, givenUp }: DealingJob): Promise<void> {
    const how = { mayGiveWay: isForPage };
    let deal = this.finder.knownDeal(wish);
    if (this.#resume(find(deal), deal, how)) return;
    const order = this.finder.order(wish);
    let picked = deal ? undefined : this.#picker.takeReady(order);
    if (!deal && !picked) {
      const cancel = new AbortController();
      this.#enter({ kind: 'picking', order, isForPage, cancel });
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
    if (game) this.#start(game, { ...how, cause: 'deal', givenUp });
  }

  #resume(kept: KeptGame | undefined, deal: Deal | undefined, how: { mayGiveWay: boolean }): boolean {
    const game = this.#profile.revive(kept);
    if (!game) return false;
    if (deal?.day && isSameDeal(game.deal, deal)) {
      // The game may have been begun by its seed alone, or loaded from a record.
      game.deal = { ...deal, isPicked: deal.isPicked ?? game.deal.isPicked };
    }
    this.#start(game, { ...how, cause: 'resume' });
    return true;
  }

  #start(
    game: Game,
    { cause, mayGiveWay = false, givenUp }: { cause: StartCause; mayGiveWay?: boolean; givenUp?: Game | undefined },
  ): void {
    const profile = this.#profile;
    const left = this.#session.game;
    this.#enter({ kind: 'playing', mayGiveWay });
    this.#choice = undefined;
    const { link } = this.finder;
    if (link?.kind === 'named' && !isSameDeal(game.deal, link)) this.finder.link = undefined;
    recallHelp(game, profile.save);
    // This game was chosen with the present save in view.
    profile.store.takeArrival();
    if (left?.clock.isRunning && left !== givenUp) profile.keepCounts(left);
    profile.show(game, this.finder.boardKey, givenUp);
    this.#session.start(game, cause);
  }
}

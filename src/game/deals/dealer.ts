import { SolitaireError } from '../../engine/errors.js';
import { readConcreteSeed } from '../../engine/spelling.js';
import { DEFAULT_VARIANT, type VariantId } from '../../engine/variants.js';
import type { Jobs } from '../../solver/jobs.js';
import type { Problem } from '../events.js';
import { Game } from '../play/game.js';
import type { Session } from '../play/session.js';
import type { HostDeal, KeptGame } from '../saves/format.js';
import { isOfDeal, isSameDeal, keptById, keptDeal, keptForHost, keptOfVariant, toKept } from '../saves/kept-games.js';
import { unpackMoves } from '../saves/packed-moves.js';
import type { Profile } from '../saves/profile.js';
import { gradeOf, type Deals } from '../settings.js';
import { today } from './days.js';
import { readRequest, type Deal, type DealRequest } from './deal-request.js';
import { freshSeed } from './seeds.js';

/** Finds a winnable deal from a seed on, at a grade if one is given. Undefined if the solver fails or the signal aborts. */
export type PickDeal = (question: Jobs['pick']['question'], signal: AbortSignal) => Promise<Game | undefined>;

/** Decides which game is played. The latest deal, load or request of the host wins. */
export class Dealer {
  /** What the host asks for. The daily deal follows this alone, so that all on a page get the same one. */
  deals: Deals = 'winnable';
  /** Whether the player's choice holds for fresh deals. */
  mayChooseDeals = true;
  /** The deal that a link has named. It stands in for the host's until another game is played. */
  link: HostDeal | undefined;
  /** What is wrong with the host's request. It stands in front of the board until it is mended. */
  fault: Problem | undefined;
  /** Settles once the host's daily deal is dealt. */
  dailyDeal: Promise<void> | undefined;
  readonly #session: Session;
  readonly #profile: Profile;
  readonly #pick: PickDeal;
  readonly #onChange: () => void;
  /** The host's latest valid request. */
  #request: HostDeal | undefined;
  /** The host's request has yet to be dealt. */
  #isDue = false;
  #isNewVariant = false;
  /** The save was not there to ask when the game in play was chosen, and may hold a better one. */
  #awaitsSave = false;
  /** A deal that the player has asked for without giving up the game in play. */
  #aside: Deal | undefined;
  #picking: { variant: VariantId; isForHost: boolean; cancel: AbortController } | undefined;

  constructor(session: Session, profile: Profile, pick: PickDeal, onChange: () => void) {
    this.#session = session;
    this.#profile = profile;
    this.#pick = pick;
    this.#onChange = onChange;
  }

  get hostDeal(): HostDeal | undefined {
    const deal = this.link ?? this.#request;
    const isNamed = deal?.seed && deal.seed !== 'daily';
    return deal && !isNamed ? { ...deal, grade: gradeOf(this.deals) } : deal;
  }

  /** What the next game is waiting for. */
  get wait(): 'save' | 'solver' | undefined {
    if (this.#picking) return 'solver';
    return this.#isDue && !this.fault && this.#profile.store.isReading ? 'save' : undefined;
  }

  /** Whether there is a game to play just now. */
  get isReady(): boolean {
    return !!this.#session.game && !this.wait && !this.fault;
  }

  /** Takes note of what the host's attributes ask for. `dealIfDue` acts on it, unless a method gets in first. */
  request(attributes: DealRequest): void {
    try {
      const { variant, seed, moves } = readRequest(attributes, DEFAULT_VARIANT);
      this.fault = undefined;
      if (isSameDeal({ variant, seed, moves }, this.#request)) return;
      this.#cancelPicking();
      this.#isDue = true;
      this.#isNewVariant = !!this.#session.game && variant !== this.hostDeal?.variant;
      this.#request = { variant, seed, moves };
      this.link = undefined;
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.postpone();
      this.#cancelPicking();
      this.fault = { code: error.code as Problem['code'], message: error.message };
    }
  }

  /** Throws for a link that names no one deal. */
  openLink(request: DealRequest): void {
    this.link = readRequest({ ...request, seed: readConcreteSeed(request.seed) }, DEFAULT_VARIANT);
    this.#cancelPicking();
    this.#isDue = true;
  }

  dealIfDue(): void {
    const { hostDeal } = this;
    if (!this.#isDue || !hostDeal || this.fault || this.wait) return;
    const kept = this.#hostsGame();
    const deal: Deal = hostDeal.seed === 'daily' ? { ...hostDeal, daily: today() } : hostDeal;
    if (kept) return this.#start(kept, true);
    this.#awaitsSave = !this.#profile.store.hasRead;
    const dealt = this.#deal(deal, { isForHost: true });
    if (deal.daily) this.dailyDeal = dealt;
  }

  /** Stops picking the host's deal until it is due again. A deal that a caller waits for goes on. */
  postpone(): void {
    if (!this.#picking?.isForHost) return;
    this.#cancelPicking();
    this.#isDue = true;
  }

  /** After a change of storage: resumes the game kept there, or else keeps the present one there. */
  followStorage(): void {
    this.postpone();
    // Where the deal changes together with the storage, the present game does not belong there.
    this.#awaitsSave = !this.#isDue;
    this.catchUp();
  }

  /** Brings the game in play in line with what other boards have made of it. */
  catchUp(): void {
    const { game } = this.#session;
    const profile = this.#profile;
    if (!game || !this.isReady || this.#isDue) return;
    if (this.#awaitsSave && profile.store.hasRead) {
      this.#awaitsSave = false;
      const other = this.#hostsGame();
      if (other && other.id !== game.id) return this.#start(other, true);
      profile.show(game, this.hostDeal);
    }
    const kept = keptById(profile.save, game.id);
    if (!kept) {
      const successor = profile.revive(profile.save.games.findLast(({ replaces }) => replaces?.includes(game.id)));
      if (successor) this.#session.start(successor, true);
    } else if (kept.version < game.version && !kept.won) {
      // A slow tab has written over what this board has seen.
      profile.keep(game, undefined);
    } else {
      const further = kept.moves === toKept(game).moves ? game : profile.revive(kept);
      further?.raiseCounts(kept).raiseCounts(game.summary());
      if (further) further.version = kept.version;
      if (further && further !== game) this.#session.start(further, true);
    }
  }

  /** The kept game that answers a player's choice of a variant, a seed or a day. */
  keptFor(request: DealRequest): KeptGame | undefined {
    const deal = this.#read(request);
    if (deal.seed) return keptDeal(this.#profile.save, deal);
    return this.hostDeal && keptOfVariant(this.#profile.save, this.hostDeal, deal.variant, gradeOf(this.#freshDeals));
  }

  /** The game in play is kept. */
  takeUp(kept: KeptGame | undefined): void {
    const game = kept?.id === this.#session.game?.id ? undefined : this.#profile.revive(kept);
    if (game) this.#start(game, true);
  }

  /** Says whether the player gives the game up for a deal. A host may hold that back, and hand it to `newGame` later. */
  expect(request: DealRequest, givesUp: boolean): void {
    this.#aside = givesUp ? undefined : this.#read(request);
  }

  async newGame(request: unknown): Promise<void> {
    const deal = this.#read(request);
    const kept = deal.daily ? keptDeal(this.#profile.save, deal) : undefined;
    const going = kept?.won ? undefined : this.#profile.revive(kept);
    if (going) return this.#start(going, true);
    return this.#deal(deal, { givenUp: isSameDeal(deal, this.#aside) ? undefined : this.#inPlayOf(deal.variant) });
  }

  restart(): void {
    const { game } = this.#session;
    if (game) this.#start(game.restarted(), false, game);
  }

  load(record: unknown): void {
    const game = Game.loaded(record);
    // A host's own list of unfinished games must not lose one by going to another.
    const isKept = !!keptById(this.#profile.save, game.id);
    this.#profile.adoptLoaded(game);
    this.#start(game, true, isKept ? undefined : this.#inPlayOf(game.variant));
  }

  get #freshDeals(): Deals {
    return (this.mayChooseDeals && this.#profile.save.settings.deals) || this.deals;
  }

  #read(request: unknown): Deal {
    const latest = this.#isDue && !this.fault ? this.hostDeal : (this.#picking ?? this.#session.game);
    return { ...readRequest(request, latest?.variant ?? DEFAULT_VARIANT), grade: gradeOf(this.deals) };
  }

  /** Each variant keeps its own game, so a game replaces only one of its own variant. */
  #inPlayOf(variant: VariantId): Game | undefined {
    const { game } = this.#session;
    return game?.variant === variant && !this.#isDue ? game : undefined;
  }

  /** Where nothing is stored, a changed attribute always starts a new game. */
  #hostsGame(): Game | undefined {
    const profile = this.#profile;
    if (this.link) return profile.revive(keptDeal(profile.save, this.link));
    if (!this.hostDeal || !profile.store.slot) return undefined;
    return profile.revive(keptForHost(profile.save, this.hostDeal, today(), this.#isNewVariant));
  }

  async #deal(deal: Deal, { isForHost = false, givenUp }: { isForHost?: boolean; givenUp?: Game }): Promise<void> {
    const { variant, daily } = deal;
    const seed = daily ?? (deal.seed || freshSeed());
    const deals = daily ? this.deals : this.#freshDeals;
    let picked;
    if (seed !== deal.seed && deals !== 'any') {
      this.#makeWay();
      const cancel = new AbortController();
      this.#picking = { variant, isForHost, cancel };
      const picking = this.#pick({ variant, seed, grade: gradeOf(deals) }, cancel.signal);
      this.#onChange();
      picked = await picking;
      if (cancel.signal.aborted) return;
      // The save may have come meanwhile, or another board may have dealt the same day's game.
      this.#profile.store.sync();
      const kept = (isForHost && (daily || this.#awaitsSave) && this.#hostsGame()) || this.#loadedDaily(picked, daily);
      if (kept) return this.#start(kept, true);
    }
    // Where the solver has failed, any deal is better than none.
    const game = picked ?? Game.dealt(variant, seed, unpackMoves(deal.moves ?? ''));
    game.daily = daily;
    this.#start(game, false, givenUp, isForHost);
  }

  /** A record has no grade, so only the pick can tell that a loaded game is the day's deal of that grade. */
  #loadedDaily(picked: Game | undefined, daily: string | undefined): Game | undefined {
    if (!picked?.grade || !daily) return undefined;
    const { variant, seed, grade } = picked;
    const kept = keptDeal(this.#profile.save, { variant, seed, daily });
    return kept?.seed === seed && !kept.won ? this.#profile.revive({ ...kept, grade }) : undefined;
  }

  #cancelPicking(): void {
    this.#picking?.cancel.abort();
    this.#picking = undefined;
  }

  #makeWay(): void {
    this.#cancelPicking();
    this.#isDue = false;
    this.fault = this.#aside = undefined;
  }

  #start(game: Game, resumed: boolean, givenUp?: Game, isForHost = false): void {
    const left = this.#session.game;
    this.#makeWay();
    this.#isNewVariant = false;
    if (this.link && !isOfDeal(toKept(game), this.link)) this.link = undefined;
    this.#awaitsSave = isForHost && !this.#profile.store.hasRead;
    if (left?.clock.isRunning && left !== givenUp) this.#profile.keepCounts(left);
    this.#profile.show(game, this.hostDeal, givenUp);
    this.#session.start(game, resumed);
  }
}

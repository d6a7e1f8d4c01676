import type { ReactiveElement } from 'lit';
import type { Deals, Report } from '../attributes.js';
import { isObject, quote, SolitaireError } from '../engine/errors.js';
import { isDaily, keyword, readSeed, readVariant } from '../engine/spelling.js';
import { DEFAULT_VARIANT, type VariantId } from '../engine/variants.js';
import type { DealRequest, Problem } from '../events.js';
import { Game } from '../game/game.js';
import type { Prospects } from '../game/prospects.js';
import type { HostDeal } from '../game/save.js';
import { freshSeed, today } from '../game/seeds.js';
import type { Session } from '../game/session.js';
import type { SolverClient } from './solver-client.js';
import type { Store } from './store.js';

/** A request once read. What it leaves open is undefined or ''. */
interface Order {
  variant: VariantId | undefined;
  seed: string;
}

interface Parts {
  session: Session;
  solver: SolverClient;
  store: Store;
  prospects: Prospects;
  report: Report;
}

function readOrder({ variant, seed }: DealRequest): Order {
  const isOpen = variant === undefined || variant === null || (typeof variant === 'string' && !keyword(variant));
  const text = readSeed(seed);
  return { variant: isOpen ? undefined : readVariant(variant), seed: isDaily(text) ? 'daily' : text };
}

/** What the attributes ask for, or what is wrong with them. */
function readWish(attributes: DealRequest): Order | Problem {
  try {
    return readOrder(attributes);
  } catch (error) {
    if (!(error instanceof SolitaireError)) throw error;
    return { code: error.code as Problem['code'], message: error.message };
  }
}

function isSameOrder(order: Order, other: Order | undefined): boolean {
  return order.variant === other?.variant && order.seed === other?.seed;
}

function hostDealOf({ variant = DEFAULT_VARIANT, seed }: Order): HostDeal {
  return seed === 'daily' ? { variant, seed, date: today() } : { variant, seed };
}

/** Decides which game is on the table. The latest deal, load or attribute change wins. */
export class Dealer {
  deals: Deals = 'winnable';
  /** What is wrong with the `variant` or `seed` attribute. It stands in front of the board until it is mended. */
  fault: Problem | undefined;
  /** What the host asked for when the present game began; it is stored with the game. */
  hostDeal: HostDeal | undefined;
  /** Settles once the host's daily deal is on the table. */
  dailyDeal: Promise<void> | undefined;
  readonly #host: ReactiveElement & DealRequest;
  readonly #parts: Parts;
  /** The attributes as last read without a fault. */
  #order: Order | undefined;
  /** The attributes that were last reported as faulty, so that this is not done again at every update. */
  #faulty: DealRequest | undefined;
  /** The attributes' last reading. They are looked at in every update, and seldom change. */
  #reading: (DealRequest & { wish: Order | Problem }) | undefined;
  #picking: { variant: VariantId; overtake: AbortController } | undefined;

  constructor(host: ReactiveElement & DealRequest, parts: Parts) {
    this.#host = host;
    this.#parts = parts;
  }

  get isPicking(): boolean {
    return !!this.#picking;
  }

  /** Whether there is a game to play just now. */
  get isReady(): boolean {
    return !!this.#parts.session.game && !this.#picking && !this.fault;
  }

  /** Deals or resumes if `variant` or `seed` has changed. */
  followAttributes(): void {
    const order = this.#takeNewOrder();
    if (!order) return;
    const hostDeal = hostDealOf(order);
    const stored = this.#parts.store.gameFor(hostDeal);
    if (stored) return this.#start(stored, true);
    const dealt = this.#deal(hostDeal.variant, order.seed, true);
    if (order.seed === 'daily') this.dailyDeal = dealt;
  }

  /** After a change of `storage-key`: resumes the game kept there, or else keeps the present one there. */
  followStore(): void {
    const { session, store } = this.#parts;
    const wish = this.#wish();
    // Where the deal changes together with the key, the present game does not belong there.
    if ('code' in wish || !isSameOrder(wish, this.#order)) return;
    const stored = store.gameFor(hostDealOf(wish));
    if (stored) this.#start(stored, true);
    else if (session.game && !this.#picking) store.keep(session.game, this.hostDeal);
  }

  /** Back in a tab that was left: takes up the game where another tab has brought it. */
  catchUp(): void {
    const { session, store } = this.#parts;
    const newer = session.game && this.hostDeal && this.isReady && store.newerThan(session.game, this.hostDeal);
    if (newer) this.#start(newer, true);
  }

  async newGame(request: unknown): Promise<void> {
    if (request !== undefined && request !== null && !isObject(request)) {
      throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
    }
    const { variant, seed } = readOrder(request ?? {});
    const overtaken = this.#takeNewOrder();
    const inPlay = (overtaken ?? this.#picking ?? this.#parts.session.game)?.variant;
    return this.#deal(variant ?? inPlay ?? DEFAULT_VARIANT, seed, false);
  }

  load(record: unknown): void {
    const game = Game.loaded(record);
    this.#takeNewOrder();
    this.#start(game, true);
  }

  #wish(): Order | Problem {
    const { variant, seed } = this.#host;
    if (!this.#reading || this.#reading.variant !== variant || this.#reading.seed !== seed) {
      this.#reading = { variant, seed, wish: readWish({ variant, seed }) };
    }
    return this.#reading.wish;
  }

  /** Takes note of the attributes, and returns their order if it is a new one. A new fault is reported. */
  #takeNewOrder(): Order | undefined {
    const { variant, seed } = this.#host;
    const wish = this.#wish();
    if ('code' in wish) {
      if (this.#faulty?.variant !== variant || this.#faulty?.seed !== seed) this.#fail(wish);
      this.#faulty = { variant, seed };
      return undefined;
    }
    this.fault = this.#faulty = undefined;
    return isSameOrder(wish, this.#order) ? undefined : (this.#order = wish);
  }

  #fail(fault: Problem): void {
    // An order that was never dealt must count as new when it comes back.
    if (this.#picking) this.#order = undefined;
    this.#overtake();
    this.fault = fault;
    this.#parts.report(fault);
  }

  async #deal(variant: VariantId, seed: string, isFromAttributes: boolean): Promise<void> {
    const isNamed = seed && seed !== 'daily';
    const firstSeed = isNamed ? seed : seed ? today() : freshSeed();
    if (isNamed || this.deals === 'any') return this.#start(Game.dealt(variant, firstSeed), false);

    this.#overtake();
    const overtake = new AbortController();
    this.#picking = { variant, overtake };
    let picked;
    do {
      picked = await this.#parts.solver.ask('pick', { variant, seed: firstSeed }, overtake.signal);
      if (overtake.signal.aborted) return;
      // The element was removed. A caller's promise is still kept; the attributes can wait for its return.
    } while (!picked && (this.#host.isConnected || !isFromAttributes));
    if (!picked) {
      this.#order = undefined;
      return this.#overtake();
    }
    const game = Game.dealt(variant, picked.seed);
    this.#parts.prospects.learn(game.opening, { result: 'won', moves: picked.moves });
    this.#start(game, false);
  }

  /** Clears the table of a deal being picked, and of a fault. */
  #overtake(): void {
    this.#picking?.overtake.abort();
    this.#picking = this.fault = undefined;
    this.#host.requestUpdate();
  }

  #start(game: Game, resumed: boolean): void {
    this.#overtake();
    this.hostDeal = this.#order && hostDealOf(this.#order);
    this.#parts.session.start(game, resumed);
  }
}

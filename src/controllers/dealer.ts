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
  /** The last fault reported, so that the same attributes are not faulted at every update. */
  #reportedFault = '';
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

  /** Deals or resumes if the attributes have changed since they were last read. */
  followAttributes(): void {
    const order = this.#readAttributes();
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
    const order = this.#order;
    if (!order || this.fault) return;
    if (this.#readAttributes()) {
      // The deal has changed with the key, so the present game does not belong there.
      this.#order = undefined;
      return;
    }
    const stored = store.gameFor(hostDealOf(order));
    if (stored) this.#start(stored, true);
    else if (session.game && !this.#picking) store.keep(session.game, this.hostDeal);
  }

  async newGame(request: unknown): Promise<void> {
    if (request !== undefined && request !== null && !isObject(request)) {
      throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
    }
    const { variant, seed } = readOrder(request ?? {});
    const changed = this.#readAttributes();
    const inPlay = changed ? changed.variant : (this.#picking ?? this.#parts.session.game)?.variant;
    return this.#deal(variant ?? inPlay ?? DEFAULT_VARIANT, seed, false);
  }

  load(record: unknown): void {
    const game = Game.loaded(record);
    this.#readAttributes();
    this.#start(game, true);
  }

  /** The order in the attributes, if it is a new one. */
  #readAttributes(): Order | undefined {
    let order: Order;
    try {
      order = readOrder(this.#host);
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.#fail({ code: error.code as Problem['code'], message: error.message });
      return undefined;
    }
    this.fault = undefined;
    this.#reportedFault = '';
    const known = this.#order;
    if (known && known.variant === order.variant && known.seed === order.seed) return undefined;
    return (this.#order = order);
  }

  #fail(fault: Problem): void {
    if (fault.message === this.#reportedFault) return;
    if (this.#picking) this.#order = undefined;
    this.#overtake();
    this.#reportedFault = fault.message;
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

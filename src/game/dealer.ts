import { isObject, quote, SolitaireError } from '../engine/errors.js';
import { isDaily, keyword, readSeed, readVariant } from '../engine/spelling.js';
import { DEFAULT_VARIANT, type VariantId } from '../engine/variants.js';
import type { DealRequest, Problem } from './events.js';
import { Game } from './game.js';
import type { HostDeal } from './save.js';
import { freshSeed, today } from './seeds.js';
import type { Session } from './session.js';
import type { Store } from './store.js';

export const DEALS = ['winnable', 'any'] as const;

export type Deals = (typeof DEALS)[number];

/** Finds the first winnable deal from a seed on, or none if it cannot. */
export type PickDeal = (variant: VariantId, seed: string, signal: AbortSignal) => Promise<Game | undefined>;

/** A request once read. What it leaves open is undefined or ''. */
interface CheckedRequest {
  variant: VariantId | undefined;
  seed: string;
}

function checked({ variant, seed }: DealRequest): CheckedRequest {
  const isOpen = variant === undefined || variant === null || (typeof variant === 'string' && !keyword(variant));
  const text = readSeed(seed);
  return { variant: isOpen ? undefined : readVariant(variant), seed: isDaily(text) ? 'daily' : text };
}

function hostDealOf({ variant = DEFAULT_VARIANT, seed }: CheckedRequest): HostDeal {
  return seed === 'daily' ? { variant, seed, date: today() } : { variant, seed };
}

/** Decides which game is played. The latest deal, load or request of the host wins. */
export class Dealer {
  deals: Deals = 'winnable';
  /** What is wrong with the host's request. It stands in front of the board until it is mended. */
  fault: Problem | undefined;
  /** What the host asked for when the present game began; it is stored with the game. */
  hostDeal: HostDeal | undefined;
  /** Settles once the host's daily deal is dealt. */
  dailyDeal: Promise<void> | undefined;
  readonly #session: Session;
  readonly #store: Store;
  readonly #pick: PickDeal;
  readonly #onChange: () => void;
  /** The host's latest sound request, and whether that has yet to be dealt. */
  #request: CheckedRequest | undefined;
  #isDue = false;
  #picking: { variant: VariantId; isForHost: boolean; cancel: AbortController } | undefined;

  constructor(session: Session, store: Store, pick: PickDeal, onChange: () => void) {
    this.#session = session;
    this.#store = store;
    this.#pick = pick;
    this.#onChange = onChange;
  }

  get isPicking(): boolean {
    return !!this.#picking;
  }

  /** Whether there is a game to play just now. */
  get isReady(): boolean {
    return !!this.#session.game && !this.#picking && !this.fault;
  }

  /** Takes note of what the host's attributes ask for. `dealIfDue` acts on it, unless a method gets in first. */
  request(attributes: DealRequest): void {
    try {
      const request = checked(attributes);
      this.#isDue ||= request.variant !== this.#request?.variant || request.seed !== this.#request?.seed;
      this.#request = request;
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof SolitaireError)) throw error;
      this.postpone();
      this.#cancelPicking();
      this.fault = { code: error.code as Problem['code'], message: error.message };
    }
  }

  dealIfDue(): void {
    if (!this.#isDue || !this.#request || this.fault) return;
    const hostDeal = hostDealOf(this.#request);
    const stored = this.#store.gameFor(hostDeal);
    if (stored) return this.#start(stored, true);
    const dealt = this.#deal(hostDeal.variant, hostDeal.seed, true);
    if (hostDeal.date) this.dailyDeal = dealt;
  }

  /** Stops picking the host's deal until it is due again. A deal that a caller waits for goes on. */
  postpone(): void {
    if (!this.#picking?.isForHost) return;
    this.#cancelPicking();
    this.#isDue = true;
  }

  /** After a change of `storage-key`: resumes the game kept there, or else keeps the present one there. */
  followStore(): void {
    // Where the deal changes together with the key, the present game does not belong there.
    if (this.#isDue || !this.#request || this.fault) return;
    const { game } = this.#session;
    const stored = this.#store.gameFor(hostDealOf(this.#request));
    if (stored) this.#start(stored, true);
    else if (game && !this.#picking) this.#store.keep(game, this.hostDeal);
  }

  /** Back in a tab that was left: takes up the game where another tab has brought it. */
  catchUp(): void {
    const { game } = this.#session;
    const newer = game && this.hostDeal && this.isReady && this.#store.newerThan(game, this.hostDeal);
    if (newer) this.#start(newer, true);
  }

  async newGame(request: unknown): Promise<void> {
    if (request !== undefined && request !== null && !isObject(request)) {
      throw new TypeError(`newGame takes { variant, seed }, not ${quote(request)}.`);
    }
    const { variant, seed } = checked(request ?? {});
    const latest = this.#isDue && !this.fault ? this.#request : (this.#picking ?? this.#session.game);
    return this.#deal(variant ?? latest?.variant ?? DEFAULT_VARIANT, seed, false);
  }

  load(record: unknown): void {
    this.#start(Game.loaded(record), true);
  }

  async #deal(variant: VariantId, seed: string, isForHost: boolean): Promise<void> {
    const isNamed = seed && seed !== 'daily';
    const firstSeed = isNamed ? seed : seed ? today() : freshSeed();
    if (isNamed || this.deals === 'any') return this.#start(Game.dealt(variant, firstSeed), false);

    this.#makeWay();
    const cancel = new AbortController();
    this.#picking = { variant, isForHost, cancel };
    const picking = this.#pick(variant, firstSeed, cancel.signal);
    this.#onChange();
    const picked = await picking;
    // Any deal is better than none.
    if (!cancel.signal.aborted) this.#start(picked ?? Game.dealt(variant, firstSeed), false);
  }

  #cancelPicking(): void {
    this.#picking?.cancel.abort();
    this.#picking = undefined;
  }

  #makeWay(): void {
    this.#cancelPicking();
    this.#isDue = false;
    this.fault = undefined;
  }

  #start(game: Game, resumed: boolean): void {
    this.#makeWay();
    this.hostDeal = this.#request && hostDealOf(this.#request);
    this.#session.start(game, resumed);
  }
}

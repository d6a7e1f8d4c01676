import type { VariantId } from '../../engine/variants.js';
import type { Jobs } from '../../solver/jobs.js';
import { Game } from '../play/game.js';
import { gradeOf, type Deals } from '../settings.js';
import { freshSeed } from './seeds.js';

/** Finds a winnable deal or an endgame from a seed on. Undefined if the solver fails or the signal aborts. */
export type PickDeal = (
  question: Jobs['pick']['question'] & { isEndgame?: boolean },
  signal: AbortSignal,
) => Promise<Game | undefined>;

/** What is to be picked: a day's deal, or without a day a fresh one. */
export interface Order {
  variant: VariantId;
  deals: Deals | 'endgame';
  day?: string | undefined;
}

/** A search would slow a run of quick moves, so it waits for a pause this long. */
const PAUSE_MS = 1000;

/** Has the solver pick deals, and keeps the next fresh one in hand. */
export class Picker {
  readonly #pickNow: PickDeal;
  readonly #pickWhenIdle: PickDeal;
  #ahead: { order: Order; cancel: AbortController; game?: Game | undefined } | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(pickNow: PickDeal, pickWhenIdle: PickDeal) {
    this.#pickNow = pickNow;
    this.#pickWhenIdle = pickWhenIdle;
  }

  /** The game, where that takes no waiting: any deal will do, or a fresh one was picked ahead. */
  takeReady(order: Order): Game | undefined {
    clearTimeout(this.#pause);
    if (order.deals === 'any') return unchecked(order, firstSeedOf(order));
    if (!this.#isAhead(order)) return undefined;
    const game = this.#ahead?.game;
    this.stopPickingAhead();
    return game;
  }

  async pick(order: Order, signal: AbortSignal): Promise<Game> {
    const seed = firstSeedOf(order);
    const picked = await pickWith(this.#pickNow, order, seed, signal);
    // Where the solver has failed, any deal is better than none. One that stands in for an endgame is no day's deal.
    return picked ?? (order.deals === 'endgame' ? Game.dealt(order.variant, freshSeed()) : unchecked(order, seed));
  }

  /** Call it after each move. */
  pickAhead(order: Order): void {
    if (order.deals === 'any' || this.#isAhead(order)) return;
    this.stopPickingAhead();
    this.#pause = setTimeout(() => void this.#searchAhead(order), PAUSE_MS);
  }

  stopPickingAhead(): void {
    clearTimeout(this.#pause);
    this.#ahead?.cancel.abort();
    this.#ahead = undefined;
  }

  async #searchAhead(order: Order): Promise<void> {
    const ahead = { order, cancel: new AbortController(), game: undefined as Game | undefined };
    this.#ahead = ahead;
    ahead.game = await pickWith(this.#pickWhenIdle, order, firstSeedOf(order), ahead.cancel.signal);
  }

  #isAhead({ variant, deals, day }: Order): boolean {
    return !day && this.#ahead?.order.variant === variant && this.#ahead.order.deals === deals;
  }
}

const firstSeedOf = ({ day }: Order): string => day ?? freshSeed();

async function pickWith(
  pick: PickDeal,
  { variant, deals, day }: Order,
  seed: string,
  signal: AbortSignal,
): Promise<Game | undefined> {
  const grade = gradeOf(deals);
  const game = await pick({ variant, seed, grade, ...(deals === 'endgame' && { isEndgame: true }) }, signal);
  if (game) game.deal = { ...game.deal, day, grade, isPicked: day ? true : undefined };
  return game;
}

function unchecked({ variant, day }: Order, seed: string): Game {
  const game = Game.dealt(variant, seed);
  game.deal = { ...game.deal, day };
  return game;
}

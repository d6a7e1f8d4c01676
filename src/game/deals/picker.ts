import type { VariantId } from '../../engine/variants.js';
import type { Jobs } from '../../solver/jobs.js';
import { Game } from '../play/game.js';
import { gradeOf, type Deals } from '../settings.js';
import { freshSeed } from './seeds.js';

/** Finds a winnable deal from a seed on, at a grade if one is given. Undefined if the solver fails or the signal aborts. */
export type PickDeal = (question: Jobs['pick']['question'], signal: AbortSignal) => Promise<Game | undefined>;

/** What is to be picked: a day's deal, or without a day a fresh one. */
export interface Order {
  variant: VariantId;
  deals: Deals;
  day?: string | undefined;
}

/** The first moves of a game come quickly, and should not share the device with a search. */
const AHEAD_AFTER_MS = 1000;

/** Has the solver pick deals, and keeps the next fresh one in hand. */
export class Picker {
  readonly #pickNow: PickDeal;
  readonly #pickWhenIdle: PickDeal;
  #ahead: { order: Order; cancel: AbortController; game?: Game | undefined } | undefined;

  constructor(pickNow: PickDeal, pickWhenIdle: PickDeal) {
    this.#pickNow = pickNow;
    this.#pickWhenIdle = pickWhenIdle;
  }

  /** The game, where that takes no waiting: any deal will do, or a fresh one was picked ahead. */
  takeReady(order: Order): Game | undefined {
    if (order.deals === 'any') return unchecked(order, firstSeedOf(order));
    if (!this.#isAhead(order)) return undefined;
    const game = this.#ahead?.game;
    this.stopPickingAhead();
    return game;
  }

  async pick(order: Order, signal: AbortSignal): Promise<Game> {
    const seed = firstSeedOf(order);
    // Where the solver has failed, any deal is better than none.
    return (await pickWith(this.#pickNow, order, seed, signal)) ?? unchecked(order, seed);
  }

  pickAhead(order: Order): void {
    if (order.deals === 'any' || this.#isAhead(order)) return;
    this.stopPickingAhead();
    const cancel = new AbortController();
    const ahead = { order, cancel, game: undefined as Game | undefined };
    this.#ahead = ahead;
    const pick = async (): Promise<void> => {
      ahead.game = await pickWith(this.#pickWhenIdle, order, firstSeedOf(order), cancel.signal);
    };
    const timer = setTimeout(pick, AHEAD_AFTER_MS);
    cancel.signal.addEventListener('abort', () => clearTimeout(timer));
  }

  stopPickingAhead(): void {
    this.#ahead?.cancel.abort();
    this.#ahead = undefined;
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
  const game = await pick({ variant, seed, grade }, signal);
  if (game) game.deal = { ...game.deal, day, grade, isPicked: day ? true : undefined };
  return game;
}

function unchecked({ variant, day }: Order, seed: string): Game {
  const game = Game.dealt(variant, seed);
  game.deal = { ...game.deal, day };
  return game;
}

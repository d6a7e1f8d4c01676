import { deal } from '../../engine/deal.js';
import type { VariantId } from '../../engine/variants.js';
import { KingLock } from '../search/king-lock.js';
import { PackedPosition } from '../search/packed.js';
import { Planner } from './planner.js';
import { KINDS, weightsOf, type Weights } from './weights.js';

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

/** A deal's ease is the number of cards that the hasty players get up between them. */
export interface RatedDeal {
  seed: string;
  ease: number;
}

/** States for each plan of a hasty player: enough to try each move once, and seldom more. */
export const HASTY = 4;

/**
 * A round takes deals until their ease adds up to `ROUND_EASE`. Lost games are quick to play, so a game in which wins
 * are rare gets more deals in about the same time. It needs them to find an easy one.
 */
const ROUND_EASE = 4500;
const MAX_ROUND_DEALS = 36;

/**
 * Where each grade lies on a scale from a round's hardest deal (0) to its easiest (1). Bands do not overlap, so grades
 * never share a deal. They divide the scale and not the ranking, because in most games the deals crowd at one end.
 */
const BANDS: Record<Grade, { from: number; to: number; ideal: number }> = {
  easy: { from: 0.8, to: 1, ideal: 1 },
  medium: { from: 0.35, to: 0.75, ideal: 0.55 },
  hard: { from: 0, to: 0.25, ideal: 0 },
};

/** Plays a deal to the end without a look at its hidden cards. Returns how many cards are then up. */
export function* playOut(packed: PackedPosition, weights: Weights, effort: number): Generator<void, number> {
  const planner = new Planner(packed, weights, effort);
  packed.reset();
  while (true) {
    const line = yield* planner.play();
    if (!line.length) return packed.rules.decks * 52 - packed.cardsOut();
  }
}

/** Each hasty player has the weights of another kind of game. They make different choices, so luck evens out. */
function* easeOf(packed: PackedPosition): Generator<void, number> {
  let ease = 0;
  for (let kind = 0; kind < KINDS; kind++) ease += yield* playOut(packed, weightsOf(kind), HASTY);
  return ease;
}

/** Rates the next deals of `seeds`. It skips those that the king lock proves lost. */
export function* rateRound(variant: VariantId, seeds: Iterator<string, never>): Generator<void, RatedDeal[]> {
  const round: RatedDeal[] = [];
  let total = 0;
  while (total < ROUND_EASE && round.length < MAX_ROUND_DEALS) {
    const seed = seeds.next().value;
    const packed = new PackedPosition(deal(variant, seed));
    yield;
    if (new KingLock(packed).holds()) continue;
    const ease = yield* easeOf(packed);
    round.push({ seed, ease });
    total += ease;
  }
  return round;
}

/** The seeds of a round that have a grade, the most typical first. A round of equal deals has none. */
export function seedsOfGrade(round: RatedDeal[], grade: Grade): string[] {
  const eases = round.map(({ ease }) => ease);
  const lowest = Math.min(...eases);
  const range = Math.max(...eases) - lowest;
  if (!range) return [];
  const { from, to, ideal } = BANDS[grade];
  return round
    .map(({ seed, ease }) => ({ seed, place: (ease - lowest) / range }))
    .filter(({ place }) => place >= from && place <= to)
    .sort((a, b) => Math.abs(a.place - ideal) - Math.abs(b.place - ideal))
    .map(({ seed }) => seed);
}

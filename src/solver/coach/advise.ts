import { playSteps } from '../../engine/play.js';
import { cardsIn, type Move, type Position } from '../../engine/position.js';
import { liesOn } from '../../engine/rules.js';
import { variants } from '../../engine/variants.js';
import { isFinal } from './errands.js';
import { planFor } from './plan.js';
import { reasonFor, type Reason } from './reason.js';
import { viewOf } from './view.js';

/** `moves` ends, at the latest, with the first that shows a card. It is empty if the coach sees no way on. */
export interface Advice {
  moves: Move[];
  reason: Reason;
}

/** Whether a move lifts a card off one that it does not build on. No move can lay it there again. */
function liftsStrayCard(position: Position, { from, count }: Move): boolean {
  const cards = cardsIn(position, from);
  const below = cards.at(-count - 1);
  return !!below && !liesOn(variants[position.variant].builds, cards[cards.length - count], below);
}

/** The same text for tableaus that differ only in the order of their piles. */
function tableauKey(position: Position): string {
  const piles = viewOf(position).tableau.map((pile) => JSON.stringify(pile));
  return piles.sort().join();
}

/** Whether a caller who plays only the first move of each short plan would come to a move that has no way back. */
function* leadsOn(start: Position, short: Move[]): Generator<void, boolean> {
  const met = new Set<string>();
  let position = start;
  let [move] = short;
  while (move && !met.has(tableauKey(position))) {
    const steps = playSteps(position, move);
    if (steps.some(isFinal) || liftsStrayCard(position, move)) return true;
    met.add(tableauKey(position));
    position = steps[0].position;
    [move] = (yield* planFor(viewOf(position))).short;
  }
  return false;
}

/**
 * The coach's advice for a caller who may ask again after each move. Short plans can then lead in a circle, if rarely.
 * Whole plans cannot, so one of those is given where that would happen.
 */
export function* advising(position: Position): Generator<void, Advice> {
  const { whole, short } = yield* planFor(viewOf(position));
  const moves = (yield* leadsOn(position, short)) ? short : whole;
  return { moves, reason: reasonFor(position, moves) };
}

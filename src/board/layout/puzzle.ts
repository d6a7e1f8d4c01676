// A puzzle has few cards out, so its piles need less height, and its whole waste is worth showing.
import type { Position } from '../../engine/position.js';
import { CARD_HEIGHT, clearlyBest, MIN_RANK_PX, roomIn, type Plan, type Space } from './measures.js';
import { FAN_STEP_PX, puzzleArrangements, type PuzzleArrangement } from './puzzle-forms.js';
import { leastStepFor, needsOf, type PuzzleNeeds } from './puzzle-needs.js';

/** How many times as good a less familiar plan must be, to be chosen. */
const CLEAR_GAIN = 1.06;
/** In widths of the waste's cards: the widest strip that shows of one in the fan, and its largest rank. */
const FAN_AT_MOST = { across: 0.6, down: 0.42, rank: 0.36 };

/** The fan shows as many cards as it can, and then as much of each as it can. */
function wasteFanOf({ fan, supply }: PuzzleArrangement, needs: PuzzleNeeds, space: Space): Plan['wasteFan'] {
  const roomyStep = Math.min(fan.length / Math.max(1, needs.fanned), supply * FAN_AT_MOST[fan.runs]);
  const step = Math.max(FAN_STEP_PX[fan.runs], Math.floor(roomyStep));
  const fittingRank = fan.runs === 'down' ? step - 4 : (step - 3.5) / 1.2;
  return {
    cards: Math.max(0, Math.floor(fan.length / step)),
    rankSize: Math.max(MIN_RANK_PX, Math.floor(Math.min(fittingRank, supply * FAN_AT_MOST.rank))),
    x: fan.runs === 'down' ? 0 : step * (space.isStockOnRight ? -1 : 1),
    y: fan.runs === 'down' ? step : 0,
  };
}

/** Large cards count most, and then how much of the waste shows. With no stock, a player plans with all of it. */
function worthOf({ card, wasteFan }: Plan, { hasStock, fanned }: PuzzleNeeds): number {
  if (wasteFan.cards >= fanned) return card;
  const shown = wasteFan.cards / fanned;
  return card * (hasStock ? 0.85 + 0.15 * shown : 0.7 + 0.2 * shown);
}

export function planPuzzle(start: Position, space: Space): Plan {
  const needs = needsOf(start);
  const arrangements = [1, 2].flatMap((rows) => puzzleArrangements(roomIn(space, start.tableau.length, rows), needs));
  const candidates = arrangements.map((arrangement): Plan => ({
    ...arrangement,
    hasStock: needs.hasStock,
    leastStep: leastStepFor(arrangement.card),
    wasteFan: wasteFanOf(arrangement, needs, space),
    wasteMargin: 0,
    foundationHeight: arrangement.foundation * CARD_HEIGHT,
  }));
  return clearlyBest(candidates, (plan) => worthOf(plan, needs), CLEAR_GAIN);
}

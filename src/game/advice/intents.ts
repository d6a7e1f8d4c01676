// A winning line, written by cards and not by piles. Written so, it still fits after `auto-foundation` has sent some
// cards up early, or the player has chosen another foundation.
import { play, type Step } from '../../engine/play.js';
import { cardsIn, isFoundation, sourceIds, type Move, type PileId, type Position } from '../../engine/position.js';
import { foundationMove, refusal, status } from '../../engine/rules.js';

/** Which card is to move, and where to. */
export interface Intent {
  cardId: number;
  to: PileId | 'foundation';
}

export function intentOf({ move, cards }: Step): Intent {
  return { cardId: cards[0].id, to: isFoundation(move.to) ? 'foundation' : move.to };
}

/** The intents that are left once a step has been made. */
export function intentsAfter(intents: Intent[], step: Step): Intent[] {
  const { cardId, to } = intentOf(step);
  const done = intents.find((intent) => intent.cardId === cardId && intent.to === to);
  return intents.filter((intent) => intent !== done);
}

function hasGoneUp({ foundations }: Position, { cardId }: Intent): boolean {
  return foundations.some((pile) => pile.some(({ id }) => id === cardId));
}

function moveFor(position: Position, { cardId, to }: Intent): Move | undefined {
  if (to === 'waste') return { from: 'stock', to, count: 1 };
  for (const from of sourceIds(position)) {
    const cards = cardsIn(position, from);
    const index = cards.findIndex(({ id }) => id === cardId);
    if (index < 0) continue;
    if (to === 'foundation') return foundationMove(position, from);
    const move = { from, to, count: cards.length - index };
    // The card that this one was to lie on may have gone up early. Then this one can go up too.
    return refusal(position, move) ? foundationMove(position, from) : move;
  }
  return undefined;
}

/** The moves that carry out the intents from a position, if the engine confirms that they win. */
export function winningMoves(start: Position, intents: Intent[]): Move[] | undefined {
  let position = start;
  const moves: Move[] = [];
  /** The tableau after each number of moves, for as long as the moves stay within the tableau. */
  const tableaus = [JSON.stringify(start.tableau)];
  for (const intent of intents) {
    if (hasGoneUp(position, intent)) continue;
    const move = moveFor(position, intent);
    if (!move || refusal(position, move)) return undefined;
    moves.push(move);
    position = play(position, move);
    if (position.foundations === start.foundations && position.waste === start.waste) {
      // A detour may have lost its point when cards went up early. Moves that only lead back to a tableau are cut.
      const tableau = JSON.stringify(position.tableau);
      tableaus[moves.length] = tableau;
      moves.splice(tableaus.indexOf(tableau));
    }
  }
  return status(position) === 'won' ? moves : undefined;
}

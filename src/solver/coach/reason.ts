import { playSteps } from '../../engine/play.js';
import {
  cardsIn,
  isFoundation,
  sourceIds,
  topCard,
  type Move,
  type PileId,
  type Position,
} from '../../engine/position.js';
import { status } from '../../engine/rules.js';
import { faceOf, type Face } from './view.js';

/** What some moves are good for. A `card` is one that is face up before them. */
export type Reason =
  | { code: 'plays-up' | 'frees' | 'clears-waste' | 'builds'; card: Face }
  | { code: 'turns-up' | 'empties-pile' | 'draws' | 'won' | 'stuck' };

/**
 * The first gain that comes of the first move, at once or through later moves on the piles that it has changed.
 * It looks no further than the first move that shows a card.
 */
export function reasonFor(start: Position, moves: readonly Move[]): Reason {
  const [first] = moves;
  if (!first) return { code: status(start) === 'won' ? 'won' : 'stuck' };
  if (first.from === 'stock') return { code: 'draws' };
  const changed: PileId[] = [first.from];
  const free = sourceIds(start).map((pile) => topCard(start, pile));
  let position = start;
  for (const move of moves) {
    const { from, to } = move;
    const [step, forced] = playSteps(position, move);
    const card = faceOf(step.cards[0]);
    position = step.position;
    if (changed.includes(from) || changed.includes(to)) {
      if (isFoundation(to) && move === first) return { code: 'plays-up', card };
      if (step.turned) return { code: 'turns-up' };
      if (isFoundation(to) && !free.includes(step.cards[0])) return { code: 'frees', card };
      if (from === 'waste') return { code: 'clears-waste', card };
      if (!topCard(position, from)) return { code: 'empties-pile' };
      changed.push(from, to);
    }
    if (step.turned || forced || from === 'stock') break;
  }
  // The first move only rearranges the tableau.
  const [below, card] = cardsIn(start, first.from)
    .slice(-first.count - 1)
    .map(faceOf);
  return topCard(start, first.to) ? { code: 'builds', card } : { code: 'frees', card: below };
}

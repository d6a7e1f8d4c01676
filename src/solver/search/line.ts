import { ACE } from '../../engine/cards.js';
import { IllegalMoveError } from '../../engine/errors.js';
import { play } from '../../engine/play.js';
import { topCard, type Move, type PileId, type Position } from '../../engine/position.js';
import { foundationMove, refusal, status } from '../../engine/rules.js';
import {
  cardOf,
  FIRST_PILE,
  FOUNDATION,
  rankOf,
  sourceOf,
  STOCK,
  targetOf,
  WASTE,
  type PackedPosition,
} from './packed.js';

function pileId(pile: number): PileId {
  if (pile === STOCK) return 'stock';
  if (pile === WASTE) return 'waste';
  return `t${pile - FIRST_PILE + 1}`;
}

function translated(packed: PackedPosition, position: Position, move: number): Move | undefined {
  const from = sourceOf(move);
  if (targetOf(move) === FOUNDATION) return foundationMove(position, pileId(from));
  const cards = from === STOCK ? [cardOf(move)] : packed.cardsIn(from);
  const count = cards.length - cards.indexOf(cardOf(move));
  return { from: pileId(from), to: pileId(targetOf(move)), count };
}

/** A move in the engine's terms. `packed` and `position` both stand just before it. Throws if the engine refuses it. */
export function engineMove(packed: PackedPosition, position: Position, move: number): Move {
  const made = translated(packed, position, move);
  const reason = refusal(position, made);
  if (reason) throw new IllegalMoveError(reason, made);
  return made as Move;
}

/** A winning line in the engine's terms. The engine plays it, and this throws if it does not win. */
export function* replayed(packed: PackedPosition, position: Position, line: number[]): Generator<void, Move[]> {
  const moves: Move[] = [];
  packed.reset();
  for (const move of line) {
    const playsAce = targetOf(move) === FOUNDATION && rankOf(cardOf(move)) === ACE;
    // Where aces are forced, the engine has played this one already.
    if (!playsAce || topCard(position, pileId(sourceOf(move)))?.rank === ACE) {
      const made = engineMove(packed, position, move);
      moves.push(made);
      position = play(position, made);
    }
    packed.play(move);
    yield;
  }
  if (status(position) !== 'won') throw new Error('The solver found a line that does not win.');
  return moves;
}

import { ACE, type Card } from './cards.js';
import { IllegalMoveError } from './errors.js';
import { cardsIn, sourceIds, topCard, withCards, type Move, type MoveInput, type Position } from './position.js';
import { foundationMove, refusal } from './rules.js';
import { variants } from './variants.js';

/** One movement of cards, and the position just after it. */
export interface Step {
  move: Move;
  cards: Card[];
  /** The face-down card that it uncovered. */
  turned: Card | undefined;
  /** An ace that the rules sent up. */
  forced: boolean;
  position: Position;
}

function step(before: Position, move: Move, forced: boolean): Step {
  const source = cardsIn(before, move.from);
  const cards = source.slice(-move.count);
  const lifted = withCards(before, move.from, source.slice(0, -move.count));
  const position = withCards(lifted, move.to, [...cardsIn(lifted, move.to), ...cards]);
  const turned = source.length === move.count ? topCard(position, move.from) : undefined;
  return { move, cards, turned, forced, position };
}

export function forcedSteps(position: Position): Step[] {
  if (!variants[position.variant].forcedAces) return [];
  const from = sourceIds(position).find((pile) => topCard(position, pile)?.rank === ACE);
  const move = from && foundationMove(position, from);
  if (!move) return [];
  const forced = step(position, move, true);
  return [forced, ...forcedSteps(forced.position)];
}

/** A move, followed by the aces that it forces. */
export function playSteps(position: Position, move: MoveInput): Step[] {
  const reason = refusal(position, move);
  if (reason) throw new IllegalMoveError(reason, move);
  const own = step(position, { from: move.from, to: move.to, count: move.count ?? 1 }, false);
  return [own, ...forcedSteps(own.position)];
}

export function positionAfter(steps: readonly Step[], before: Position): Position {
  return steps.at(-1)?.position ?? before;
}

/** All that some moves do one after another, with the aces that they force. */
export function stepsOfMoves(start: Position, moves: readonly MoveInput[]): Step[] {
  const steps: Step[] = [];
  for (const move of moves) steps.push(...playSteps(positionAfter(steps, start), move));
  return steps;
}

/** The position after a move and its forced aces. Never changes its input; throws `IllegalMoveError`. */
export function play(position: Position, move: MoveInput): Position {
  return positionAfter(playSteps(position, move), position);
}

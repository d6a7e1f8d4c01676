import { play, playSteps, positionAfter, type Step } from '../../engine/play.js';
import { cardsIn, isFoundation, sourceIds, type Move, type PileId, type Position } from '../../engine/position.js';
import { foundationMove, refusal, status } from '../../engine/rules.js';
import type { Solution } from '../../solver/index.js';

/**
 * A move of a winning line, told by its card and not by its piles, so that the line still fits
 * after `auto-foundation` has sent some cards up early or the player has chosen another foundation.
 */
interface Intent {
  cardId: number;
  to: PileId | 'foundation';
}

/** All that some moves do, with the aces that they force. */
export function stepsOf(position: Position, moves: Move[]): Step[] {
  return moves.flatMap((move) => {
    const steps = playSteps(position, move);
    position = positionAfter(steps, position);
    return steps;
  });
}

function intentOf({ move, cards }: Step): Intent {
  return { cardId: cards[0].id, to: isFoundation(move.to) ? 'foundation' : move.to };
}

function without(line: Intent[], { cardId, to }: Intent): Intent[] {
  const done = line.find((intent) => intent.cardId === cardId && intent.to === to);
  return line.filter((intent) => intent !== done);
}

function isUp({ foundations }: Position, { cardId }: Intent): boolean {
  return foundations.some((pile) => pile.some(({ id }) => id === cardId));
}

function moveFor(position: Position, { cardId, to }: Intent): Move | undefined {
  if (to === 'waste') return { from: 'stock', to, count: 1 };
  for (const from of sourceIds(position)) {
    const cards = cardsIn(position, from);
    const index = cards.findIndex(({ id }) => id === cardId);
    if (index < 0) continue;
    const move = to === 'foundation' ? undefined : { from, to, count: cards.length - index };
    // Where the card to land on has gone up already, this one can follow it.
    return move && !refusal(position, move) ? move : foundationMove(position, from);
  }
  return undefined;
}

/** The moves that a line comes to from a position, if the engine confirms that they win. */
function winningMoves(start: Position, line: Intent[]): Move[] | undefined {
  let position = start;
  const moves: Move[] = [];
  const tableaus = [JSON.stringify(start.tableau)];
  for (const intent of line) {
    if (isUp(position, intent)) continue;
    const move = moveFor(position, intent);
    if (!move || refusal(position, move)) return undefined;
    moves.push(move);
    position = play(position, move);
    // A move shares the piles that it leaves alone, so only the first moves within the tableau get past this.
    if (position.foundations !== start.foundations || position.waste !== start.waste) continue;
    // Without the cards that went up early, a detour may have lost its point.
    tableaus[moves.length] = JSON.stringify(position.tableau);
    moves.length = tableaus.indexOf(tableaus[moves.length]);
  }
  return status(position) === 'won' ? moves : undefined;
}

/** What the solver has proven about the positions of a game. An undo returns to a position, and so to its proof. */
export class Prospects {
  readonly #proofs = new WeakMap<Position, Intent[] | 'lost'>();

  learn(start: Position, solution: Solution): Solution {
    if (solution.result === 'lost') this.#proofs.set(start, 'lost');
    if (solution.result === 'won') {
      const line = stepsOf(start, solution.moves).filter(({ forced }) => !forced);
      this.#proofs.set(start, line.map(intentOf));
    }
    return solution;
  }

  /** Carries a proof over some steps. A winning line often survives another order of moves, which `recall` finds out. */
  follow(before: Position, steps: Step[]): void {
    for (const step of steps) {
      const proof = this.#proofs.get(before);
      const { position } = step;
      if (proof === 'lost') this.#proofs.set(position, proof);
      else if (proof && !this.recall(position)) this.#proofs.set(position, without(proof, intentOf(step)));
      before = position;
    }
  }

  recall(position: Position): Solution | undefined {
    const proof = this.#proofs.get(position);
    if (proof === 'lost') return { result: proof };
    const moves = proof && winningMoves(position, proof);
    return moves && this.learn(position, { result: 'won', moves });
  }
}
